#include "play/property.h"

#include "base/text.h"

#include <sightline/reader.h>

#include <stdio.h>
#include <string.h>

static bool parse_numbers(const property *setting, const char *text, int count, double *numbers, sl_error *error)
{
    if (!sl_parse_numbers(text, count, numbers)) {
        const char *noun = count == 1 ? "number" : "numbers between commas";
        return sl_fail(error, "%s= must be %d %s, not '%.80s'", setting->key, count, noun, text);
    }
    for (int index = 0; index < count; index++)
        if (numbers[index] < setting->least || numbers[index] > setting->most)
            return sl_fail(error, "%s= must be from %g to %g, not %.80s", setting->key, setting->least, setting->most,
                           text);
    return true;
}

static bool parse_choice(const property *setting, const char *text, int *choice, sl_error *error)
{
    *choice = sl_choice_position(setting->choices, text);
    if (*choice == SL_NO_CHOICE)
        return sl_fail(error, "%s= must be %s, not '%.80s'", setting->key, setting->choices, text);
    return true;
}

// Empty text names no tile, which is allowed.
static bool parse_tile(const sl_scene *scene, const char *text, sl_tile *tile, sl_error *error)
{
    if (*text == '\0')
        return true;
    *tile = sl_scene_find_tile(scene, text);
    return *tile || sl_fail(error, "no tile is named '%.80s'", text);
}

static bool parse_text(const property *setting, const char *text, char copy[TEXT_BYTES], sl_error *error)
{
    if (strpbrk(text, "\r\n"))
        return sl_fail(error, "%s must be one line", setting->key);
    if (snprintf(copy, TEXT_BYTES, "%s", text) >= TEXT_BYTES)
        return sl_fail(error, "%s is over the limit of %d bytes", setting->key, TEXT_BYTES - 1);
    return true;
}

static bool parse_by_type(const property *setting, const sl_scene *scene, const char *text, property_value *value,
                          sl_error *error)
{
    switch (setting->type) {
    case PROPERTY_NUMBER:
        return parse_numbers(setting, text, 1, &value->number, error);
    case PROPERTY_POINT:
        return parse_numbers(setting, text, 3, value->point.on, error);
    case PROPERTY_OFFSET:
    case PROPERTY_SIZE:
        return parse_numbers(setting, text, 2, value->point.on, error);
    case PROPERTY_CHOICE:
        return parse_choice(setting, text, &value->choice, error);
    case PROPERTY_TILE:
        return parse_tile(scene, text, &value->tile, error);
    case PROPERTY_NAME:
    case PROPERTY_LINK:
    case PROPERTY_TEXT:
        break;
    }
    return parse_text(setting, text, value->text, error);
}

bool property_parse(const property *setting, const sl_scene *scene, const char *text, property_value *value,
                    sl_error *error)
{
    property_value parsed = {.text = ""};
    if (!parse_by_type(setting, scene, text, &parsed, error))
        return false;
    *value = parsed;
    return true;
}
