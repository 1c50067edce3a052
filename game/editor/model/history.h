// The steps that can be undone and redone. A step is a list of changes, and a change is its own undo: it holds what a
// cell or a line is not at present, and undoing and redoing both swap that with what it is.
#pragma once

#include "editor/model/document.h"

// There may be millions, so it is kept small.
typedef struct history_change {
    line_id id; // 0 for a change to a cell
    bool gone;
    bool adds_line;
    int16_t cell[3];
    union {
        block_value block;
        char *text; // NULL if only `gone` changes
    };
} history_change;

typedef SL_ARRAY(history_change) history_step;

// All zero has no steps, and counts as saved.
typedef struct edit_history {
    SL_ARRAY(history_step) steps;
    int done;          // how many of them are in force
    int saved;         // what `done` was at the last save, if undoing or redoing can lead back there
    history_step open; // the changes since the last step
} edit_history;

// These let go of lines and texts, and so need the document that the changes are to.
void history_free(edit_history *history, level_document *document);

// Forgets the open step, whose changes must have been swapped back.
void history_drop_open_step(edit_history *history, level_document *document);

// Makes the open step the latest, in place of any that were undone. Call the first beforehand, since only it can fail.
bool history_make_room(edit_history *history);
void history_close_step(edit_history *history, level_document *document);

// Each gives the step whose changes are now to be swapped, or NULL if there is none.
history_step *history_go_back(edit_history *history);
history_step *history_go_forward(edit_history *history);

bool history_is_saved(const edit_history *history);
void history_mark_saved(edit_history *history);
void history_mark_unsaved(edit_history *history);
