// What a map says about a thing's role, and how it says so. Tiled has no standard for any of this.
//
// words.c finds a meaning in a name, and properties.c finds one in a node's properties and class. Where an object, its
// tile and its layer disagree, stages/roles.c decides.
#pragma once

#include "import/common/role.h"

// After the first, these run from the most direct to the least, and the summary lists them in that order.
typedef enum meaning_evidence {
    BY_NOTHING,
    BY_FLAG,
    BY_PROPERTY,
    BY_CLASS,
    BY_OBJECT_NAME,
    BY_LAYER_NAME,
    BY_IMAGE_NAME,
    BY_COLLISION_SHAPES,
    BY_COVER, // something invisible and solid lies over it
    BY_GUESS,
    EVIDENCE_COUNT
} meaning_evidence;

// What a word says besides a role.
typedef enum meaning_hint {
    HINT_NONE,
    HINT_BACK,      // it belongs behind the player
    HINT_FRONT,     // it belongs in front of the ground
    HINT_PLATFORM,  // it is one-way if it is thin
    HINT_COLLISION, // it is there to mark collision, so its art says nothing
    HINT_NOT_SOLID, // a property says outright that it is not solid
} meaning_hint;

// All zero is decor, for want of any evidence.
typedef struct map_meaning {
    import_role role;
    meaning_evidence evidence;
    meaning_hint hint;
} map_meaning;

#define NO_MEANING ((map_meaning){.role = ROLE_DECOR, .evidence = BY_NOTHING})

static inline bool meaning_is_known(map_meaning meaning)
{
    return meaning.evidence != BY_NOTHING;
}

static inline map_meaning meaning_or(map_meaning first, map_meaning otherwise)
{
    return meaning_is_known(first) ? first : otherwise;
}

// Both must be known.
static inline bool meaning_is_more_direct(map_meaning meaning, map_meaning other)
{
    return meaning.evidence < other.evidence;
}
