#pragma once

#include "sightline/window.h"

#include <SDL.h>

// Gamepad buttons follow the keyboard's scancodes. The left stick's four directions and the triggers count as buttons.
enum {
    SL_FIRST_PAD_BUTTON = SDL_NUM_SCANCODES,
    SL_FIRST_PAD_DIRECTION = SL_FIRST_PAD_BUTTON + 32,
    SL_PAD_DIRECTIONS = 6,
};

_Static_assert(SDL_CONTROLLER_BUTTON_MAX <= 32 && SL_FIRST_PAD_DIRECTION + SL_PAD_DIRECTIONS <= SL_KEY_COUNT,
               "every key must have a number");

// How positions in a window relate to the pixels of a frame. On a dense screen the surface is larger than the window.
typedef struct sl_fit {
    int window_width, window_height, surface_width, surface_height, scale;
} sl_fit;

struct sl_window {
    SDL_Window *sdl;
    int scale;
    SDL_Surface *surface; // between sl_window_frame and sl_window_show
    bool drawn_in_place;  // the frame is the surface itself; otherwise it is `buffer`
    sl_image buffer;
    sl_fit drawn, shown;

    int overtaken_presses; // so many were waiting when the last frame went up
    bool on_x11;
    bool pointer_stale; // the window has moved since the pointer did
    bool directions[SL_PAD_DIRECTIONS];
    double stick[2];
    sl_event waiting; // the second of two events that came as one
    unsigned modifiers;
    char *text; // lent to the caller; to SDL_free
};
