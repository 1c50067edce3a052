// A number for every cell of the level's plane, 0 at first. The stages use it to find what overlaps what.
//
// Only the parts that are visited take memory, in small square patches.
#pragma once

#include "import/common/containers.h"
#include "import/common/geometry.h"

typedef struct cell_grid {
    import_job *job;
    JOB_ARRAY(struct cell_patch *) patches;
    sl_map *patch_numbers; // by position

    // The next cell is usually in the same patch as the last.
    struct cell_patch *last_patch;
    uint64_t last_position;
} cell_grid;

cell_grid cell_grid_make(import_job *job);
int cell_grid_get(cell_grid *grid, int x, int y);

// These two are about the cells that the area reaches more than a hair into. The first gives the greatest number in
// them, and the second raises each that is less than `least`.
int cell_grid_highest(cell_grid *grid, map_area area);
void cell_grid_raise(cell_grid *grid, map_area area, int least);
