// A level being edited: its document, the mirror of that, and its history. Every change goes through here.
//
// Changes gather into an open step. The first that is refused spoils the step, and the rest are then ignored, so
// callers need check only draft_commit: a step happens whole or not at all.
#pragma once

#include "editor/mirror.h"

// What a cell or a line is not at present. Undoing and redoing both swap it with what it is.
typedef struct change {
    line_id id; // 0 for a cell
    bool gone, adds_line;
    int16_t cell[3];
    union {
        block value;
        char *text;
    };
} change;

typedef LIST(change) step;

typedef struct draft {
    document doc;
    mirror view;
    LIST(step) steps;
    int done;  // how many of them
    int saved; // what `done` was at the last save; -1 if no undoing leads back there
    step open;
    bool spoilt;
    sl_error error;
    int64_t revision;              // goes up with every change
    int layer_blocks[LAYER_COUNT]; // from SL_CELL_MIN
} draft;

// NULL on failure.
draft *draft_open(const char *file, sl_error *error);
void draft_close(draft *d);
bool draft_is_changed(const draft *d);

void draft_set_block(draft *d, sl_cell cell, block value);

// These take over `text`, which may be NULL for want of memory.
line_id draft_add_line(draft *d, char *text);
void draft_set_line(draft *d, line_id id, char *text);
void draft_set_value(draft *d, line_id id, const char *key, const char *value);
void draft_remove_line(draft *d, line_id id);
void draft_refuse(draft *d, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Brings the mirror up to date with the open step, and says whether that is still good.
bool draft_settle(draft *d);

// Both end the open step. If committing fails it is taken back, and `error` says why.
bool draft_commit(draft *d);
void draft_revert(draft *d);

// False if there is no such step.
bool draft_undo(draft *d);
bool draft_redo(draft *d);

// Makes the scene anew, after a change to an image or to the lens. If that fails, the old one stays.
bool draft_reload(draft *d);

// The line of the tile with this name, or 0; and the name of a tile's line.
line_id draft_tile_named(const draft *d, const char *name);
const char *draft_tile_name(const draft *d, line_id tile, value_text *buffer);
const char *draft_text(const draft *d, line_id id);
