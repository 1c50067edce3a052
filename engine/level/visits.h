// Counts how often a level returns to a chunk that it has long left alone. Writes that jump about among many chunks
// wait on memory, and take many times as long as writes that stay among a few, so they have a limit of their own.
#pragma once

#include "scene/grid.h"

// All zero is a level that has written nothing.
typedef struct sl_chunk_visits {
    int32_t writes;           // to any chunk, so far
    SL_ARRAY(int32_t) latest; // by chunk: what `writes` was after the latest visit
    int32_t returns;          // in the write that was last noted
} sl_chunk_visits;

// Notes the grid's latest write. It visits the chunks that it writes to, and those whose edges it reaches.
bool sl_chunk_visits_note(sl_chunk_visits *visits, const sl_grid *grid, sl_error *error);
void sl_chunk_visits_free(sl_chunk_visits *visits);
