// The values in a statement: text, numbers, choices and colours.
#include "level/reader.h"
#include "platform/system.h"

#include <stdio.h>

enum { MAX_INTEGERS = 16 };

// The position of the next word that has not been taken and answers to the name, or 0.
static int find_word(const sl_reader *reader, const char *name)
{
    const sl_slice key = {.start = name, .size = (int)strlen(name) - 1};
    const bool keyed = *name && name[key.size] == '=';
    for (int at = 1; at < reader->statement.word_count; at++) {
        const sl_word *word = &reader->statement.words[at];
        if (!reader->taken[at] && (keyed ? word->key && sl_is_slice(word->key, key) : !word->key))
            return at;
    }
    return 0;
}

bool sl_reader_has(const sl_reader *reader, const char *name)
{
    return find_word(reader, name) != 0;
}

const char *sl_reader_text(sl_reader *reader, const char *name)
{
    const int found = find_word(reader, name);
    const sl_word *words = reader->statement.words, *word = &words[found];
    if (!found) {
        char present[128] = ""; // a required key is often there, but misspelt
        size_t used = 0;
        for (int at = 1; at < reader->statement.word_count; at++, used = strlen(present))
            if (words[at].key && !reader->taken[at])
                snprintf(present + used, sizeof present - used, "%s%s=", used ? " " : "; it has ", words[at].key);
        sl_reader_fail(reader, "'%s' needs %s%s", reader->statement.text, name, present);
        return "";
    }
    reader->taken[found] = true;
    if (!*word->value || (word->key && find_word(reader, name)))
        sl_reader_fail(reader, "%s is %s", name, *word->value ? "given twice" : "empty");
    return word->value;
}

// Returns where the number ends, or NULL.
static const char *parse_number(const char *text, double *number)
{
    const char *at = text + (*text == '-' || *text == '+');
    double whole = 0, divisor = *text == '-' ? -1 : 1;
    int digits = 0;
    for (bool fraction = false; (*at >= '0' && *at <= '9') || (*at == '.' && !fraction); fraction |= *at++ == '.') {
        digits += *at != '.';
        whole = *at == '.' ? whole : whole * 10 + (*at - '0');
        divisor *= fraction ? 10 : 1;
    }
    *number = whole / divisor; // up to 15 digits both are exact, so this rounds rightly, and is much the quicker way
    if (digits <= 15 && (*at | ' ') != 'e')
        return digits > 0 ? at : NULL;
    const char *end = sl_read_double(text, number);
    return digits > 0 && isfinite(*number) ? end : NULL;
}

bool sl_parse_numbers(const char *text, int count, double *numbers)
{
    for (int at = 0; at < count; at++) {
        if (!(text = parse_number(sl_past_spaces(text), &numbers[at])))
            return false;
        text = sl_past_spaces(text);
        if (*text++ != (at + 1 < count ? ',' : '\0'))
            return false;
    }
    return true;
}

void sl_reader_numbers(sl_reader *reader, const char *name, int count, double *numbers)
{
    const char *text = sl_reader_text(reader, name);
    *reader->steps += strpbrk(text, "eE") ? 300 * count : 0; // exponents go the slow way
    if (sl_parse_numbers(text, count, numbers))
        return;
    int commas = 0;
    for (const char *at = text; *at; at++)
        commas += *at == ',';
    sl_reader_fail(reader, "%s must be %d number%s, not '%.80s'%s", name, count, count > 1 ? "s between commas" : "",
                   text, commas >= count ? "; write decimals with a point, not a decimal comma" : "");
    memset(numbers, 0, (size_t)count * sizeof *numbers);
}

bool sl_reader_optional_numbers(sl_reader *reader, const char *key, int count, double *numbers)
{
    const bool given = sl_reader_has(reader, key);
    if (given)
        sl_reader_numbers(reader, key, count, numbers);
    return given;
}

void sl_reader_integers(sl_reader *reader, const char *name, int count, int *integers)
{
    double numbers[MAX_INTEGERS] = {0};
    sl_reader_numbers(reader, name, count < MAX_INTEGERS ? count : MAX_INTEGERS, numbers);
    for (int at = 0; at < count && at < MAX_INTEGERS; at++) {
        const bool fits = fabs(numbers[at]) < 2e9;
        integers[at] = fits ? (int)numbers[at] : 0;
        if (integers[at] != numbers[at])
            sl_reader_fail(reader, fits ? "%s must be in whole numbers, not %.10g" : "%s is out of range at %.10g",
                           name, numbers[at]);
    }
}

int sl_reader_choice(sl_reader *reader, const char *name, const char *choices)
{
    const char *text = sl_reader_text(reader, name);
    const int position = sl_choice_position(choices, text);
    if (position != SL_NO_CHOICE)
        return position;
    return sl_reader_fail(reader, "%s must be %s, not '%.80s'", name, choices, text);
}

int sl_reader_optional_choice(sl_reader *reader, const char *key, const char *choices)
{
    return sl_reader_has(reader, key) ? sl_reader_choice(reader, key, choices) : 0;
}

sl_color sl_reader_color(sl_reader *reader, const char *name, bool optional)
{
    if (optional && !sl_reader_has(reader, name))
        return 0;
    const char *text = sl_reader_text(reader, name);
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return sl_reader_fail(reader, "%s must be written as #RRGGBB, not '%.80s'", name, text);
    return 0xFF000000 | (sl_color)strtoul(text + 1, NULL, 16);
}
