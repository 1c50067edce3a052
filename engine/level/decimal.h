// Turns a whole number and a power of ten into the nearest double. strtod does the same, but takes ten times as long
// over a far exponent, and a file may hold tens of millions of them.
#pragma once

#include <stdbool.h>

// `digits` is a whole number from 0 to below 10^15. Returns false in the rare case that only strtod can tell.
bool sl_scale_by_power_of_ten(double digits, int exponent, double *value);
