#include "screen/sign_text.h"

#include "base/string.h"
#include "base/text.h"
#include "screen/overlay.h"

#include <stdio.h>

// If the text starts with the name of an action in braces, gives the action and returns what follows. Otherwise NULL.
static const char *read_placeholder(const char *text, action *found)
{
    if (*text != '{')
        return NULL;
    const char *inside = text + 1;
    for (action each = 0; each < ACTION_COUNT; each++) {
        const sl_slice name = sl_choice_at(ACTION_CHOICES, (int)each);
        if (strncmp(inside, name.start, (size_t)name.size) == 0 && inside[name.size] == '}') {
            *found = each;
            return inside + name.size + 1;
        }
    }
    return NULL;
}

void sign_text_fill(sign_text *sign, const char *written, const settings *chosen, input_device device)
{
    sl_string filled = {0};
    while (*written) {
        action named;
        const char *rest = read_placeholder(written, &named);
        if (rest) {
            char key[KEY_NAME_BYTES];
            sl_string_format(&filled, "[%s]", settings_key_name(chosen, named, device, key));
            written = rest;
        } else {
            sl_string_add_bytes(&filled, written, 1);
            written++;
        }
    }
    snprintf(sign->bytes, sizeof sign->bytes, "%s", sl_string_text(&filled));
    sl_string_free(&filled);
    sign->lines[0] = sign->bytes;
    sign->line_count = 1;
}

void sign_text_wrap(sign_text *sign, int width)
{
    char *space = strchr(sign->bytes, ' ');
    while (space && sign->line_count < MOST_SIGN_LINES) {
        char *word = space + 1;
        const char *word_end = word + strcspn(word, " ");
        const char *line = sign->lines[sign->line_count - 1];
        if (overlay_width_between(line, word_end) > width) {
            *space = '\0';
            sign->lines[sign->line_count++] = word;
        }
        space = strchr(word, ' ');
    }
}

int sign_text_width(const sign_text *sign)
{
    int widest = 0;
    for (int index = 0; index < sign->line_count; index++)
        widest = sl_max(widest, sl_text_width(sign->lines[index], 1));
    return widest;
}
