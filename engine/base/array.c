#include "base/array.h"

void *sl_allocate(size_t bytes, sl_error *error)
{
    void *memory = calloc(1, bytes);
    if (!memory)
        sl_fail(error, "out of memory");
    return memory;
}

// Growing by a half keeps the cost of a push constant, and wastes less of a vast array than doubling would.
static int64_t next_capacity(int32_t capacity, int64_t needed)
{
    const int64_t usual = (int64_t)capacity + capacity / 2 + 8;
    return usual > needed && usual <= INT32_MAX ? usual : needed;
}

void *sl_grow(void *items, int32_t *capacity, int64_t needed, size_t item_size, sl_error *error)
{
    if (needed <= *capacity)
        return items;
    const int64_t wanted = next_capacity(*capacity, needed);
    const bool countable = wanted <= INT32_MAX && (uint64_t)wanted <= SIZE_MAX / item_size;
    void *grown = countable ? realloc(items, (size_t)wanted * item_size) : NULL;
    if (!grown) {
        sl_fail(error, "out of memory");
        return items;
    }
    *capacity = (int32_t)wanted;
    return grown;
}
