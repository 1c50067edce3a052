// A number for each cell of space, most of them 0: a level's blocks, a selection, or what is left to write.
#pragma once

#include "editor/list.h"

#include <sightline/scene.h>

enum { CHUNK_CELLS = 512 };

// Both corners are included.
typedef struct region {
    sl_cell low, high;
} region;

typedef struct span {
    region extent;
    uint32_t value;
} span;

typedef struct chunk {
    sl_cell origin;
    uint32_t values[CHUNK_CELLS];
} chunk;

// All zero is empty.
typedef struct cells {
    LIST(chunk) chunks;
    int *table; // a hash table of positions in `chunks`, counted from 1
    int table_size;
    int count;   // of those that are not 0
    bool failed; // memory ran out at some time, and a value was not stored
} cells;

// Start it at zero.
typedef struct cell_walk {
    int64_t position;
    sl_cell cell;
    uint32_t value;
} cell_walk;

uint32_t cells_get(const cells *map, sl_cell cell);
void cells_set(cells *map, sl_cell cell, uint32_t value);
void cells_fill(cells *map, span filled);
cells cells_copy(const cells *map);
void cells_free(cells *map);

// Visits the cells that are not 0. After cells_sort, the order depends on nothing but the cells themselves.
bool cells_next(const cells *map, cell_walk *walk);
void cells_sort(cells *map);

// Takes out the next cell, with as large a box of its equals as grows from it along x, then y, then z.
bool cells_take_span(cells *map, cell_walk *walk, span *taken);

region region_between(sl_cell a, sl_cell b);
sl_box region_box(region r);
int64_t region_volume(region r);

// Steps through a region from its low corner; false after the last cell.
bool region_next(region r, sl_cell *cell);

// The cell that a point is in, or the nearest in the world.
sl_cell cell_at(sl_vec3 point);
sl_vec3 cell_centre(sl_cell cell);
bool cell_is(sl_cell a, sl_cell b);
bool cell_is_in_world(sl_cell cell);
