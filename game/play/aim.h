// What the pointer is on, in the world as it is posed, and what a click there would do.
#pragma once

#include "play/state.h"

typedef struct aim {
    sl_hit hit;
    const char *verb; // what a click would do, or NULL if it is scenery
    actor *actor;     // if it is one
} aim;

// What is at that very pixel.
aim aim_exactly(const world *game, const sl_camera *camera, int x, int y);

// The same, but if that cannot be clicked, the nearest visible pixel of something that can, within a few pixels.
aim aim_forgivingly(const world *game, const sl_camera *camera, int x, int y);
