// Arrays that grow. All zero is an empty list; free(list.items) releases one.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define LIST(type) \
    struct { \
        type *items; \
        int count, capacity; \
    }

// Both are false if memory ran out.
#define LIST_ROOM(list) list_room(&(list).items, &(list).capacity, (list).count, sizeof *(list).items)
#define LIST_ADD(list, ...) (LIST_ROOM(list) && ((list).items[(list).count++] = (__VA_ARGS__), true))

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

typedef LIST(int) int_list;

static inline bool list_room(void *address_of_items, int *capacity, int count, size_t item_size)
{
    if (count < *capacity)
        return true;
    void *items;
    memcpy(&items, address_of_items, sizeof items);
    if (count > INT_MAX / 2 - 2 || !(items = realloc(items, (size_t)(2 * count + 2) * item_size)))
        return false;
    memcpy(address_of_items, &items, sizeof items);
    *capacity = 2 * count + 2;
    return true;
}

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}
