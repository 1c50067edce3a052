#include "editor/ui/chord.h"

#include <stdio.h>
#include <string.h>

key_chord chord_of(const sl_event *event)
{
    char key[32];
    sl_key_name(event->shortcut, key, sizeof key);
    const char *ctrl = event->modifiers & SL_CTRL ? "Ctrl+" : "";
    const char *alt = event->modifiers & SL_ALT ? "Alt+" : "";
    const char *shift = event->modifiers & SL_SHIFT ? "Shift+" : "";
    key_chord chord;
    snprintf(chord.name, sizeof chord.name, "%s%s%s%s", ctrl, alt, shift, key);
    return chord;
}

bool chord_is(key_chord chord, const char *name)
{
    return strcmp(chord.name, name) == 0;
}

bool chord_is_among(key_chord chord, const char *names)
{
    while (*names) {
        const size_t size = strcspn(names, " ");
        if (strlen(chord.name) == size && strncmp(names, chord.name, size) == 0)
            return true;
        names += size;
        names += strspn(names, " ");
    }
    return false;
}
