// What the player has chosen and achieved, kept between runs; docs/game.md describes both files.
#pragma once

#include "play/world.h"

#include <sightline/window.h>

// What a key can be bound to: the world's buttons, and then these.
#define ACTION_CHOICES BUTTON_CHOICES "|click|pause|mute"
typedef enum action { ACTION_CLICK = BUTTON_COUNT, ACTION_PAUSE, ACTION_MUTE, ACTION_COUNT } action;

// The mouse's buttons count as keys, after all others.
enum { MAX_BINDINGS = 8, FIRST_MOUSE_KEY = SL_KEY_COUNT, MAX_VOLUME = 10, MAX_RECORDS = 64, KEY_NAME_BYTES = 64 };

typedef struct settings {
    int sound_volume, music_volume;
    bool muted, forgiving;
    sl_key keys[ACTION_COUNT][MAX_BINDINGS]; // 0 where there is none
} settings;

// The best of each, over every win of a level.
typedef struct record {
    char level[TEXT_BYTES];
    int ticks, coins, gems;
} record;

typedef struct progress {
    record records[MAX_RECORDS];
    int count;
} progress;

settings settings_default(void);
bool settings_binds(const settings *s, action a, sl_key key);

// The name of an action's first key on the gamepad, or off it.
const char *settings_key_name(const settings *s, action a, bool on_pad, char name[KEY_NAME_BYTES]);
bool key_is_on_pad(sl_key key);

// Both always give something to play with. A file that cannot be read is set aside, and then they return false with a
// message that says so.
bool settings_load(settings *s, sl_error *message);
bool progress_load(progress *p, sl_error *message);

bool settings_save(const settings *s, sl_error *error);
bool progress_save(const progress *p, sl_error *error);

// NULL if the level has not been won.
const record *progress_find(const progress *p, const char *name);

// Says whether the time is the best yet.
bool progress_note_win(progress *p, const char *name, tally result);
