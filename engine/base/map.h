// A hash table from 64-bit keys to array indices. All zero is an empty map.
#ifndef SL_MAP_H
#define SL_MAP_H

#include <stdbool.h>
#include <stdint.h>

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

#endif
