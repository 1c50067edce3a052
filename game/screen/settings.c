#include "screen/settings.h"

#include "screen/preferences.h"

#include <string.h>
#include <strings.h>

static const char *const MOUSE_KEYS[] = {[SL_BUTTON_MIDDLE] = "Mouse middle", [SL_BUTTON_RIGHT] = "Mouse right"};

// The shoulders and triggers let a gamepad jump, shoot and click with a thumb on each stick.
static const char *const DEFAULT_KEYS[ACTION_COUNT][MAX_BINDINGS] = {
    [BUTTON_LEFT] = {"A", "Left", "Pad stick left", "Pad dpleft"},
    [BUTTON_RIGHT] = {"D", "Right", "Pad stick right", "Pad dpright"},
    [BUTTON_UP] = {"W", "Up", "Pad stick up", "Pad dpup"},
    [BUTTON_DOWN] = {"S", "Down", "Pad stick down", "Pad dpdown"},
    [BUTTON_JUMP] = {"Space", "Z", "Pad a", "Pad leftshoulder"},
    [BUTTON_SHOOT] = {"Mouse right", "F", "X", "Pad x", "Pad left trigger"},
    [BUTTON_SLIDE] = {"Left Shift", "C", "Right Shift", "Pad b"},
    [ACTION_CLICK] = {"Pad right trigger", "Pad rightshoulder"},
    [ACTION_PAUSE] = {"Escape", "P", "Pad start"},
    [ACTION_MUTE] = {"M"},
};

static sl_key key_named(const char *name)
{
    for (sl_button b = SL_BUTTON_MIDDLE; b <= SL_BUTTON_RIGHT; b++)
        if (strcasecmp(name, MOUSE_KEYS[b]) == 0)
            return FIRST_MOUSE_KEY + (sl_key)b;
    return sl_key_named(name);
}

static const char *key_name(sl_key key, char name[KEY_NAME_BYTES])
{
    if (key >= FIRST_MOUSE_KEY)
        return MOUSE_KEYS[key - FIRST_MOUSE_KEY];
    sl_key_name(key, name, KEY_NAME_BYTES);
    return name;
}

bool key_is_on_pad(sl_key key)
{
    char name[KEY_NAME_BYTES];
    return strncmp(key_name(key, name), "Pad ", 4) == 0;
}

settings settings_default(void)
{
    settings s = {.sound_volume = 7, .music_volume = 5, .forgiving = true};
    for (int a = 0; a < ACTION_COUNT; a++)
        for (int at = 0; at < MAX_BINDINGS && DEFAULT_KEYS[a][at]; at++)
            s.keys[a][at] = key_named(DEFAULT_KEYS[a][at]);
    return s;
}

bool settings_binds(const settings *s, action a, sl_key key)
{
    for (int at = 0; at < MAX_BINDINGS && key; at++)
        if (s->keys[a][at] == key)
            return true;
    return false;
}

const char *settings_key_name(const settings *s, action a, bool on_pad, char name[KEY_NAME_BYTES])
{
    for (int at = 0; at < MAX_BINDINGS && s->keys[a][at]; at++)
        if (key_is_on_pad(s->keys[a][at]) == on_pad && (a != ACTION_CLICK || on_pad))
            return key_name(s->keys[a][at], name);
    return a == ACTION_CLICK ? "Click" : "no key";
}

static int read_volume(sl_reader *reader)
{
    int volume;
    sl_reader_integers(reader, "a volume", 1, &volume);
    if (volume < 0 || volume > MAX_VOLUME)
        sl_reader_fail(reader, "a volume must be from 0 to %d, not %d", MAX_VOLUME, volume);
    return volume;
}

static void read_binding(settings *s, sl_reader *reader)
{
    sl_key *keys = s->keys[sl_reader_choice(reader, "an action", ACTION_CHOICES)];
    for (int at = 0; at < MAX_BINDINGS; at++) {
        const char *name = sl_reader_has(reader, "a key") ? sl_reader_text(reader, "a key") : NULL;
        keys[at] = name ? key_named(name) : 0;
        if (name && !keys[at])
            sl_reader_fail(reader, "no key is named '%.80s'", name);
    }
}

bool settings_load(settings *s, sl_error *message)
{
    *s = settings_default();
    sl_reader *reader = preference_open("settings", message);
    while (reader && sl_reader_next(reader))
        if (sl_reader_is(reader, "sound"))
            s->sound_volume = read_volume(reader);
        else if (sl_reader_is(reader, "music"))
            s->music_volume = read_volume(reader);
        else if (sl_reader_is(reader, "mute"))
            s->muted = sl_reader_choice(reader, "a choice", "no|yes");
        else if (sl_reader_is(reader, "forgive"))
            s->forgiving = sl_reader_choice(reader, "a choice", "no|yes");
        else if (sl_reader_is(reader, "bind"))
            read_binding(s, reader);
    if (preference_close("settings", reader, message))
        return true;
    *s = settings_default();
    return false;
}

bool settings_save(const settings *s, sl_error *error)
{
    saving file;
    if (!preference_begin(&file, "settings", error))
        return false;
    fprintf(file.stream, "sound %d\nmusic %d\nmute %s\nforgive %s\n", s->sound_volume, s->music_volume,
            s->muted ? "yes" : "no", s->forgiving ? "yes" : "no");
    for (int a = 0; a < ACTION_COUNT; a++) {
        char name[TEXT_BYTES];
        fprintf(file.stream, "bind %s", choice_name(ACTION_CHOICES, a, name));
        for (int at = 0; at < MAX_BINDINGS && s->keys[a][at]; at++) {
            fputc(' ', file.stream);
            write_word(file.stream, key_name(s->keys[a][at], name));
        }
        fputc('\n', file.stream);
    }
    return preference_finish(&file, "settings", error);
}
