// Parses decimal numbers, to the nearest double and whatever the locale.
#include "base/text.h"
#include "platform/system.h"
#include "sightline/reader.h"

#include <math.h>

// A double holds any whole number of so many digits exactly.
enum { MOST_EXACT_DIGITS = 15 };

// A number without its exponent. 12.5 is 125 over 10, and -3 is 3 over -1.
typedef struct decimal {
    double digits;
    double divisor;
    int digit_count;
    const char *end;
} decimal;

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static void take_digit(decimal *number)
{
    number->digits = number->digits * 10 + (*number->end - '0');
    number->digit_count++;
    number->end++;
}

static decimal scan_decimal(const char *text)
{
    decimal number = {.divisor = *text == '-' ? -1 : 1, .end = text};
    if (*text == '-' || *text == '+')
        number.end++;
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

// Returns where the number ends, or NULL.
static const char *parse_number(const char *text, double *value)
{
    const decimal number = scan_decimal(text);
    if (number.digit_count == 0)
        return NULL;

    // Where the digits and the divisor are both exact, dividing rounds rightly, and is much the quicker way.
    const bool has_exponent = *number.end == 'e' || *number.end == 'E';
    if (number.digit_count <= MOST_EXACT_DIGITS && !has_exponent) {
        *value = number.digits / number.divisor;
        return number.end;
    }
    const char *end = sl_read_double(text, value);
    return end && isfinite(*value) ? end : NULL;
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
