// The values in a statement: text, numbers and choices.
#include "level/reader.h"

#include <math.h>
#include <stdio.h>

enum { MAX_DIGITS = 400, MAX_INTEGERS = 16 };

// The position of the next word that has not been taken and answers to the name, or 0.
static int find_word(const sl_reader *reader, const char *name)
{
    const bool keyed = *name && name[strlen(name) - 1] == '=';
    for (int at = 1; at < reader->words.count; at++) {
        const sl_word *word = &reader->words.list[at];
        if (!word->taken && (keyed ? word->key && sl_is_word(word->key, name, '=') : !word->key))
            return at;
    }
    return 0;
}

bool sl_reader_has(const sl_reader *reader, const char *name)
{
    return find_word(reader, name) != 0;
}

// A required key is often there, but misspelt.
static void fail_missing(sl_reader *reader, const char *name)
{
    char present[128] = "";
    for (int at = 1; at < reader->words.count; at++) {
        const sl_word *word = &reader->words.list[at];
        const size_t used = strlen(present);
        if (word->key && !word->taken)
            snprintf(present + used, sizeof present - used, "%s%s=", used ? " " : "; it has ", word->key);
    }
    sl_reader_fail(reader, "'%s' needs %s%s", reader->words.count ? reader->words.list[0].value : "", name, present);
}

const char *sl_reader_text(sl_reader *reader, const char *name)
{
    const int at = find_word(reader, name);
    if (!at) {
        fail_missing(reader, name);
        return "";
    }
    sl_word *word = &reader->words.list[at];
    word->taken = true;
    if (word->key && find_word(reader, name))
        sl_reader_fail(reader, "%s is given twice", name);
    if (!*word->value)
        sl_reader_fail(reader, "%s is empty", name);
    return word->value;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// strtod follows the locale's decimal point, so it is given 4.25 as 425e-2. Returns where the number ends, or NULL.
static const char *parse_number(const char *at, double *number)
{
    char plain[MAX_DIGITS + 32];
    plain[0] = *at == '-' ? '-' : '+';
    int digits = 0;
    long exponent = 0;
    double whole = 0;
    at += *at == '-' || *at == '+';
    for (bool fraction = false; (is_digit(*at) || (*at == '.' && !fraction)) && digits < MAX_DIGITS; at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        plain[++digits] = *at;
        whole = whole * 10 + (*at - '0');
        exponent -= fraction;
    }
    if ((*at == 'e' || *at == 'E') && is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) {
        char *end;
        const long written = strtol(at + 1, &end, 10);
        exponent += written > 9999 ? 9999 : written < -9999 ? -9999 : written;
        at = end;
    }
    if (digits <= 15 && exponent <= 0 && exponent >= -15) { // both parts are exact, so one division rounds rightly
        double divisor = plain[0] == '-' ? -1 : 1;
        for (; exponent < 0; exponent++)
            divisor *= 10;
        *number = whole / divisor;
    } else {
        snprintf(plain + digits + 1, 30, "e%ld", exponent);
        *number = strtod(plain, NULL);
    }
    return digits > 0 && isfinite(*number) ? at : NULL;
}

static const char *past_spaces(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

bool sl_parse_numbers(const char *text, int count, double *numbers)
{
    for (int at = 0; at < count; at++) {
        text = parse_number(past_spaces(text), &numbers[at]);
        if (!text)
            return false;
        text = past_spaces(text);
        if (*text++ != (at + 1 < count ? ',' : '\0'))
            return false;
    }
    return true;
}

void sl_reader_numbers(sl_reader *reader, const char *name, int count, double *numbers)
{
    const char *text = sl_reader_text(reader, name);
    reader->steps += strchr(text, 'e') || strchr(text, 'E') ? 300 * count : 0; // exponents go the slow way
    if (sl_parse_numbers(text, count, numbers))
        return;
    int commas = 0;
    for (const char *at = text; *at; at++)
        commas += *at == ',';
    sl_reader_fail(reader, "%s must be %d number%s, not '%.80s'%s", name, count, count > 1 ? "s between commas" : "",
                   text, commas >= count ? "; write decimals with a point, not a decimal comma" : "");
    memset(numbers, 0, (size_t)count * sizeof *numbers);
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
    const char *text = sl_reader_text(reader, name), *choice = choices;
    for (int position = 0; *choice; position++) {
        if (sl_is_word(text, choice, '|'))
            return position;
        while (*choice && *choice++ != '|')
            continue;
    }
    sl_reader_fail(reader, "%s must be %s, not '%.80s'", name, choices, text);
    return 0;
}
