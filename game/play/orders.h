// Clicking the world. A gesture says what was shown and where the pointer was. It is picked at once, and what it hit
// becomes an order for the next tick, so a second click on the same frame still finds that frame.
#pragma once

#include "play/aim.h"

// A release has only its kind.
typedef struct gesture {
    order_kind kind;
    int between;       // the moment that the frame showed
    int width, height; // of the frame
    int x, y;          // the pixel
    bool forgiving;    // whether a click may miss by a little
} gesture;

// Poses the world as the gesture saw it, picks, and leaves the order. Returns what a click was aimed at.
aim world_gesture(world *game, const gesture *made);

// Carries out the orders that are waiting, at the start of a tick.
void orders_obey(world *game);
