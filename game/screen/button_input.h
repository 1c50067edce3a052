// From keys, which come and go at any time, to the buttons that each tick gets.
#pragma once

#include "screen/settings.h"
#include "screen/stage.h"

typedef struct button_input {
    buttons tapped;                       // since the last tick, however briefly
    buttons ignored;                      // held since before play began or resumed
    bool mouse_held[SL_BUTTON_RIGHT + 1]; // the stage keeps track of all other keys
    bool click_shoots;                    // a click that is still held pulls the trigger
} button_input;

// Forgets all that has been pressed.
void button_input_reset(button_input *input, const stage *display, const settings *chosen);

// Notes that a key has gone down, so that it counts even if it is up again before the next tick.
void button_input_tap(button_input *input, const settings *chosen, sl_key key);

// The buttons for one tick.
buttons button_input_take(button_input *input, const stage *display, const settings *chosen);
