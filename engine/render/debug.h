// The debug views that work on a bin's pixels.
#pragma once

#include "render/bin.h"

// An edge function grows by about its larger step for each pixel inward.
SL_INLINE void trace_edges(bin *b, const brush *with, const patch *at, size_t index)
{
    const sl_quad *quad = with->from.quad;
    const edges e = edges_at(quad, (int)index % COLUMNS * PATCH_WIDTH, (int)index / COLUMNS * PATCH_HEIGHT);
    sl_colors color = all_colors(with->paint.flat >> 2 & 0x3F3F3F);
    for (int side = 0; side < 4; side++) {
        const int32_t pixel = sl_max(abs(quad->per_x[side]), abs(quad->per_y[side]));
        color = choose_colors(sl_ints_above(sl_all_ints(pixel), e.at[side]), all_colors(0x7CFFB0), color);
    }
    contest_patch(b, with, at, index, color);
}

SL_INLINE void count_overdraw(bin *b, const brush *with, const patch *at, size_t index)
{
    contest_patch(b, with, at, index, b->colors[index]);
    b->colors[index] = choose_colors(is_inside(at), b->colors[index] + 1, b->colors[index]);
}

static void cover_debug(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    if (!admit(b, quad))
        return;
    if (b->frame->options.show == SL_SHOW_OVERDRAW)
        sweep(b, quad, (paint){0}, ANY_DEPTH, count_overdraw);
    else
        sweep(b, quad, paint_of(b->frame, &quad->surface), ANY_TEXTURE, trace_edges);
}

static void draw_debug(bin *b)
{
    static const sl_color heat[] = {0, 0x1B3C8C, 0x1E9E6A, 0xC8D838, 0xF5A623, 0xEE6A22, 0xD8283C, 0xE070C0, 0xFFFFFF};
    const sl_show show = b->frame->options.show;
    memset(b->colors, 0, sizeof b->colors);
    sl_walk_scene(&b->walk, show == SL_SHOW_OVERDRAW ? SL_PASS_ALL : SL_PASS_OPAQUE, cover_debug);
    for (int index = 0; index < PATCHES && show != SL_SHOW_WIREFRAME; index++) {
        const sl_floats grey = 255 * 24 / (24 + SL_DEPTH(b->walk.view, b->nearness[index]));
        const sl_colors depth = choose_colors(is_drawn(b->nearness[index]), sl_pack(grey, grey, grey), all_colors(0));
        const sl_ints count = sl_to_ints(between(sl_to_floats((sl_ints)b->colors[index]), 0, 8));
        b->colors[index] = show == SL_SHOW_OVERDRAW ? sl_gather(heat, count) : depth;
    }
}
