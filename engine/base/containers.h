// Arrays and maps that grow, and report a failed allocation. All zero is an empty one.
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

// True if the array now has room for `more` items; otherwise it is as it was.
#define SL_RESERVE(array, more, error) \
    ((array).items = sl_grow((array).items, &(array).capacity, (array).count + (more), sizeof *(array).items, error), \
     (array).capacity >= (array).count + (more))

#define SL_PUSH(array, item, error) (SL_RESERVE(array, 1, error) && ((array).items[(array).count++] = (item), true))

void *sl_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size, sl_error *error);

static inline int sl_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int sl_max(int a, int b)
{
    return a > b ? a : b;
}

typedef struct sl_map_entry {
    char *name;
    uint64_t number;
    int32_t value;
} sl_map_entry;

// A hash table. A key is a name and a number, and in a map without names they are all NULL. Value 0 means absent.
typedef struct sl_map {
    sl_map_entry *entries;
    uint32_t count, capacity;
} sl_map;

int32_t sl_map_get(const sl_map *map, const char *name, uint64_t number);

// Adds a key that is absent, with a copy of its name. NULL on failure.
const sl_map_entry *sl_map_add(sl_map *map, const char *name, uint64_t number, int32_t value, sl_error *error);
void sl_map_free(sl_map *map);
