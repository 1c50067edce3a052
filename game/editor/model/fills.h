// Decides what becomes of the file's lines of blocks when it is saved, so that a small edit makes a small difference.
//
// A line stays as it is for as long as it is of use and fills no cell that is now empty. One with holes is cut into
// pieces where it stands. Whatever the kept lines and pieces leave wrong is written after them.
#pragma once

#include "editor/model/document.h"

// All or part of an old line.
typedef struct fill_piece {
    cell_span span;
    int slot; // of the line
} fill_piece;

typedef struct fill_choice {
    SL_ARRAY(fill_piece) pieces; // the last in the file comes first
    cell_map unwritten;          // the blocks that need new lines
    bool failed;                 // memory ran out
} fill_choice;

fill_choice fills_choose(const level_document *document);
void fills_free(fill_choice *choice);

// Takes the next piece in the order of the file, if it belongs to the line in this slot.
bool fills_take_piece(fill_choice *choice, int slot, cell_span *piece);
