#include "play/kind.h"

#include <strings.h>

// Each is the constant NAME_kind, in game/actors/.
// clang-format off
#define EVERY_KIND(ROW) \
    ROW(coin) \
    ROW(gem) \
    ROW(heart) \
    ROW(checkpoint) \
    ROW(exit) \
    ROW(sign) \
    ROW(switch) \
    ROW(door) \
    ROW(platform) \
    ROW(slider) \
    ROW(beetle) \
    ROW(moth) \
    ROW(turret) \
    ROW(hopper) \
    ROW(watcher) \
    ROW(claw) \
    ROW(shutter)
// clang-format on

#define DECLARE(name) extern const actor_kind name##_kind;
#define POINT_TO(name) &name##_kind,
EVERY_KIND(DECLARE)
static const actor_kind *const KINDS[] = {EVERY_KIND(POINT_TO) NULL};

static const property COMMON[OWN_PROPERTIES] = {
    [ACTOR_AT] = {"at", PROPERTY_POINT, "0,0,0.5", "the middle of its base", SL_CELL_MIN, SL_CELL_MAX + 1, NULL},
    [ACTOR_NAME] = {"name", PROPERTY_NAME, "", "what opens= calls it", 0, 0, NULL},
    [ACTOR_OPENS] = {"opens", PROPERTY_LINK, "", "what it opens once pressed, taken or defeated", 0, 0, NULL},
    [ACTOR_TILE] = {"tile", PROPERTY_TILE, "", "a tile to show in place of its own art", 0, 0, NULL},
    [ACTOR_SIZE] = {"size", PROPERTY_SIZE, NULL, "width and height", 0.01, 64, NULL},
};

const actor_kind *kind_at(int index)
{
    return index >= 0 && index < (int)(sizeof KINDS / sizeof(const actor_kind *)) ? KINDS[index] : NULL;
}

const actor_kind *kind_named(const char *name)
{
    int index = 0;
    while (KINDS[index] && strcasecmp(KINDS[index]->name, name) != 0)
        index++;
    return KINDS[index];
}

const property *kind_property(const actor_kind *kind, int index)
{
    if (index < OWN_PROPERTIES)
        return &COMMON[index];
    return index < MAX_PROPERTIES && kind->properties[index].key ? &kind->properties[index] : NULL;
}

const char *kind_default(const actor_kind *kind, int index)
{
    return index == ACTOR_SIZE ? kind->size : kind_property(kind, index)->initial;
}
