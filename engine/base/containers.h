// Arrays, maps and lists of names that grow, and report a failed allocation.
#pragma once

#include "sightline/error.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Zeroed, or NULL with a message.
void *sl_allocate(size_t bytes, sl_error *error);

#define SL_ARRAY(type) \
    struct { \
        type *items; \
        int32_t count, capacity; \
    }

// True if the array now has room for `needed` items; otherwise it is as it was.
#define SL_RESERVE(array, needed) \
    ((array).items = sl_array_grow((array).items, &(array).capacity, (needed), sizeof *(array).items), \
     (array).capacity >= (needed))

void *sl_array_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size);

static inline int sl_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int sl_max(int a, int b)
{
    return a > b ? a : b;
}

// A hash table from 64-bit keys to array indices. All zero is an empty map.

enum { SL_ABSENT = -1 };

typedef struct sl_map_slot {
    uint64_t key;
    int32_t index;
    bool used;
} sl_map_slot;

typedef struct sl_map {
    sl_map_slot *slots;
    uint32_t count, capacity;
} sl_map;

int32_t sl_map_get(const sl_map *map, uint64_t key);

// The key must be absent. False if memory ran out.
bool sl_map_add(sl_map *map, uint64_t key, int32_t index);
void sl_map_free(sl_map *map);

// Strings numbered from 0 as they are added, and found by hash. All zero is an empty list.

typedef struct sl_names {
    SL_ARRAY(char *) list;
    sl_map by_hash;
} sl_names;

int32_t sl_names_find(const sl_names *names, const char *name);

// Copies a name that is absent. False if memory ran out.
bool sl_names_add(sl_names *names, const char *name);
void sl_names_free(sl_names *names);
