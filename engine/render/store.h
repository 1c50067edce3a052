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

// Before anything else may look at the pixels.
SL_INLINE void finish_stores(void)
{
#ifdef SL_X86
    _mm_sfence();
#endif
}

// The patches from `from` on become `width` pixels of so many rows.
SL_INLINE void store_patches(const sl_colors *from, sl_color *to, int64_t stride, int width, int height,
                             bool past_cache)
{
    sl_colors rows[PATCH_HEIGHT];
    for (int n = 0; n < PATCH_HEIGHT; n++)
        rows[n] = from[n] | 0xFF000000;
    into_rows(rows);
    for (int n = 0; n < PATCH_HEIGHT && n < height; n++) {
#ifdef SL_X86
        if (past_cache)
            SL_X86(stream_ps)((float *)(to + n * stride), (sl_floats)rows[n]);
        else
#endif
            memcpy(to + n * stride, &(sl_colors[]){rows[n]}, (size_t)width * sizeof *to);
    }
    (void)past_cache;
}

// One row of patches. A large frame would only push the scene out of the cache, so if they can, its pixels go past it.
SL_INLINE void store_row(const bin *b, int row)
{
    const sl_image target = b->frame->target;
    const sl_rect pixels = b->walk.pixels;
    const sl_colors *from = &b->colors[row * COLUMNS];
    sl_color *to = sl_image_row(target, pixels.y + row * PATCH_HEIGHT) + pixels.x;
    const int height = pixels.height - row * PATCH_HEIGHT;
    const bool aligned = (uintptr_t)to % sizeof *from == 0 && target.stride % SL_LANES == 0;
    int left = pixels.width;
    if (aligned && height >= PATCH_HEIGHT && target.width * target.height > 1 << 20)
        for (; left >= SL_LANES; left -= SL_LANES, from += PATCH_HEIGHT, to += SL_LANES)
            store_patches(from, to, target.stride, SL_LANES, PATCH_HEIGHT, true);
    for (; left >= SL_LANES; left -= SL_LANES, from += PATCH_HEIGHT, to += SL_LANES)
        store_patches(from, to, target.stride, SL_LANES, height, false);
    if (left > 0)
        store_patches(from, to, target.stride, left, height, false);
}

static void store(const bin *b)
{
    for (int row = 0; row * PATCH_HEIGHT < b->walk.pixels.height; row++)
        store_row(b, row);
}
