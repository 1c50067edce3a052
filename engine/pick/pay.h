// How a pick's walk draws on its allowance.
#pragma once

#include "pick/allowance.h"
#include "raster/query.h"

// For the walk's `farthest`. It pays for the node and for all since the last, and returns whether the walk goes on.
static inline bool pay_for_node(sl_walk *walk, sl_allowance *allowance)
{
    const int64_t owed = walk->work + SL_WORK_PER_NODE;
    walk->work = 0;
    return sl_allowance_spend(allowance, owed);
}
