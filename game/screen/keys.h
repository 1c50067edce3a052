// Keys by name. Those that play the game can be bound afresh, and are in settings.h; the hotkeys here cannot.
#pragma once

#include <sightline/window.h>

// The mouse's buttons count as keys, after all others.
enum { FIRST_MOUSE_KEY = SL_KEY_COUNT, KEY_NAME_BYTES = 64 };

static inline sl_key key_of_mouse_button(sl_button mouse_button)
{
    return FIRST_MOUSE_KEY + (sl_key)mouse_button;
}

static inline bool key_is_on_mouse(sl_key key)
{
    return key >= FIRST_MOUSE_KEY;
}

static inline sl_button key_mouse_button(sl_key key)
{
    return (sl_button)(key - FIRST_MOUSE_KEY);
}

bool key_is_on_pad(sl_key key);

// The engine's names, and "Mouse middle" and "Mouse right". 0 if there is no such key.
sl_key key_from_name(const char *name);
const char *key_to_name(sl_key key, char buffer[KEY_NAME_BYTES]);

// The key that the event newly presses, or 0. The left button of the mouse is no key.
sl_key key_pressed_by(const sl_event *event);

// Each is one key or either of two; keys.c says which.
typedef enum hotkey {
    // In every window.
    HOTKEY_FULLSCREEN,
    HOTKEY_FULLSCREEN_WITH_ALT,
    HOTKEY_ALT,
    HOTKEY_DEBUG_VIEW,
    HOTKEY_FRAME_TIMES,
    HOTKEY_PIXEL_DEBUGGER,

    // In the menus, beside the player's own keys.
    HOTKEY_MENU_LEFT,
    HOTKEY_MENU_RIGHT,
    HOTKEY_MENU_UP,
    HOTKEY_MENU_DOWN,
    HOTKEY_MENU_CHOOSE,
    HOTKEY_MENU_BACK,

    // In `sightline view`.
    HOTKEY_FLY_LEFT,
    HOTKEY_FLY_RIGHT,
    HOTKEY_FLY_FORWARD,
    HOTKEY_FLY_BACK,
    HOTKEY_FLY_UP,
    HOTKEY_FLY_DOWN,
    HOTKEY_FLY_FAST,
    HOTKEY_FREEZE_CAMERA,
    HOTKEY_CLOSE_VIEW,

    HOTKEY_COUNT,
} hotkey;

bool hotkey_is(hotkey which, sl_key key);
bool hotkey_is_held(hotkey which, const bool held[SL_KEY_COUNT]);

// That of its first key, to show to the player.
const char *hotkey_name(hotkey which);
