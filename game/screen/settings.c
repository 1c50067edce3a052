#include "screen/settings.h"

#include "base/text.h"
#include "platform/files.h"
#include "play/yes_no.h"
#include "screen/preferences.h"

static const char FILE_NAME[] = "settings";

// The shoulders and triggers let a gamepad jump, shoot and click with a thumb on each stick.
static const char *const DEFAULT_KEYS[ACTION_COUNT][MAX_BINDINGS] = {
    [ACTION_LEFT] = {"A", "Left", "Pad stick left", "Pad dpleft"},
    [ACTION_RIGHT] = {"D", "Right", "Pad stick right", "Pad dpright"},
    [ACTION_UP] = {"W", "Up", "Pad stick up", "Pad dpup"},
    [ACTION_DOWN] = {"S", "Down", "Pad stick down", "Pad dpdown"},
    [ACTION_JUMP] = {"Space", "Z", "Pad a", "Pad leftshoulder"},
    [ACTION_SHOOT] = {"Mouse right", "F", "X", "Pad x", "Pad left trigger"},
    [ACTION_SLIDE] = {"Left Shift", "C", "Right Shift", "Pad b"},
    [ACTION_CLICK] = {"Pad right trigger", "Pad rightshoulder"},
    [ACTION_PAUSE] = {"Escape", "P", "Pad start"},
    [ACTION_MUTE] = {"M"},
};

settings settings_default(void)
{
    settings chosen = {.sound_volume = 7, .music_volume = 5, .forgiving = true};
    for (action each = 0; each < ACTION_COUNT; each++)
        for (int index = 0; index < MAX_BINDINGS && DEFAULT_KEYS[each][index]; index++)
            chosen.keys[each][index] = key_from_name(DEFAULT_KEYS[each][index]);
    return chosen;
}

bool settings_binds(const settings *chosen, action which, sl_key key)
{
    if (!key)
        return false;
    for (int index = 0; index < MAX_BINDINGS; index++)
        if (chosen->keys[which][index] == key)
            return true;
    return false;
}

double settings_gain(const settings *chosen, int volume)
{
    return chosen->muted ? 0 : volume * (1.0 / MAX_VOLUME);
}

input_device input_device_of(sl_key key)
{
    return key_is_on_pad(key) ? DEVICE_PAD : DEVICE_KEYBOARD_AND_MOUSE;
}

// 0 if it has none.
static sl_key first_key_on(const settings *chosen, action which, input_device device)
{
    const sl_key *keys = chosen->keys[which];
    for (int index = 0; index < MAX_BINDINGS && keys[index]; index++)
        if (input_device_of(keys[index]) == device)
            return keys[index];
    return 0;
}

const char *settings_key_name(const settings *chosen, action which, input_device device, char buffer[KEY_NAME_BYTES])
{
    const sl_key key = first_key_on(chosen, which, device);
    if (which == ACTION_CLICK && (device != DEVICE_PAD || !key))
        return "Click"; // the mouse's left button, which is always bound to it
    return key ? key_to_name(key, buffer) : "no key";
}

// Reading -------------------------------------------------------------------------------------------------------------

static int read_volume(sl_reader *reader)
{
    int volume;
    sl_reader_integers(reader, "a volume", 1, &volume);
    if (volume < 0 || volume > MAX_VOLUME)
        sl_reader_fail(reader, "a volume must be from 0 to %d, not %d", MAX_VOLUME, volume);
    return volume;
}

// 0 after the last.
static sl_key read_key(sl_reader *reader)
{
    if (!sl_reader_has(reader, "a key"))
        return 0;
    const char *name = sl_reader_text(reader, "a key");
    const sl_key key = key_from_name(name);
    if (!key)
        sl_reader_fail(reader, "no key is named '%.80s'", name);
    return key;
}

static void read_binding(settings *chosen, sl_reader *reader)
{
    const action which = (action)sl_reader_choice(reader, "an action", ACTION_CHOICES);
    for (int index = 0; index < MAX_BINDINGS; index++)
        chosen->keys[which][index] = read_key(reader);
}

static void read_statement(void *context, sl_reader *reader)
{
    settings *chosen = context;
    if (sl_reader_is(reader, "sound"))
        chosen->sound_volume = read_volume(reader);
    else if (sl_reader_is(reader, "music"))
        chosen->music_volume = read_volume(reader);
    else if (sl_reader_is(reader, "mute"))
        chosen->muted = read_yes_no(reader, "a choice");
    else if (sl_reader_is(reader, "forgive"))
        chosen->forgiving = read_yes_no(reader, "a choice");
    else if (sl_reader_is(reader, "bind"))
        read_binding(chosen, reader);
}

bool settings_load(settings *chosen, sl_error *message)
{
    *chosen = settings_default();
    if (preference_load(FILE_NAME, read_statement, chosen, message))
        return true;
    *chosen = settings_default();
    return false;
}

// Writing -------------------------------------------------------------------------------------------------------------

static void write_switch(sl_string *out, const char *keyword, bool is_on)
{
    sl_string_add(out, keyword);
    write_yes_no(out, NULL, is_on);
    sl_string_add(out, "\n");
}

static void write_binding(sl_string *out, const settings *chosen, action which)
{
    const sl_slice name = sl_choice_at(ACTION_CHOICES, (int)which);
    sl_string_format(out, "bind %.*s", name.size, name.start);
    const sl_key *keys = chosen->keys[which];
    for (int index = 0; index < MAX_BINDINGS && keys[index]; index++) {
        char buffer[KEY_NAME_BYTES];
        sl_write_text(out, NULL, key_to_name(keys[index], buffer));
    }
    sl_string_add(out, "\n");
}

bool settings_save(const settings *chosen, sl_error *error)
{
    sl_string text = preference_begin(FILE_NAME);
    sl_string_format(&text, "sound %d\n", chosen->sound_volume);
    sl_string_format(&text, "music %d\n", chosen->music_volume);
    write_switch(&text, "mute", chosen->muted);
    write_switch(&text, "forgive", chosen->forgiving);
    for (action each = 0; each < ACTION_COUNT; each++)
        write_binding(&text, chosen, each);
    return preference_save(FILE_NAME, &text, error);
}

void settings_save_if_missing(const settings *chosen)
{
    sl_path path;
    if (preference_path(&path, FILE_NAME, NULL) && !sl_file_exists(path.text))
        settings_save(chosen, NULL);
}
