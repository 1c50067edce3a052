#include "base/names.h"

#include <stdlib.h>
#include <string.h>

// The key under which the name is, or would be, kept: its FNV-1a hash, or the next that no other name has.
static uint64_t key_of(const sl_names *names, const char *name, int32_t *index)
{
    uint64_t key = 0xCBF29CE484222325U;
    for (const char *at = name; *at; at++)
        key = (key ^ (unsigned char)*at) * 0x100000001B3U;
    while ((*index = sl_map_get(&names->by_hash, key)) != SL_ABSENT && strcmp(names->list.items[*index], name) != 0)
        key++;
    return key;
}

int32_t sl_names_find(const sl_names *names, const char *name)
{
    int32_t index;
    key_of(names, name, &index);
    return index;
}

bool sl_names_add(sl_names *names, const char *name)
{
    int32_t index;
    const uint64_t key = key_of(names, name, &index);
    char *copy = strdup(name);
    if (!copy || !SL_RESERVE(names->list, names->list.count + 1) ||
        !sl_map_add(&names->by_hash, key, names->list.count)) {
        free(copy);
        return false;
    }
    names->list.items[names->list.count++] = copy;
    return true;
}

void sl_names_free(sl_names *names)
{
    for (int32_t index = 0; index < names->list.count; index++)
        free(names->list.items[index]);
    free(names->list.items);
    sl_map_free(&names->by_hash);
}
