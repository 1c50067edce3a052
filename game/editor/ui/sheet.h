// Adding an image to the level, as one tile or as a sheet of them.
#pragma once

#include "editor/ui/desk.h"

// The image that is being asked about.
typedef struct sheet_prompt {
    editor_desk *desk;
    sl_path file;
} sheet_prompt;

// An image that is large enough to be a sheet is asked about first. `file` is from the root.
void sheet_add(sheet_prompt *prompt, editor_desk *desk, const char *file);
