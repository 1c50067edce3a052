// Parses decimal numbers, to the nearest double and whatever the locale.
#include "base/text.h"
#include "level/decimal.h"
#include "platform/system.h"
#include "sightline/reader.h"

#include <math.h>

// A double holds any whole number of so many digits exactly.
enum { MOST_EXACT_DIGITS = 15 };

// An exponent is read no further than this, which is far beyond any double.
enum { LARGEST_EXPONENT = 100000 };

// A number as it is written, without its sign. 12.5e3 has the digits 125, the divisor 10, and the exponent 2.
typedef struct numeral {
    double digits;
    int digit_count;
    double divisor; // for the decimal point alone
    int exponent;   // for the point and what follows the `e` together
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
        number.exponent--;
    }
    return number;
}

// Returns whether there is one. An `e` with no digits after it is no part of the number.
static bool take_exponent(numeral *number)
{
    if (*number->end != 'e' && *number->end != 'E')
        return false;
    const char *sign = number->end + 1;
    const char *at = past_sign(sign);
    if (!is_digit(*at))
        return false;
    int size = 0;
    for (; is_digit(*at); at++)
        if (size < LARGEST_EXPONENT)
            size = size * 10 + (*at - '0');
    number->exponent += *sign == '-' ? -size : size;
    number->end = at;
    return true;
}

// Takes the quickest way that rounds rightly. Returns where the number ends, or NULL.
static const char *parse_unsigned(const char *text, double *value)
{
    numeral number = scan_digits(text);
    if (number.digit_count == 0)
        return NULL;
    if (number.digit_count > MOST_EXACT_DIGITS)
        return sl_read_double(text, value);
    if (!take_exponent(&number)) {
        *value = number.digits / number.divisor; // both are exact, so this rounds only once
        return number.end;
    }
    if (sl_scale_by_power_of_ten(number.digits, number.exponent, value))
        return number.end;
    return sl_read_double(text, value);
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
