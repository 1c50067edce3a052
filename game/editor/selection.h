// What is selected, and the changes that apply to all of it. These add to the draft's open step.
// Selected blocks float: what they come to cover is remembered, and comes back when they move on.
#pragma once

#include "editor/draft.h"

// All zero is empty.
typedef struct selection {
    cells blocks; // 1, plus the block that is covered
    cells lines;  // by a cell that stands for the line's number
} selection;

int selection_size(const selection *s);
bool selection_has(const selection *s, item it);
void selection_set(selection *s, item it, bool selected);
selection selection_copy(const selection *s);
void selection_clear(selection *s);

// Steps through its lines, from a walk that is all zero. Gives 0 after the last.
line_id selection_next_line(const selection *s, cell_walk *walk);

// Its line, if it is one thing and no blocks.
line_id selection_only_line(const selection *s);
bool selection_bounds(const selection *s, const document *doc, sl_box *bounds);

// Drops what is gone, hidden or locked.
void selection_prune(selection *s, const draft *d);
void selection_add_all(selection *s, const draft *d);

// Adds the blocks that touch selected ones, and so on, through any tile or just through equal ones.
void selection_add_connected(selection *s, const draft *d, bool same_tile);
void selection_add_same_tiles(selection *s, const draft *d);

void selection_delete(selection *s, draft *d);
void selection_paint(const selection *s, draft *d, line_id tile);

// Moves it, or with `copy` leaves it and selects a moved copy. Blocks need a shift by whole cells.
void selection_move(selection *s, draft *d, motion m, bool copy);

// The motion that twists it in place: its lowest corner stays, so that four turns bring it back.
motion selection_twist(const selection *s, const document *doc, twist how);

// Add a block or a thing to the level, and select it. There is only one start, so a second is dropped.
void selection_put_block(selection *s, draft *d, sl_cell cell, block value);
void selection_put_thing(selection *s, draft *d, char *text);
