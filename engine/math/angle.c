// Sine and cosine. libm's may differ in the last bit from one processor to another, and pictures must not.
#include "sightline/math.h"

static const double PI = 3.14159265358979323846;

// Up to a quarter turn, the terms after x^23 are too small to count.
enum { LAST_POWER = 23 };

// The angle from -90 to 90 that has the same sine. In degrees, finding it is exact.
static double fold_to_quarter_turn(double degrees)
{
    const double within_half_turn = remainder(degrees, 360);
    if (fabs(within_half_turn) > 90)
        return copysign(180, within_half_turn) - within_half_turn;
    return within_half_turn;
}

// x - x^3/3! + x^5/5! - ..., summed from its small end.
static double taylor_sine(double x)
{
    double sum = 1;
    for (int power = LAST_POWER; power > 1; power -= 2)
        sum = 1 - sum * x * x / ((power - 1) * power);
    return x * sum;
}

double sl_sin(double degrees)
{
    const double folded = fold_to_quarter_turn(degrees);
    if (fabs(folded) == 90) // so that a quarter turn is exact
        return folded / 90;
    return taylor_sine(folded * (PI / 180));
}

double sl_cos(double degrees)
{
    return sl_sin(90 - degrees);
}
