// Clicking the world. A gesture says what was shown and where the pointer was. It is picked at once, and what it hit
// becomes an order for the next tick; so a second click on the same frame still finds that frame.
#pragma once

#include "play/world.h"

typedef struct gesture {
    order_kind kind;
    int between, width, height, x, y;
    bool forgiving;
} gesture;

typedef struct aim {
    sl_hit hit;
    const char *verb; // what a click would do, or NULL if it is scenery
    actor *actor;     // if it is one
} aim;

// What is at a pixel of the world as it is posed. If that is not clickable, a forgiving aim takes the nearest visible
// pixel of something that is, within a few pixels.
aim world_aim(const world *w, const sl_camera *camera, int x, int y, bool forgiving);

// Poses the world as the gesture saw it, picks, and leaves the order. Returns what a click was aimed at.
aim world_gesture(world *w, const gesture *g);

// For the world: carries out the orders; puts back what they broke, from the piece `first` on.
void orders_obey(world *w);
void orders_mend(world *w, int first);
