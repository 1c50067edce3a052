// Keeps unsaved work in FILE.autosave, or in the preference folder where FILE's own cannot be written.
// A forked process does the writing: it sees the document as it was at that moment, and the editor need not wait.
#pragma once

#include "editor/draft.h"

#include <sys/types.h>

// All zero has nothing to do.
typedef struct autosave {
    int64_t revision; // of the draft that was last written
    double due;       // or 0
    pid_t writer;
    int report;   // from the writer
    bool written; // so the file is this editor's to remove
} autosave;

// Starts a write if one is due, and notes the end of one. False if that has failed; it is then tried again.
bool autosave_tend(autosave *a, const draft *d, const char *file, double now, sl_error *error);
bool autosave_is_busy(const autosave *a);

// Writes at once, and waits.
bool autosave_now(autosave *a, const draft *d, const char *file, sl_error *error);
void autosave_wait(autosave *a);

// The autosave that there is for a file, or "".
path autosave_find(const char *file);
void autosave_remove(autosave *a, const char *file);
