// The six sides of a cell or a box.
#pragma once

#include "sightline/scene.h"

// Each axis has its plus side and then its minus side. Only the helpers below rely on that.
typedef enum sl_side {
    SL_SIDE_PLUS_X,
    SL_SIDE_MINUS_X,
    SL_SIDE_PLUS_Y,
    SL_SIDE_MINUS_Y,
    SL_SIDE_PLUS_Z,
    SL_SIDE_MINUS_Z,
} sl_side;

enum { SL_SIDE_COUNT = 6 };

static inline sl_side sl_side_toward(sl_axis axis, bool plus)
{
    return (sl_side)(2 * (int)axis + (plus ? 0 : 1));
}

static inline sl_axis sl_side_axis(sl_side side)
{
    return (sl_axis)(side / 2);
}

static inline bool sl_side_is_plus(sl_side side)
{
    return side % 2 == 0;
}

// 1 or -1.
static inline int sl_side_sign(sl_side side)
{
    return sl_side_is_plus(side) ? 1 : -1;
}

static inline sl_side sl_side_opposite(sl_side side)
{
    return (sl_side)(side ^ 1);
}

// The cell that lies so many cells away toward a side.
static inline sl_cell sl_cell_beside(sl_cell cell, sl_side side, int distance)
{
    // Indexing the cell by the axis would force it out of registers and into memory.
    const sl_axis axis = sl_side_axis(side);
    const int step = sl_side_is_plus(side) ? distance : -distance;
    return (sl_cell){
        .x = cell.x + (axis == SL_AXIS_X ? step : 0),
        .y = cell.y + (axis == SL_AXIS_Y ? step : 0),
        .z = cell.z + (axis == SL_AXIS_Z ? step : 0),
    };
}
