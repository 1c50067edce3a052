// An item of the scene's BVH is one number that says a kind and an index into the scene's array of that kind.
// There SL_BLOCK stands for a whole chunk.
#pragma once

#include "sightline/scene.h"

enum { SL_KIND_COUNT = SL_MESH + 1 };

static inline int32_t sl_item(sl_kind kind, int32_t index)
{
    return index * SL_KIND_COUNT + (int32_t)kind;
}

static inline sl_kind sl_item_kind(int32_t item)
{
    return (sl_kind)(item % SL_KIND_COUNT);
}

static inline int32_t sl_item_index(int32_t item)
{
    return item / SL_KIND_COUNT;
}
