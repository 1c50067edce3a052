// Growable arrays that report a failed allocation, and small integer helpers.
#ifndef SL_ARRAY_H
#define SL_ARRAY_H

#include <stddef.h>
#include <stdint.h>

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

#endif
