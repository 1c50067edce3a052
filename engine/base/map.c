#include "base/map.h"

#include <stdlib.h>

// The slot that holds the key, or the free one where it belongs. The table is never more than half full.
static sl_map_slot *find_slot(const sl_map *map, uint64_t key)
{
    const uint64_t golden = 0x9E3779B97F4A7C15U, mixed = key * golden;
    uint32_t at = (uint32_t)((mixed ^ mixed >> 32) * golden >> 32);
    for (;; at++) {
        sl_map_slot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->used || slot->key == key)
            return slot;
    }
}

int32_t sl_map_get(const sl_map *map, uint64_t key)
{
    const sl_map_slot *slot = map->count ? find_slot(map, key) : NULL;
    return slot && slot->used ? slot->index : SL_ABSENT;
}

static bool grow(sl_map *map)
{
    sl_map grown = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 16};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (uint32_t at = 0; at < map->capacity; at++)
        if (map->slots[at].used)
            *find_slot(&grown, map->slots[at].key) = map->slots[at];
    free(map->slots);
    *map = grown;
    return true;
}

bool sl_map_add(sl_map *map, uint64_t key, int32_t index)
{
    if (map->count >= map->capacity / 2 && !grow(map))
        return false;
    *find_slot(map, key) = (sl_map_slot){key, index, true};
    map->count++;
    return true;
}

void sl_map_free(sl_map *map)
{
    free(map->slots);
    *map = (sl_map){0};
}
