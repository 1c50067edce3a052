// The names of keys, which settings files and menus use.
#include "platform/keys.h"

#include "base/text.h"

#include <stdio.h>

static const char *const DIRECTION_NAMES[SL_PAD_DIRECTIONS] = {
    [SL_PAD_STICK_LEFT] = "stick left",     [SL_PAD_STICK_RIGHT] = "stick right",
    [SL_PAD_STICK_UP] = "stick up",         [SL_PAD_STICK_DOWN] = "stick down",
    [SL_PAD_LEFT_TRIGGER] = "left trigger", [SL_PAD_RIGHT_TRIGGER] = "right trigger",
};

// NULL if it has none.
static const char *pad_key_name(sl_key key)
{
    if (key < SL_FIRST_PAD_DIRECTION)
        return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(key - SL_FIRST_PAD_BUTTON));
    const int direction = key - SL_FIRST_PAD_DIRECTION;
    return direction < SL_PAD_DIRECTIONS ? DIRECTION_NAMES[direction] : NULL;
}

void sl_key_name(sl_key key, char *name, int size)
{
    const bool on_pad = key >= SL_FIRST_PAD_BUTTON;
    const char *prefix = on_pad ? "Pad " : "";
    const char *own_name = on_pad ? pad_key_name(key) : SDL_GetScancodeName((SDL_Scancode)key);
    if (own_name)
        snprintf(name, (size_t)size, "%s%s", prefix, own_name);
    else if (size > 0)
        name[0] = '\0';
}

sl_key sl_key_named(const char *name)
{
    if (*name == '\0') // many numbers have no name, and none of them is meant
        return 0;
    for (sl_key key = 1; key < SL_KEY_COUNT; key++) {
        char candidate[64];
        sl_key_name(key, candidate, sizeof candidate);
        if (sl_same_word(name, candidate))
            return key;
    }
    return 0;
}
