// Open addressing with linear probing, in a table that is never more than half full.
#include "base/map.h"

#include "base/array.h"

#include <assert.h>

enum { FIRST_CAPACITY = 16 };

// Multiplying by 2^64 over the golden ratio stirs the high bits, and the shift brings them down.
static uint64_t stir(uint64_t bits)
{
    bits *= 0x9E3779B97F4A7C15U;
    return bits ^ bits >> 32;
}

// The table's address is the seed, so that a file cannot be written whose keys all collide. No result may therefore
// depend on the order of the entries.
static uint32_t hash_of(const sl_map *map, sl_map_key key)
{
    const unsigned char *bytes = key.bytes;
    uint64_t hash = stir(key.number ^ (uintptr_t)map->entries);
    for (size_t at = 0; at < key.size; at++)
        hash = stir(hash ^ bytes[at]);
    return (uint32_t)stir(hash);
}

static bool has_key(const sl_map_entry *entry, sl_map_key key)
{
    if (entry->number != key.number || entry->size != key.size)
        return false;
    return key.size == 0 || memcmp(entry->bytes, key.bytes, key.size) == 0;
}

// The entry that holds the key, or the free one where it belongs.
static inline sl_map_entry *find(const sl_map *map, sl_map_key key)
{
    for (uint32_t at = hash_of(map, key);; at++) {
        sl_map_entry *entry = &map->entries[at & (map->capacity - 1)];
        if (entry->value == 0 || has_key(entry, key))
            return entry;
    }
}

int32_t sl_map_get(const sl_map *map, sl_map_key key)
{
    return map->count > 0 ? find(map, key)->value : 0;
}

static bool grow(sl_map *map, sl_error *error)
{
    sl_map grown = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : FIRST_CAPACITY};
    grown.entries = sl_allocate(grown.capacity * sizeof *grown.entries, error);
    if (!grown.entries)
        return false;
    for (uint32_t at = 0; at < map->capacity; at++) {
        const sl_map_entry *entry = &map->entries[at];
        const sl_map_key key = {.bytes = entry->bytes, .size = entry->size, .number = entry->number};
        if (entry->value != 0)
            *find(&grown, key) = *entry;
    }
    free(map->entries);
    *map = grown;
    return true;
}

static bool copy_key(sl_map_entry *entry, sl_map_key key, sl_error *error)
{
    if (key.bytes) {
        entry->bytes = sl_allocate(key.size + 1, error);
        if (!entry->bytes)
            return false;
        memcpy(entry->bytes, key.bytes, key.size);
    }
    entry->size = (uint32_t)key.size;
    entry->number = key.number;
    return true;
}

const sl_map_entry *sl_map_set(sl_map *map, sl_map_key key, int32_t value, sl_error *error)
{
    assert(value != 0);
    if (map->count >= map->capacity / 2 && !grow(map, error))
        return NULL;
    sl_map_entry *entry = find(map, key);
    if (entry->value == 0) {
        if (!copy_key(entry, key, error))
            return NULL;
        map->count++;
    }
    entry->value = value;
    return entry;
}

void sl_map_free(sl_map *map)
{
    for (uint32_t at = 0; at < map->capacity; at++)
        free(map->entries[at].bytes);
    free(map->entries);
    *map = (sl_map){0};
}
