// Strings numbered from 0 as they are added, and found by hash. All zero is an empty list.
#ifndef SL_NAMES_H
#define SL_NAMES_H

#include "base/array.h"
#include "base/map.h"

typedef struct sl_names {
    SL_ARRAY(char *) list;
    sl_map by_hash;
} sl_names;

int32_t sl_names_find(const sl_names *names, const char *name);

// Copies a name that is absent. False if memory ran out.
bool sl_names_add(sl_names *names, const char *name);
void sl_names_free(sl_names *names);

#endif
