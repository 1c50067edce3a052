#include "screen/button_input.h"

static bool is_key_held(const button_input *input, const stage *display, sl_key key)
{
    if (key_is_on_mouse(key))
        return input->mouse_held[key_mouse_button(key)];
    return display->held[key];
}

static buttons buttons_held(const button_input *input, const stage *display, const settings *chosen)
{
    buttons held = input->click_shoots ? button_bit(BUTTON_SHOOT) : 0;
    for (button each = 0; each < BUTTON_COUNT; each++) {
        const sl_key *keys = chosen->keys[action_of_button(each)];
        for (int index = 0; index < MAX_BINDINGS; index++)
            if (is_key_held(input, display, keys[index]))
                held |= button_bit(each);
    }
    return held;
}

// The jump key is also the one that chooses from a menu, so it must be let go before it jumps.
void button_input_reset(button_input *input, const stage *display, const settings *chosen)
{
    *input = (button_input){0};
    input->ignored = buttons_held(input, display, chosen) & button_bit(BUTTON_JUMP);
}

void button_input_tap(button_input *input, const settings *chosen, sl_key key)
{
    for (button each = 0; each < BUTTON_COUNT; each++)
        if (settings_binds(chosen, action_of_button(each), key))
            input->tapped |= button_bit(each);
}

buttons button_input_take(button_input *input, const stage *display, const settings *chosen)
{
    const buttons held = buttons_held(input, display, chosen);
    input->ignored &= held;
    const buttons taken = (held & ~input->ignored) | input->tapped;
    input->tapped = 0;
    return taken;
}
