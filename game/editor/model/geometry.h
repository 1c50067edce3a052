// Cells and regions of cells.
#pragma once

#include "play/box.h"

#include <sightline/scene.h>

enum { SIDE_COUNT = 6 };

// A box of cells. Both corners are included.
typedef struct cell_region {
    sl_cell low, high;
} cell_region;

static inline sl_cell cell_of(int x, int y, int z)
{
    return (sl_cell){.x = x, .y = y, .z = z};
}

static inline bool cell_is(sl_cell a, sl_cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// The cell that a point is in, or the nearest in the world.
sl_cell cell_at(sl_vec3 point);
sl_vec3 cell_centre(sl_cell cell);
bool cell_is_in_world(sl_cell cell);

// The neighbour on one side. The sides count from 0, in the order +X, -X, +Y, -Y, +Z, -Z.
sl_cell cell_beside(sl_cell cell, int side);

cell_region region_of_cell(sl_cell cell);
cell_region region_between(sl_cell a, sl_cell b);
sl_box region_box(cell_region region);
int64_t region_volume(cell_region region);

// Steps on through a region, along x, then y, then z. False after the last cell:
//
//     sl_cell cell = region.low;
//     do
//         visit(cell);
//     while (region_next(region, &cell));
bool region_next(cell_region region, sl_cell *cell);

// The axis along which a vector goes farthest; of equals, the first.
sl_axis longest_axis(sl_vec3 vector);
