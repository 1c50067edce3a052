#include "screen/keys.h"

#include "base/array.h"
#include "base/text.h"

enum { KEYS_PER_HOTKEY = 2 };

static const char *const HOTKEYS[HOTKEY_COUNT][KEYS_PER_HOTKEY] = {
    [HOTKEY_FULLSCREEN] = {"F11"},
    [HOTKEY_FULLSCREEN_WITH_ALT] = {"Return"},
    [HOTKEY_ALT] = {"Left Alt", "Right Alt"},
    [HOTKEY_DEBUG_VIEW] = {"F5"},
    [HOTKEY_FRAME_TIMES] = {"F6"},
    [HOTKEY_PIXEL_DEBUGGER] = {"F7"},

    [HOTKEY_MENU_LEFT] = {"Left"},
    [HOTKEY_MENU_RIGHT] = {"Right"},
    [HOTKEY_MENU_UP] = {"Up"},
    [HOTKEY_MENU_DOWN] = {"Down"},
    [HOTKEY_MENU_CHOOSE] = {"Return", "Pad start"},
    [HOTKEY_MENU_BACK] = {"Escape", "Pad b"},

    [HOTKEY_FLY_LEFT] = {"A", "Left"},
    [HOTKEY_FLY_RIGHT] = {"D", "Right"},
    [HOTKEY_FLY_FORWARD] = {"W", "Up"},
    [HOTKEY_FLY_BACK] = {"S", "Down"},
    [HOTKEY_FLY_UP] = {"E", "PageUp"},
    [HOTKEY_FLY_DOWN] = {"Q", "PageDown"},
    [HOTKEY_FLY_FAST] = {"Left Shift", "Right Shift"},
    [HOTKEY_FREEZE_CAMERA] = {"F8"},
    [HOTKEY_CLOSE_VIEW] = {"Escape"},
};

// The left button has no name, because it always clicks.
static const char *const MOUSE_KEY_NAMES[] = {[SL_BUTTON_MIDDLE] = "Mouse middle", [SL_BUTTON_RIGHT] = "Mouse right"};
static const char PAD_PREFIX[] = "Pad ";

sl_key key_from_name(const char *name)
{
    for (int index = 0; index < SL_LENGTH(MOUSE_KEY_NAMES); index++)
        if (MOUSE_KEY_NAMES[index] && sl_same_word(name, MOUSE_KEY_NAMES[index]))
            return key_of_mouse_button((sl_button)index);
    return sl_key_named(name);
}

const char *key_to_name(sl_key key, char buffer[KEY_NAME_BYTES])
{
    if (key_is_on_mouse(key))
        return MOUSE_KEY_NAMES[key_mouse_button(key)];
    sl_key_name(key, buffer, KEY_NAME_BYTES);
    return buffer;
}

bool key_is_on_pad(sl_key key)
{
    char name[KEY_NAME_BYTES];
    return strncmp(key_to_name(key, name), PAD_PREFIX, strlen(PAD_PREFIX)) == 0;
}

sl_key key_pressed_by(const sl_event *event)
{
    if (event->kind == SL_EVENT_PRESS && event->button != SL_BUTTON_LEFT)
        return key_of_mouse_button(event->button);
    if (event->kind == SL_EVENT_KEY_DOWN && !event->repeat)
        return event->key;
    return 0;
}

bool hotkey_is(hotkey which, sl_key key)
{
    if (!key)
        return false;
    for (int index = 0; index < KEYS_PER_HOTKEY && HOTKEYS[which][index]; index++)
        if (key == sl_key_named(HOTKEYS[which][index]))
            return true;
    return false;
}

bool hotkey_is_held(hotkey which, const bool held[SL_KEY_COUNT])
{
    for (int index = 0; index < KEYS_PER_HOTKEY && HOTKEYS[which][index]; index++)
        if (held[sl_key_named(HOTKEYS[which][index])])
            return true;
    return false;
}

const char *hotkey_name(hotkey which)
{
    return HOTKEYS[which][0];
}
