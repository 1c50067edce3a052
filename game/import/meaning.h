// What people's names, classes and properties say about a thing's role. Tiled has no standard for any of it.
#pragma once

#include "import/import.h"
#include "import/node.h"

typedef enum evidence {
    BY_NOTHING,
    BY_FLAG,
    BY_PROPERTY,
    BY_CLASS,
    BY_NAME,
    BY_LAYER_NAME,
    BY_IMAGE_NAME,
    BY_SHAPES,
    BY_COVER, // something invisible and solid lies over it
    BY_GUESS,
    EVIDENCE_COUNT
} evidence;

// What a word says besides a role.
typedef enum hint { HINT_NONE, HINT_BACK, HINT_FRONT, HINT_PLATFORM, HINT_COLLISION, HINT_DENIAL } hint;

// All zero is scenery, for want of any evidence.
typedef struct meaning {
    import_role role;
    evidence by;
    hint hint;
} meaning;

// Finds words in names such as "Death Zones", "floor_spike" and "CoinEntity".
meaning meaning_of_name(const char *name, evidence by);

// From the node's properties, or else its class. Properties that say nothing are listed as having no equivalent.
meaning meaning_of_node(job *j, const node *n);

// For the map and its tilesets, whose properties mean nothing here.
void meaning_omit_properties(job *j, const node *n);

static inline meaning meaning_or(meaning first, meaning second)
{
    return first.by ? first : second;
}

static inline bool role_is_ground(import_role role)
{
    return role == ROLE_SOLID || role == ROLE_ONE_WAY;
}

static inline bool role_collides(import_role role)
{
    return role >= ROLE_SOLID && role <= ROLE_HAZARD;
}

static inline bool role_is_actor(import_role role)
{
    return role >= ROLE_COIN && role <= ROLE_EXIT;
}

// As the level spells it, after `physics` or `actor`.
const char *role_name(import_role role);
