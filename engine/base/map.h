// The one hash table. It maps keys to numbers, which are usually positions in an array. All zero is an empty map.
#pragma once

#include "sightline/error.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A key is some bytes, a number, or both.
typedef struct sl_map_key {
    const void *bytes;
    size_t size;
    uint64_t number;
} sl_map_key;

typedef struct sl_map_entry {
    char *bytes; // the map's own copy, with a zero after it; it does not move until the map is freed
    uint64_t number;
    uint32_t size;
    int32_t value; // 0 in a free entry
} sl_map_entry;

typedef struct sl_map {
    sl_map_entry *entries;
    uint32_t count, capacity;
} sl_map;

static inline sl_map_key sl_number_key(uint64_t number)
{
    return (sl_map_key){.number = number};
}

static inline sl_map_key sl_bytes_key(const void *bytes, size_t size)
{
    return (sl_map_key){.bytes = bytes, .size = size};
}

static inline sl_map_key sl_text_key(const char *text)
{
    return sl_bytes_key(text, strlen(text));
}

static inline sl_map_key sl_text_and_number_key(const char *text, uint64_t number)
{
    return (sl_map_key){.bytes = text, .size = strlen(text), .number = number};
}

// 0 if the key is absent.
int32_t sl_map_get(const sl_map *map, sl_map_key key);

// Adds the key or changes its value, which must not be 0. The entry lasts until the next call. NULL on failure.
const sl_map_entry *sl_map_set(sl_map *map, sl_map_key key, int32_t value, sl_error *error);

// Leaves the map empty, and ready for use again.
void sl_map_free(sl_map *map);
