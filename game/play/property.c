#include "play/property.h"

#include <sightline/reader.h>

#include <string.h>
#include <strings.h>

static int numbers_in(property_type type)
{
    static const int counts[PROPERTY_TILE + 1] = {
        [PROPERTY_NUMBER] = 1, [PROPERTY_POINT] = 3, [PROPERTY_OFFSET] = 2, [PROPERTY_SIZE] = 2};
    return counts[type];
}

const char *choice_name(const char *choices, int position, char buffer[TEXT_BYTES])
{
    for (; position > 0 && *choices; choices++)
        position -= *choices == '|';
    snprintf(buffer, TEXT_BYTES, "%.*s", (int)strcspn(choices, "|"), choices);
    return buffer;
}

static bool parse_numbers(const property *p, const char *text, property_value *value, sl_error *error)
{
    const int count = numbers_in(p->type);
    if (!sl_parse_numbers(text, count, value->point.on))
        return sl_fail(error, "%s= must be %d number%s, not '%.80s'", p->key, count,
                       count > 1 ? "s between commas" : "", text);
    for (int at = 0; at < count; at++)
        if (value->point.on[at] < p->least || value->point.on[at] > p->most)
            return sl_fail(error, "%s= must be from %g to %g, not %.80s", p->key, p->least, p->most, text);
    return true;
}

static bool parse_choice(const property *p, const char *text, property_value *value, sl_error *error)
{
    char name[TEXT_BYTES];
    for (value->choice = 0; *choice_name(p->choices, value->choice, name); value->choice++)
        if (strcasecmp(name, text) == 0)
            return true;
    return sl_fail(error, "%s= must be %s, not '%.80s'", p->key, p->choices, text);
}

static bool parse_tile(const sl_scene *scene, const char *text, property_value *value, sl_error *error)
{
    value->tile = *text ? sl_scene_find_tile(scene, text) : 0;
    return value->tile || !*text || sl_fail(error, "no tile is named '%.80s'", text);
}

static bool parse_text(const property *p, const char *text, property_value *value, sl_error *error)
{
    if (strpbrk(text, "\r\n"))
        return sl_fail(error, "%s must be one line", p->key);
    return snprintf(value->text, TEXT_BYTES, "%s", text) < TEXT_BYTES ||
           sl_fail(error, "%s is over the limit of %d bytes", p->key, TEXT_BYTES - 1);
}

bool property_parse(const property *p, const sl_scene *scene, const char *text, property_value *value, sl_error *error)
{
    property_value parsed = {{0}};
    const bool valid = numbers_in(p->type)          ? parse_numbers(p, text, &parsed, error)
                       : p->type == PROPERTY_CHOICE ? parse_choice(p, text, &parsed, error)
                       : p->type == PROPERTY_TILE   ? parse_tile(scene, text, &parsed, error)
                                                    : parse_text(p, text, &parsed, error);
    if (valid)
        *value = parsed;
    return valid;
}

void write_word(FILE *to, const char *text)
{
    const size_t length = strlen(text);
    if (length > 0 && !strpbrk(text, " \t#=\"\xC2") && text[0] != ',' && text[length - 1] != ',') {
        fputs(text, to);
        return;
    }
    fputc('"', to);
    for (; *text; text++)
        fprintf(to, *text == '"' ? "\"%c" : "%c", *text);
    fputc('"', to);
}
