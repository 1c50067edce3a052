// The debug views that work on a bin's pixels: wireframe, depth and overdraw.
//
// It is a part of kernel.c, and comes after rasterize.h and shade_run.h.
#pragma once

#include "render/bin.h"
#include "sightline/shader.h"

// A pixel is on an edge if that edge's function is less than what one pixel inward adds to it.
SL_INLINE void draw_wireframe_patch(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    const sl_color line_color = 0x7CFFB0;
    const sl_color quarter_of_tint = state->brush.tint >> 2 & 0x3F3F3F;
    const sl_quad *quad = state->sampler.quad;
    const int column = (int)index % BIN_COLUMNS;
    const int row = (int)index / BIN_COLUMNS;
    const edge_values edges = edges_at_patch(quad, column * PATCH_WIDTH, row * PATCH_HEIGHT);

    sl_colors color = all_colors(quarter_of_tint);
    for (int edge = 0; edge < 4; edge++) {
        const int32_t one_pixel = sl_max(abs(quad->per_x[edge]), abs(quad->per_y[edge]));
        const sl_mask on_edge = sl_ints_above(sl_all_ints(one_pixel), edges.of_edge[edge]);
        color = choose_colors(on_edge, all_colors(line_color), color);
    }
    cover_with(bin, state, at, index, color);
}

static void visit_for_wireframe(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (!accept_quad(bin, surface, quad))
        return;
    paint coat;
    find_paint(bin->frame, surface, quad, &coat);
    const draw_state state = {.sampler = full_sampler(&bin->walk, quad), .brush.tint = coat.tint};
    for_each_visible_patch(bin, quad, &state, draw_wireframe_patch);
}

static void draw_wireframe_view(screen_bin *bin)
{
    memset(bin->colors, 0, sizeof bin->colors);
    sl_walk_scene(&bin->walk, SL_PASS_OPAQUE, visit_for_wireframe);
}

// The wireframe's pass leaves the depths that are wanted here.
static void draw_depth_view(screen_bin *bin)
{
    const float half_white_depth = 24;
    draw_wireframe_view(bin);
    for (int index = 0; index < BIN_PATCHES; index++) {
        const sl_floats depth = SL_DEPTH_OF(bin->walk.view, bin->nearness[index]);
        const sl_floats grey = 255 * half_white_depth / (half_white_depth + depth);
        const sl_mask shown = shows_surface(bin->nearness[index]);
        bin->colors[index] = choose_colors(shown, sl_pack(grey, grey, grey), all_colors(0));
    }
}

// Here a pixel's colour is a count. The cover test still runs, so that the walk stops as it does for a picture.
SL_INLINE void count_overdraw(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    const sl_colors count = bin->colors[index];
    cover_with(bin, state, at, index, count);
    bin->colors[index] = choose_colors(is_inside(at), count + 1, count);
}

static void visit_for_overdraw(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (!accept_quad(bin, surface, quad))
        return;
    const draw_state state = {.sampler = full_sampler(&bin->walk, quad)};
    for_each_patch(bin, quad, &state, count_overdraw);
}

static void draw_overdraw_view(screen_bin *bin)
{
    static const sl_color BY_COUNT[] = {
        0x000000, 0x1B3C8C, 0x1E9E6A, 0xC8D838, 0xF5A623, 0xEE6A22, 0xD8283C, 0xE070C0, 0xFFFFFF,
    };
    const int most = SL_LENGTH(BY_COUNT) - 1;
    memset(bin->colors, 0, sizeof bin->colors);
    sl_walk_scene(&bin->walk, SL_PASS_ALL, visit_for_overdraw);
    for (int index = 0; index < BIN_PATCHES; index++) {
        const sl_floats count = sl_to_floats((sl_ints)bin->colors[index]);
        bin->colors[index] = sl_gather(BY_COUNT, sl_to_ints(clamp_lanes(count, 0, (float)most)));
    }
}
