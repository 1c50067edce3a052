// Copies a finished bin into the target.
#pragma once

#include "render/bin.h"

// One row of pixels out of patches that lie side by side.
SL_INLINE sl_colors row_of(const sl_colors patches[PATCH_HEIGHT], int row)
{
#if SL_LANES == 16
    const __m512i *p = (const __m512i *)patches;
    const __m512i a = row < 2 ? _mm512_shuffle_i32x4(p[0], p[1], 0x44) : _mm512_shuffle_i32x4(p[0], p[1], 0xEE);
    const __m512i b = row < 2 ? _mm512_shuffle_i32x4(p[2], p[3], 0x44) : _mm512_shuffle_i32x4(p[2], p[3], 0xEE);
    return (sl_colors)(row % 2 ? _mm512_shuffle_i32x4(a, b, 0xDD) : _mm512_shuffle_i32x4(a, b, 0x88));
#elif SL_LANES == 8
    const __m256i *p = (const __m256i *)patches;
    return (sl_colors)(row ? _mm256_permute2x128_si256(p[0], p[1], 0x31) : _mm256_permute2x128_si256(p[0], p[1], 0x20));
#else
    return patches[row];
#endif
}

// Before anything else may look at the pixels.
SL_INLINE void finish_stores(void)
{
#ifdef SL_X86
    _mm_sfence();
#endif
}

// One row of patches. A large frame would only push the scene out of the cache, so if they can, its pixels go past it.
SL_INLINE void store_row(const bin *b, int row)
{
    const sl_image target = b->frame->target;
    const int width = b->walk.pixels.width, height = sl_min(b->walk.pixels.height - row * PATCH_HEIGHT, PATCH_HEIGHT);
    const sl_colors *from = &b->colors[row * COLUMNS];
    sl_color *to = sl_image_row(target, b->walk.pixels.y + row * PATCH_HEIGHT) + b->walk.pixels.x;
    int x = 0;
#ifdef SL_X86
    const bool aligned = (uintptr_t)to % sizeof *from == 0 && target.stride % SL_LANES == 0;
    if (aligned && height == PATCH_HEIGHT && target.width * target.height > 1 << 20)
        for (; x + SL_LANES <= width; x += SL_LANES, from += PATCH_HEIGHT)
            for (int y = 0; y < PATCH_HEIGHT; y++)
                SL_X86(stream_ps)((float *)&to[y * target.stride + x], (sl_floats)(row_of(from, y) | 0xFF000000));
#endif
    for (; x + SL_LANES <= width; x += SL_LANES, from += PATCH_HEIGHT)
        for (int y = 0; y < PATCH_HEIGHT && y < height; y++)
            memcpy(&to[y * target.stride + x], (sl_colors[]){row_of(from, y) | 0xFF000000}, sizeof *from);
    for (; x < width; x++)
        for (int y = 0; y < height; y++)
            to[y * target.stride + x] = *color_at(b, x, row * PATCH_HEIGHT + y) | 0xFF000000;
}

static void store(const bin *b)
{
    for (int row = 0; row * PATCH_HEIGHT < b->walk.pixels.height; row++)
        store_row(b, row);
}
