// Copies a finished bin into the target.
#pragma once

#include "render/bin.h"

// Patches that lie side by side become their rows of pixels.
// NOLINTNEXTLINE(readability-non-const-parameter): only the wider builds have anything to change
SL_INLINE void into_rows(sl_colors p[PATCH_HEIGHT])
{
#if SL_LANES == 16
    const __m512i a = _mm512_shuffle_i32x4((__m512i)p[0], (__m512i)p[1], 0x44),
                  b = _mm512_shuffle_i32x4((__m512i)p[2], (__m512i)p[3], 0x44);
    const __m512i c = _mm512_shuffle_i32x4((__m512i)p[0], (__m512i)p[1], 0xEE),
                  d = _mm512_shuffle_i32x4((__m512i)p[2], (__m512i)p[3], 0xEE);
    p[0] = (sl_colors)_mm512_shuffle_i32x4(a, b, 0x88);
    p[1] = (sl_colors)_mm512_shuffle_i32x4(a, b, 0xDD);
    p[2] = (sl_colors)_mm512_shuffle_i32x4(c, d, 0x88);
    p[3] = (sl_colors)_mm512_shuffle_i32x4(c, d, 0xDD);
#elif SL_LANES == 8
    const __m256i left = (__m256i)p[0], right = (__m256i)p[1];
    p[0] = (sl_colors)_mm256_permute2x128_si256(left, right, 0x20);
    p[1] = (sl_colors)_mm256_permute2x128_si256(left, right, 0x31);
#else
    (void)p;
#endif
}

// A large frame would only push the scene out of the cache, so where the processor can, its pixels go past it.
SL_INLINE void store_lanes(sl_color *out, sl_colors lanes, bool large)
{
#ifdef SL_X86
    if (large && (uintptr_t)out % sizeof lanes == 0) {
        SL_X86(stream_ps)((float *)out, (sl_floats)lanes);
        return;
    }
#endif
    (void)large;
    memcpy(out, &lanes, sizeof lanes);
}

// Before anything else may look at the pixels.
SL_INLINE void finish_stores(void)
{
#ifdef SL_X86
    _mm_sfence();
#endif
}

// One row of patches.
SL_INLINE void store_row(const bin *b, int row)
{
    const sl_image target = b->frame->target;
    const sl_rect pixels = b->walk.pixels;
    const bool large = target.width * target.height > 1 << 20;
    const int y = row * PATCH_HEIGHT;
    for (int x = 0; x < pixels.width; x += SL_LANES) {
        sl_colors rows[PATCH_HEIGHT];
        for (int n = 0; n < PATCH_HEIGHT; n++)
            rows[n] = b->colors[row * COLUMNS + x / PATCH_WIDTH + n] | 0xFF000000;
        into_rows(rows);
        for (int n = 0; n < PATCH_HEIGHT && y + n < pixels.height; n++) {
            sl_color *out = sl_image_row(target, pixels.y + y + n) + pixels.x + x;
            if (x + SL_LANES <= pixels.width)
                store_lanes(out, rows[n], large);
            else
                memcpy(out, &(sl_colors[]){rows[n]}, (size_t)(pixels.width - x) * sizeof *out);
        }
    }
}

static void store(const bin *b)
{
    for (int row = 0; row * PATCH_HEIGHT < b->walk.pixels.height; row++)
        store_row(b, row);
}
