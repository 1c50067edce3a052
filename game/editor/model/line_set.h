// A set of lines. It is a cell map in which each line's number has a cell of its own, and so is small when it is
// sparse.
#pragma once

#include "editor/model/cell_map.h"
#include "editor/model/line.h"

// All zero is empty.
typedef struct line_set {
    cell_map members;
} line_set;

// Where a walk through a set has come to. Start it at zero.
typedef struct line_set_walk {
    cell_walk position;
    line_id id;
} line_set_walk;

int line_set_count(const line_set *set);
bool line_set_has(const line_set *set, line_id id);

// Adding line 0 does nothing.
void line_set_add(line_set *set, line_id id);
void line_set_remove(line_set *set, line_id id);

// Whether memory ran out at some time, so that a line is missing.
bool line_set_failed(const line_set *set);

// After line_set_sort, a walk gives the lines in the order of their numbers.
bool line_set_next(const line_set *set, line_set_walk *walk);
void line_set_sort(line_set *set);

line_set line_set_copy(const line_set *set);
void line_set_free(line_set *set);
