// Several pixels as one value. Code written over these types is compiled once for each instruction set, with SL_LANES
// set to its width, and gives the same bits at every width. Arithmetic uses C's operators; the rest is below.
#ifndef SL_LANES_H
#define SL_LANES_H

#include <stdbool.h>
#include <stdint.h>

#ifndef SL_LANES
#define SL_LANES 1
#endif

#if SL_LANES > 1 && defined(__SSE2__)
#include <immintrin.h>
#endif

// The lanes are a patch of pixels, row by row: a squarish one wastes the fewest lanes on small faces.
enum { PATCH_WIDTH = SL_LANES < 4 ? SL_LANES : 4, PATCH_HEIGHT = SL_LANES / PATCH_WIDTH };

#if SL_LANES == 1 // plain scalars, because GCC 12 miscompiles vectors of one lane
#define SL_VECTOR
#else
#define SL_VECTOR __attribute__((vector_size(SL_LANES * 4)))
#endif

typedef float floats SL_VECTOR;
typedef int32_t ints SL_VECTOR;
typedef uint32_t colors SL_VECTOR;
typedef uint16_t halves __attribute__((vector_size(SL_LANES * 4))); // two to a lane

// The result of a comparison. Combine masks with & and |.
#if SL_LANES == 16
typedef __mmask16 mask;
#else
typedef ints mask;
#endif

static inline floats all_floats(float value)
{
    return value - (floats){0};
}

static inline ints all_ints(int32_t value)
{
    return value + (ints){0};
}

static inline ints lane_numbers(void)
{
    static const union {
        int32_t each[16];
        ints lanes;
    } numbers = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
    return numbers.lanes;
}

static inline floats to_floats(ints value)
{
#if SL_LANES == 1
    return (float)value;
#else
    return __builtin_convertvector(value, floats);
#endif
}

// Clamp first: processors disagree on what is out of range.
static inline ints to_ints(floats value)
{
#if SL_LANES == 1
    return (int32_t)value;
#else
    return __builtin_convertvector(value, ints);
#endif
}

#if SL_LANES == 16
static inline mask above(floats a, floats b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_GT_OQ);
}

static inline mask equal(floats a, floats b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ);
}

static inline mask ints_above(ints a, ints b)
{
    return _mm512_cmpgt_epi32_mask((__m512i)a, (__m512i)b);
}
#else
static inline mask above(floats a, floats b)
{
    return a > b;
}

static inline mask equal(floats a, floats b)
{
    return a == b;
}

static inline mask ints_above(ints a, ints b)
{
    return a > b;
}
#endif

static inline bool any(mask lanes)
{
#if SL_LANES == 16 || SL_LANES == 1
    return lanes != 0;
#elif SL_LANES == 8
    return _mm256_movemask_ps((__m256)lanes) != 0;
#elif SL_LANES == 4 && defined(__SSE2__)
    return _mm_movemask_ps((__m128)lanes) != 0;
#else
    return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
#endif
}

static inline ints choose(mask where, ints then, ints otherwise)
{
#if SL_LANES == 16
    return (ints)_mm512_mask_blend_epi32(where, (__m512i)otherwise, (__m512i)then);
#elif SL_LANES == 8
    return (ints)_mm256_blendv_ps((__m256)otherwise, (__m256)then, (__m256)where);
#elif SL_LANES == 4
    return (where & then) | (~where & otherwise);
#else
    return where ? then : otherwise;
#endif
}

static inline floats choose_floats(mask where, floats then, floats otherwise)
{
#if SL_LANES == 1
    return where ? then : otherwise;
#else
    return (floats)choose(where, (ints)then, (ints)otherwise);
#endif
}

// NaN gives `low`.
static inline floats clamp(floats value, floats low, floats high)
{
#if SL_LANES == 16
    return _mm512_min_ps(_mm512_max_ps(value, low), high);
#elif SL_LANES == 8
    return _mm256_min_ps(_mm256_max_ps(value, low), high);
#elif SL_LANES == 4 && defined(__SSE2__)
    return _mm_min_ps(_mm_max_ps(value, low), high);
#else
    const floats raised = choose_floats(above(value, low), value, low);
    return choose_floats(above(high, raised), raised, high);
#endif
}

static inline float least_lane(floats value)
{
    const union {
        floats lanes;
        float each[SL_LANES];
    } all = {value};
    float least = all.each[0];
    for (int lane = 1; lane < SL_LANES; lane++)
        least = all.each[lane] < least ? all.each[lane] : least;
    return least;
}

// Every lane's index must be valid.
static inline colors gather(const uint32_t *table, ints index)
{
#if SL_LANES == 16
    return (colors)_mm512_i32gather_epi32((__m512i)index, table, 4);
#elif SL_LANES == 8
    return (colors)_mm256_i32gather_epi32((const int *)table, (__m256i)index, 4);
#elif SL_LANES == 4
    return (colors){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
#else
    return table[index];
#endif
}

#endif
