// Cells, regions of cells and boxes.
#pragma once

#include <sightline/scene.h>

enum { AXIS_COUNT = 3, SIDE_COUNT = 6 };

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

sl_box cell_box(sl_cell cell);
sl_box box_between(sl_vec3 a, sl_vec3 b);
sl_box box_around(sl_vec3 centre, sl_vec3 size);
sl_box box_union(sl_box a, sl_box b);
sl_vec3 box_centre(sl_box box);
sl_vec3 box_size(sl_box box);

// The axis along which a vector goes farthest; of equals, the first.
sl_axis longest_axis(sl_vec3 vector);
