#include "base/containers.h"

void *sl_allocate(size_t bytes, sl_error *error)
{
    void *memory = calloc(1, bytes);
    if (!memory)
        sl_fail(error, "out of memory");
    return memory;
}

void *sl_array_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    const int32_t wanted = sl_max(needed, *capacity + *capacity / 2 + 8);
    void *grown = realloc(items, (size_t)wanted * item_size);
    if (!grown)
        return items;
    *capacity = wanted;
    return grown;
}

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

// The key under which the name is, or would be, kept: its FNV-1a hash, or the next that no other name has.
static uint64_t key_of(const sl_names *names, const char *name, int32_t *index)
{
    uint64_t key = 0xCBF29CE484222325U;
    for (const char *at = name; *at; at++)
        key = (key ^ (unsigned char)*at) * 0x100000001B3U;
    while ((*index = sl_map_get(&names->by_hash, key)) != SL_ABSENT && strcmp(names->list.items[*index], name) != 0)
        key++;
    return key;
}

int32_t sl_names_find(const sl_names *names, const char *name)
{
    int32_t index;
    key_of(names, name, &index);
    return index;
}

bool sl_names_add(sl_names *names, const char *name)
{
    int32_t index;
    const uint64_t key = key_of(names, name, &index);
    char *copy = strdup(name);
    if (!copy || !SL_RESERVE(names->list, names->list.count + 1) ||
        !sl_map_add(&names->by_hash, key, names->list.count)) {
        free(copy);
        return false;
    }
    names->list.items[names->list.count++] = copy;
    return true;
}

void sl_names_free(sl_names *names)
{
    for (int32_t index = 0; index < names->list.count; index++)
        free(names->list.items[index]);
    free(names->list.items);
    sl_map_free(&names->by_hash);
}
