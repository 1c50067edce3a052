// Finds all that lies behind a pixel, so that repeated clicks can reach what is hidden.
#pragma once

#include "editor/tools/workbench.h"

typedef struct next_behind {
    level_item item; // nothing if `count` is 0
    int position;    // from 1, the nearest
    int count;
} next_behind;

// The item behind the one that is selected at the pixel, or else the nearest. What says pick=no counts too.
next_behind behind_find_next(const workbench *bench, frame_pixel pixel);
