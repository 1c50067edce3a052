// Random input, pushed on to SDL's own queue. It follows the seed that was given to seed_random.
#pragma once

#include "platform/window.h"

// The window's size, when no random event has changed it.
enum { MONKEY_WIDTH = 480, MONKEY_HEIGHT = 240 };

bool one_in(int chances);
void restore_size(sl_window *window);

void push_event(SDL_Event event);

// `state` is SDL_PRESSED or SDL_RELEASED.
void push_key(const char *name, Uint16 modifiers, Uint8 state);
void push_key_either_way(const char *name);

// It is mostly of the left button. The pointer stays there.
void push_press_at(int x, int y);

// An event of the mouse, the gamepad or the window. It returns false, having pushed nothing, about one time in three.
bool push_common(sl_window *window);
