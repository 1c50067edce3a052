// An int for every cell of an unbounded plane, 0 at first.
#pragma once

#include "import/art.h"

// Give it a job, and leave the rest zero.
typedef struct cells {
    job *job;
    table numbers;
    LIST(int *) patches;
    int last_key[2], *last_patch;
} cells;

int *cells_at(cells *c, int x, int y);

// Both are about the cells that the area reaches more than a hair into.
int cells_most(cells *c, area a);
void cells_raise(cells *c, area a, int least);
