// The pointer as a gamepad's right stick moves it.
#pragma once

#include "screen/stage.h"

// All zero leaves the pointer to the mouse.
typedef struct pad_pointer {
    double stick_x, stick_y; // from -1 to 1
    double x, y;             // in the frame's pixels, with the fractions that a slow push needs
    bool is_pointing;        // the stick has moved the pointer since the mouse last did
} pad_pointer;

// Moves the stage's pointer for so long, and says whether the stick was pushed far enough to do so.
bool pad_pointer_steer(pad_pointer *pointer, stage *display, double seconds);
