// Several pixels as one value, with one pixel in each "lane". Code that is written over these types is compiled once
// for each instruction set, with SL_LANES set to its width, and gives the same bits at every width.
//
// Arithmetic uses C's own operators, and a plain number in an expression stands for that number in every lane.
// Comparing and choosing use the functions below, to which a plain number must be given through sl_all_floats or
// sl_all_ints. Of the macros, only SL_LANES is public.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifndef SL_LANES
#define SL_LANES 1
#endif

#if SL_LANES == 1 // plain scalars, because GCC 12 miscompiles vectors of one lane
#define SL_VECTOR
#define SL_AS(value, type) ((type)(value))
#else
#define SL_VECTOR __attribute__((vector_size(SL_LANES * 4)))
#define SL_AS __builtin_convertvector
#endif

typedef float sl_floats SL_VECTOR;
typedef int32_t sl_ints SL_VECTOR;
typedef uint32_t sl_colors SL_VECTOR;
typedef uint16_t sl_halves __attribute__((vector_size(SL_LANES * 4))); // two to a lane

// The result of a comparison: true or false for each lane. Combine masks with & and |.
#if SL_LANES == 16
typedef uint16_t sl_mask;
#else
typedef sl_ints sl_mask;
#endif

// Every comparison with NaN is false.
static inline sl_mask sl_above(sl_floats a, sl_floats b);
static inline sl_mask sl_at_least(sl_floats a, sl_floats b);
static inline sl_mask sl_equal(sl_floats a, sl_floats b);
static inline sl_mask sl_ints_above(sl_ints a, sl_ints b);

// Whether any lane is true.
static inline bool sl_any(sl_mask lanes);

// `where ? then : otherwise`, lane by lane.
static inline sl_ints sl_choose(sl_mask where, sl_ints then, sl_ints otherwise);
static inline sl_floats sl_choose_floats(sl_mask where, sl_floats then, sl_floats otherwise);

// The lesser and the greater. Both give `b` if either is NaN.
static inline sl_floats sl_least(sl_floats a, sl_floats b);
static inline sl_floats sl_most(sl_floats a, sl_floats b);

// `table[index]`, lane by lane. Every lane's index must be valid.
static inline sl_colors sl_gather(const uint32_t *table, sl_ints index);

// The same number in every lane.
static inline sl_floats sl_all_floats(float value)
{
    return value - (sl_floats){0}; // subtracting zero keeps the sign of -0, which adding would lose
}

static inline sl_ints sl_all_ints(int32_t value)
{
    return value + (sl_ints){0};
}

static inline sl_floats sl_to_floats(sl_ints value)
{
    return SL_AS(value, sl_floats);
}

// Rounds toward zero. Clamp first, because processors disagree on what is out of range.
static inline sl_ints sl_to_ints(sl_floats value)
{
    return SL_AS(value, sl_ints);
}

// NaN gives `low`.
static inline sl_floats sl_clamp_floats(sl_floats value, sl_floats low, sl_floats high)
{
    return sl_least(sl_most(value, low), high);
}

#include "sightline/intrinsics.h"
