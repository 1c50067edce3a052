#include "base/containers.h"

static void *unless_null(void *memory, sl_error *error)
{
    if (!memory)
        sl_fail(error, "out of memory");
    return memory;
}

void *sl_allocate(size_t bytes, sl_error *error)
{
    return unless_null(calloc(1, bytes), error);
}

void *sl_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size, sl_error *error)
{
    const int32_t wanted = sl_max(needed, *capacity + *capacity / 2 + 8);
    void *grown = needed > *capacity ? unless_null(realloc(items, (size_t)wanted * item_size), error) : NULL;
    *capacity = grown ? wanted : *capacity;
    return grown ? grown : items;
}

// The entry that holds the key, or the free one where it belongs. The table is never more than half full.
static sl_map_entry *find(const sl_map *map, const char *name, uint64_t number)
{
    const uint64_t golden = 0x9E3779B97F4A7C15U;
    uint64_t hash = number * golden;
    for (const char *at = name; at && *at; at++)
        hash = (hash ^ (unsigned char)*at) * golden;
    for (uint64_t at = (hash ^ hash >> 32) * golden >> 32;; at++) {
        sl_map_entry *entry = &map->entries[at & (map->capacity - 1)];
        if (!entry->value || (entry->number == number && (!name || strcmp(entry->name, name) == 0)))
            return entry;
    }
}

int32_t sl_map_get(const sl_map *map, const char *name, uint64_t number)
{
    return map->count ? find(map, name, number)->value : 0;
}

const sl_map_entry *sl_map_add(sl_map *map, const char *name, uint64_t number, int32_t value, sl_error *error)
{
    if (map->count >= map->capacity / 2) {
        const sl_map old = *map;
        const uint32_t capacity = old.capacity ? old.capacity * 2 : 16;
        sl_map_entry *entries = sl_allocate(capacity * sizeof *entries, error);
        if (!entries)
            return NULL;
        *map = (sl_map){entries, old.count, capacity};
        for (uint32_t at = 0; at < old.capacity; at++)
            if (old.entries[at].value)
                *find(map, old.entries[at].name, old.entries[at].number) = old.entries[at];
        free(old.entries);
    }
    sl_map_entry *entry = find(map, name, number);
    if (name && !(entry->name = unless_null(strdup(name), error)))
        return NULL;
    *entry = (sl_map_entry){entry->name, number, value};
    map->count++;
    return entry;
}

void sl_map_free(sl_map *map)
{
    for (uint32_t at = 0; at < map->capacity; at++)
        free(map->entries[at].name);
    free(map->entries);
}
