// Parses decimal numbers, to the nearest double and whatever the locale.
#pragma once

#include <stdbool.h>

// sl_parse_numbers, which also adds to `far_exponents` for each short number whose exponent is beyond 22 either way.
// For their size those take much the longest, so the loader counts them.
bool sl_parse_and_count_numbers(const char *text, int count, double *numbers, int *far_exponents);
