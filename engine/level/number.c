// Parses decimal numbers, to the nearest double and whatever the locale.
#include "base/text.h"
#include "platform/system.h"
#include "sightline/reader.h"

#include <math.h>

// A double holds any whole number of so many digits exactly.
enum { MOST_EXACT_DIGITS = 15 };

// A number as it is written, without its sign or exponent. 12.5 has the digits 125 and the divisor 10.
typedef struct numeral {
    double digits;
    int digit_count;
    double divisor;
    const char *end;
} numeral;

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *past_sign(const char *text)
{
    return *text == '-' || *text == '+' ? text + 1 : text;
}

static void take_digit(numeral *number)
{
    number->digits = number->digits * 10 + (*number->end - '0');
    number->digit_count++;
    number->end++;
}

static numeral scan_digits(const char *text)
{
    numeral number = {.divisor = 1, .end = text};
    while (is_digit(*number.end))
        take_digit(&number);
    if (*number.end != '.')
        return number;
    number.end++;
    while (is_digit(*number.end)) {
        take_digit(&number);
        number.divisor *= 10;
    }
    return number;
}

// Returns where the number ends, or NULL. Nearly every number in a level is short and plain, and for those a division
// is much quicker than strtod. Both of its sides are exact, so it rounds only once, and gives the same bits.
static const char *parse_unsigned(const char *text, double *value)
{
    const numeral number = scan_digits(text);
    if (number.digit_count == 0)
        return NULL;
    const bool has_exponent = *number.end == 'e' || *number.end == 'E';
    if (has_exponent || number.digit_count > MOST_EXACT_DIGITS)
        return sl_read_double(text, value);
    *value = number.digits / number.divisor;
    return number.end;
}

// Returns where the number ends, or NULL.
static const char *parse_number(const char *text, double *value)
{
    const char *end = parse_unsigned(past_sign(text), value);
    if (!end || !isfinite(*value))
        return NULL;
    if (*text == '-')
        *value = -*value;
    return end;
}

bool sl_parse_numbers(const char *text, int count, double *numbers)
{
    for (int at = 0; at < count; at++) {
        const char *end = parse_number(sl_past_spaces(text), &numbers[at]);
        if (!end)
            return false;
        const char *separator = sl_past_spaces(end);
        const char expected = at < count - 1 ? ',' : '\0';
        if (*separator != expected)
            return false;
        text = separator + 1;
    }
    return true;
}
