#include "level/writer.h"

#include "sightline/reader.h"

#include <math.h>
#include <stdio.h>

// C2 is the first byte of a no-break space. A comma at either end would join the text to its neighbour.
static bool needs_quotes(const char *text)
{
    const size_t size = strlen(text);
    return size == 0 || strpbrk(text, " \t#=\"\xC2") || text[0] == ',' || text[size - 1] == ',';
}

static void spell_text(sl_string *out, const char *text)
{
    if (!needs_quotes(text)) {
        sl_string_add(out, text);
        return;
    }
    sl_string_add(out, "\"");
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            sl_string_add(out, "\"");
        sl_string_add_bytes(out, at, 1);
    }
    sl_string_add(out, "\"");
}

// A double needs up to 17 digits, and %g drops the zeros at the end of 15.
static void spell_number(sl_string *out, double number)
{
    const double without_minus_zero = number + 0.0;
    char digits[32];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, without_minus_zero);
        double read_back;
        if (sl_parse_numbers(digits, 1, &read_back) && read_back == number)
            break;
    }
    sl_string_add(out, digits);
}

void sl_spell_numbers(sl_string *out, int count, const double *numbers)
{
    for (int at = 0; at < count; at++) {
        if (at > 0)
            sl_string_add(out, ",");
        spell_number(out, numbers[at]);
    }
}

static void begin_word(sl_string *out, const char *key)
{
    sl_string_add(out, " ");
    if (key) {
        sl_string_add(out, key);
        sl_string_add(out, "=");
    }
}

void sl_write_text(sl_string *out, const char *key, const char *text)
{
    begin_word(out, key);
    spell_text(out, text);
}

void sl_write_numbers(sl_string *out, const char *key, int count, const double *numbers)
{
    begin_word(out, key);
    sl_spell_numbers(out, count, numbers);
}

void sl_write_integers(sl_string *out, const char *key, int count, const int *integers)
{
    begin_word(out, key);
    for (int at = 0; at < count; at++)
        sl_string_format(out, at > 0 ? ",%d" : "%d", integers[at]);
}

void sl_write_color(sl_string *out, const char *key, sl_color color)
{
    begin_word(out, key);
    sl_string_format(out, "#%06x", (unsigned)(color & 0xFFFFFF));
}

static bool looks_like_color(const char *text)
{
    return text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == strlen(text + 1);
}

// A colour goes without quotes wherever its # would not start a comment.
static void spell_value(sl_string *out, const sl_statement *statement, sl_field field, const char *value)
{
    const bool after_keyword = field.position == 1 && sl_color_may_follow(sl_statement_keyword(statement));
    if (looks_like_color(value) && (field.key || after_keyword))
        sl_string_add(out, value);
    else
        spell_text(out, value);
}

static void add_line_until(sl_string *out, const sl_statement *statement, const char *end)
{
    sl_string_add_bytes(out, statement->line, (size_t)(end - statement->line));
}

static const char *before_spaces(const char *at, const char *line)
{
    while (at > line && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at;
}

void sl_write_changed(sl_string *out, const sl_statement *statement, sl_field field, const char *value)
{
    const sl_word *word = sl_statement_find(statement, field);
    const char *rest = word ? word->end : sl_statement_end(statement);
    if (*value == '\0') {
        add_line_until(out, statement, word ? before_spaces(word->start, statement->line) : rest);
    } else if (word) {
        add_line_until(out, statement, word->value_start);
        spell_value(out, statement, field, value);
    } else {
        add_line_until(out, statement, rest);
        begin_word(out, field.key);
        spell_value(out, statement, field, value);
    }
    sl_string_add(out, rest);
}
