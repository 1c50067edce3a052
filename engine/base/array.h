// The one array that grows, and the allocation behind it. All zero is an empty array.
//
//     SL_ARRAY(sl_vec3) points = {0};
//     if (!SL_PUSH(points, sl_vec(1, 2, 3), error))
//         return false;
//     ...
//     SL_ARRAY_FREE(points);
//
// The macros name the array more than once, so give them a plain variable or field.
#pragma once

#include "sightline/error.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression): `type` is a type, and items may be pointers
#define SL_ARRAY(type) \
    struct { \
        type *items; \
        int32_t count, capacity; \
    }

// True if the array now has room for `more` items. Otherwise it is as it was, and `error` says why.
#define SL_RESERVE(array, more, error) \
    ((array).items = \
         sl_grow((array).items, &(array).capacity, (int64_t)(array).count + (more), sizeof *(array).items, error), \
     (array).capacity >= (int64_t)(array).count + (more))
// NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression)

#define SL_PUSH(array, item, error) (SL_RESERVE(array, 1, error) && ((array).items[(array).count++] = (item), true))

// Leaves the array empty, and ready for use again.
#define SL_ARRAY_FREE(array) (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

// The number of items in an ordinary C array.
#define SL_LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

// Zeroed memory, or NULL with a message.
void *sl_allocate(size_t bytes, sl_error *error);

// What SL_RESERVE calls. On failure it returns `items` and leaves `capacity` alone.
void *sl_grow(void *items, int32_t *capacity, int64_t needed, size_t item_size, sl_error *error);

static inline int sl_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int sl_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int sl_clamp_int(int value, int low, int high)
{
    return sl_min(sl_max(value, low), high);
}
