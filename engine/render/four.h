// Four numbers as one value: the corners or edges of a face, or the terms of a plane.
#pragma once

#include <stdint.h>

#define SL_INLINE static inline __attribute__((always_inline))

// Aligned as their parts are, so that a struct that holds them is laid out alike for every instruction set.
typedef double sl_four __attribute__((vector_size(32), aligned(8)));
typedef int64_t sl_four_bits __attribute__((vector_size(32), aligned(8)));
typedef float sl_four_floats __attribute__((vector_size(16), aligned(4)));
typedef int32_t sl_four_ints __attribute__((vector_size(16), aligned(4)));

// Macros, because a function that took or gave four doubles would be called differently with and without AVX.
#define SL_NEXT(type, v) ((type){(v)[1], (v)[2], (v)[3], (v)[0]})
#define SL_ABSOLUTE(v) ((sl_four)((sl_four_bits)(v)&INT64_MAX))
#define SL_CONVERT(type, v) __builtin_convertvector(v, type)

// A bit for each that is negative.
SL_INLINE unsigned sl_signs(sl_four_ints v)
{
#ifdef __SSE__
    return (unsigned)__builtin_ia32_movmskps((sl_four_floats)v);
#else
    return (unsigned)((v[0] < 0) | (v[1] < 0) << 1 | (v[2] < 0) << 2 | (v[3] < 0) << 3);
#endif
}

// Of the top bits of four doubles.
#define SL_ANY_SIGN(bits) (((bits)[0] | (bits)[1] | (bits)[2] | (bits)[3]) < 0)
