// Several pixels as one value. Code written over these types is compiled once for each instruction set, with SL_LANES
// set to its width, and gives the same bits at every width. Arithmetic uses C's operators; the rest is below.
// Of the macros, only SL_LANES is public.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifndef SL_LANES
#define SL_LANES 1
#endif

#if SL_LANES > 1 && defined(__SSE2__)
#include <immintrin.h>
#if SL_LANES == 16
#define SL_X86(operation) _mm512_##operation
#elif SL_LANES == 8
#define SL_X86(operation) _mm256_##operation
#else
#define SL_X86(operation) _mm_##operation
#endif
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

// The result of a comparison. Combine masks with & and |.
#if SL_LANES == 16
typedef __mmask16 sl_mask;
#define SL_COMPARE(portable, avx512) (avx512)
#else
typedef sl_ints sl_mask;
#define SL_COMPARE(portable, avx512) (portable)
#endif

static inline sl_floats sl_all_floats(float value)
{
    return value - (sl_floats){0};
}

static inline sl_ints sl_all_ints(int32_t value)
{
    return value + (sl_ints){0};
}

static inline sl_floats sl_to_floats(sl_ints value)
{
    return SL_AS(value, sl_floats);
}

// Clamp first: processors disagree on what is out of range.
static inline sl_ints sl_to_ints(sl_floats value)
{
    return SL_AS(value, sl_ints);
}

static inline sl_mask sl_above(sl_floats a, sl_floats b)
{
    return SL_COMPARE(a > b, _mm512_cmp_ps_mask(a, b, _CMP_GT_OQ));
}

static inline sl_mask sl_at_least(sl_floats a, sl_floats b)
{
    return SL_COMPARE(a >= b, _mm512_cmp_ps_mask(a, b, _CMP_GE_OQ));
}

static inline sl_mask sl_equal(sl_floats a, sl_floats b)
{
    return SL_COMPARE(a == b, _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ));
}

static inline sl_mask sl_ints_above(sl_ints a, sl_ints b)
{
    return SL_COMPARE(a > b, _mm512_cmpgt_epi32_mask((__m512i)a, (__m512i)b));
}

static inline bool sl_any(sl_mask lanes)
{
#if SL_LANES == 16 || SL_LANES == 1
    return lanes != 0;
#elif defined(SL_X86)
    return SL_X86(movemask_ps)((sl_floats)lanes) != 0;
#else
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
#endif
}

static inline sl_ints sl_choose(sl_mask where, sl_ints then, sl_ints otherwise)
{
#if SL_LANES == 16
    return (sl_ints)_mm512_mask_blend_epi32(where, (__m512i)otherwise, (__m512i)then);
#elif SL_LANES == 8
    return (sl_ints)_mm256_blendv_ps((__m256)otherwise, (__m256)then, (__m256)where);
#elif SL_LANES == 4
    return (where & then) | (~where & otherwise);
#else
    return where ? then : otherwise;
#endif
}

static inline sl_floats sl_choose_floats(sl_mask where, sl_floats then, sl_floats otherwise)
{
#if SL_LANES == 1
    return where ? then : otherwise;
#else
    return (sl_floats)sl_choose(where, (sl_ints)then, (sl_ints)otherwise);
#endif
}

// Both give `b` for NaN.
static inline sl_floats sl_least(sl_floats a, sl_floats b)
{
#ifdef SL_X86
    return SL_X86(min_ps)(a, b);
#else
    return sl_choose_floats(sl_above(b, a), a, b);
#endif
}

static inline sl_floats sl_most(sl_floats a, sl_floats b)
{
#ifdef SL_X86
    return SL_X86(max_ps)(a, b);
#else
    return sl_choose_floats(sl_above(a, b), a, b);
#endif
}

// NaN gives `low`.
static inline sl_floats sl_clamp_floats(sl_floats value, sl_floats low, sl_floats high)
{
    return sl_least(sl_most(value, low), high);
}

// Every lane's index must be valid.
static inline sl_colors sl_gather(const uint32_t *table, sl_ints index)
{
#if SL_LANES == 16
#pragma GCC diagnostic push // without optimisation, GCC's own macro converts a sign
#pragma GCC diagnostic ignored "-Wsign-conversion"
    return (sl_colors)_mm512_i32gather_epi32((__m512i)index, table, 4);
#pragma GCC diagnostic pop
#elif SL_LANES == 8
    return (sl_colors)_mm256_i32gather_epi32((const int *)table, (__m256i)index, 4);
#elif SL_LANES == 4
    return (sl_colors){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
#else
    return table[index];
#endif
}
