// 10^N is 5^N times 2^N. The fives are multiplied in with twice a double's precision, the result is rounded once, and
// the twos then change only its exponent.
#include "level/decimal.h"

#include <float.h>
#include <math.h>

enum {
    STEP = 22,                // 5^22 is the highest power of five that a double holds exactly
    FIRST_POWER = -16 * STEP, // in the table below
    LAST_EXACT_POWER = 23,    // up to here nothing is lost on the way, so even a tie is rounded rightly
    LEAST_EXPONENT = -340,    // below this, any digits come to 0
    GREATEST_EXPONENT = 308   // above this, any digits are too large
};

// Far more than all the steps together can lose, as a share of the number.
static const double ERROR_BOUND = 0x1p-90;

// A "double-double": the number is the sum of the two, and `low` is what `high` had no room for.
typedef struct wide {
    double high, low;
} wide;

// Every STEPth power of five from FIRST_POWER on. `high` is the double nearest to it, and `low` to what remains.
static const wide LARGE_POWERS[] = {
    {.high = 0x1.9a8542268de6ap-818, .low = -0x1.05fedb15081b4p-874}, // 5^-352
    {.high = 0x1.b2a7d0c4970bcp-767, .low = -0x1.439471492965bp-821}, // 5^-330
    {.high = 0x1.cc359e067a349p-716, .low = -0x1.1048236dbc6b4p-770}, // 5^-308
    {.high = 0x1.e74404f3daadbp-665, .low = -0x1.baca5e56c543ap-719}, // 5^-286
    {.high = 0x1.01f4d0ff10390p-613, .low = -0x1.c60c66672d0d9p-670}, // 5^-264
    {.high = 0x1.111f32f2f4bc0p-562, .low = 0x1.2d6d8406c9524p-617},  // 5^-242
    {.high = 0x1.212dd4de70913p-511, .low = 0x1.3cffc34b2177cp-568},  // 5^-220
    {.high = 0x1.322e220a5b17ep-460, .low = 0x1.e2ba8dee8a96ap-514},  // 5^-198
    {.high = 0x1.442e4fb671960p-409, .low = 0x1.7dc56d0072d28p-467},  // 5^-176
    {.high = 0x1.573d68f903ea2p-358, .low = 0x1.4f066ea92f3f3p-413},  // 5^-154
    {.high = 0x1.6b6b5b5155ff0p-307, .low = 0x1.701b033324265p-363},  // 5^-132
    {.high = 0x1.80c903f7379f2p-256, .low = -0x1.630dd09ebce84p-310}, // 5^-110
    {.high = 0x1.97683df2f268dp-205, .low = 0x1.e52795a0501d7p-259},  // 5^-88
    {.high = 0x1.af5bf109550f2p-154, .low = 0x1.775b0ed81dcc7p-209},  // 5^-66
    {.high = 0x1.c8b8218854567p-103, .low = 0x1.82c65c4d3edbcp-157},  // 5^-44
    {.high = 0x1.e392010175ee6p-52, .low = -0x1.a7566d9cba769p-106},  // 5^-22
    {.high = 0x1.0000000000000p+0, .low = 0},                         // 5^0
    {.high = 0x1.0f0cf064dd592p+51, .low = 0},                        // 5^22
    {.high = 0x1.1efc659cf7d4cp+102, .low = -0x1.c80dbeffee2f0p+48},  // 5^44
    {.high = 0x1.2fdbb0e39fb47p+153, .low = 0x1.2b4bbac5f871ep+99},   // 5^66
    {.high = 0x1.41b8ebe2ef1c7p+204, .low = 0x1.d6696361ae3dbp+149},  // 5^88
    {.high = 0x1.54a3047c694fep+255, .low = -0x1.2142b4b90fa66p+200}, // 5^110
    {.high = 0x1.68a9c942f3ba3p+306, .low = 0x1.dca6eaf916631p+249},  // 5^132
    {.high = 0x1.7dddf6b095ff1p+357, .low = -0x1.fc5504aaf0053p+302}, // 5^154
    {.high = 0x1.945145230b378p+408, .low = -0x1.b20a11c22bf0cp+351}, // 5^176
    {.high = 0x1.ac1677aad4ab1p+459, .low = -0x1.0e758e1ddc273p+404}, // 5^198
    {.high = 0x1.c5416bb92e3e6p+510, .low = 0x1.d172257324208p+452},  // 5^220
    {.high = 0x1.dfe729b9ff153p+561, .low = -0x1.b89101da59888p+507}, // 5^242
    {.high = 0x1.fc1df6a7a61bbp+612, .low = -0x1.94096e39963e3p+558}, // 5^264
    {.high = 0x1.0cfeb353a97dbp+664, .low = -0x1.3fb6127154333p+609}, // 5^286
    {.high = 0x1.1ccf385ebc8a0p+715, .low = -0x1.c2a3c3d855605p+658}, // 5^308
};

static double small_power_of_five(int exponent)
{
    static const double POWERS[STEP] = {1,
                                        5,
                                        25,
                                        125,
                                        625,
                                        3125,
                                        15625,
                                        78125,
                                        390625,
                                        1953125,
                                        9765625,
                                        48828125,
                                        244140625,
                                        1220703125,
                                        6103515625,
                                        30517578125,
                                        152587890625,
                                        762939453125,
                                        3814697265625,
                                        19073486328125,
                                        95367431640625,
                                        476837158203125};
    return POWERS[exponent];
}

// fma rounds only once, so it gives exactly what rounding the product has lost.
static wide exact_product(double a, double b)
{
    const double high = a * b;
    return (wide){.high = high, .low = fma(a, b, -high)};
}

static wide multiply(wide a, wide b)
{
    wide product = exact_product(a.high, b.high);
    product.low += a.high * b.low + a.low * b.high;
    return product;
}

static wide times_power_of_five(double digits, int exponent)
{
    const int above_first = exponent - FIRST_POWER;
    const wide partial = exact_product(digits, small_power_of_five(above_first % STEP));
    return multiply(partial, LARGE_POWERS[above_first / STEP]);
}

// Below DBL_MIN, doubles are evenly spaced, and so hold fewer digits. Adding that much to a number first makes it round
// at the same place. This gives what to add before the twos are multiplied in, or 0 for a number that is not so small.
static double subnormal_offset(wide number, int exponent)
{
    if (exponent > DBL_MIN_10_EXP)
        return 0;
    const double least_normal = ldexp(DBL_MIN, -exponent);
    return number.high < least_normal ? least_normal : 0;
}

bool sl_scale_by_power_of_ten(double digits, int exponent, double *value)
{
    if (digits == 0 || exponent < LEAST_EXPONENT) {
        *value = 0;
        return true;
    }
    if (exponent > GREATEST_EXPONENT)
        return false;

    const wide number = times_power_of_five(digits, exponent);
    const double offset = subnormal_offset(number, exponent);
    const double high = offset + number.high;
    const double lost_to_offset = number.high - (high - offset);
    const double low = number.low + lost_to_offset;

    // The rounding is right if it comes out the same wherever within the error the true number lies.
    const bool is_exact = exponent >= 0 && exponent <= LAST_EXACT_POWER;
    const double error = is_exact ? 0 : high * ERROR_BOUND;
    const double rounded = high + (low - error);
    if (rounded != high + (low + error))
        return false;
    *value = ldexp(rounded - offset, exponent);
    return true;
}
