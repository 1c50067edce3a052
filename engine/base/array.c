#include "base/array.h"

#include <stdlib.h>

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
