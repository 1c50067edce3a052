// Translucent surfaces are added up from front to back, into a veil that is laid over the opaque picture at the end:
//
//     color += clear * alpha * the surface's colour
//     clear -= clear * alpha
//
// That is the same as blending from back to front, but once a pixel's veil is thick, all that is behind can be skipped.
//
// It is a part of kernel.c, and comes after shade_run.h.
#pragma once

#include "render/color.h"
#include "render/run.h"

// A channel has eight bits after the point, and `clear` runs from 0 to 65535.
typedef struct veil {
    sl_halves red_and_blue;
    sl_halves clear_and_green;
} veil;

// Less than this shows under one step of a colour.
enum { LEAST_CLEAR = 256 };

SL_INLINE veil no_veil(void)
{
    return (veil){.clear_and_green = (sl_halves)all_colors(0xFFFF0000)};
}

SL_INLINE sl_colors clearness(const veil *so_far)
{
    return (sl_colors)so_far->clear_and_green >> 16;
}

SL_INLINE sl_mask is_see_through(const veil *so_far)
{
    return sl_ints_above((sl_ints)clearness(so_far), sl_all_ints(LEAST_CLEAR - 1));
}

// `weight` is in the lower half of its lane.
SL_INLINE void add_color(veil *so_far, sl_colors color, sl_colors weight)
{
    const sl_halves in_both_halves = (sl_halves)(weight | weight << 16);
    so_far->red_and_blue += sl_multiply_high((sl_halves)color << 8, in_both_halves);
    so_far->clear_and_green += sl_multiply_high((sl_halves)(color & 0xFF00), in_both_halves);
}

// Puts a colour, which has its alpha, behind the veil.
SL_INLINE void thicken(veil *so_far, sl_colors color)
{
    const sl_colors alpha = choose_colors(is_see_through(so_far), color >> 24, all_colors(0));
    const sl_colors weight = (sl_colors)sl_multiply_high((sl_halves)clearness(so_far), (sl_halves)(alpha | alpha << 8));
    add_color(so_far, color, weight);
    so_far->clear_and_green -= (sl_halves)(weight << 16);
}

// The result's alpha is not used.
SL_INLINE sl_colors seen_through(veil whole, sl_colors behind)
{
    add_color(&whole, behind, clearness(&whole));
    return (sl_colors)((whole.red_and_blue + 128) >> 8 | ((whole.clear_and_green + 128) & 0xFF00));
}

// Shading a layer ----------------------------------------------------------------------------------------------------

// Some patches of one layer.
typedef struct layer_run {
    size_t count;
    sl_floats xs[LONGEST_RUN], ys[LONGEST_RUN];
    sl_floats nearness[LONGEST_RUN]; // NaN where the layer does not show
    sl_ints texel_indices[LONGEST_RUN], full_indices[LONGEST_RUN], normals[LONGEST_RUN];
    sl_colors colors[LONGEST_RUN];
    uint16_t indices[LONGEST_RUN]; // in the bin
} layer_run;

SL_INLINE void add_to_run(const screen_bin *bin, const draw_state *state, const patch *at, size_t index, layer_run *to)
{
    const texel_lookup texel = look_up_texel(&state->sampler, at);
    const sl_mask shows = is_before_opaque(bin, &state->sampler, at, index);
    const size_t last = to->count++;
    to->indices[last] = (uint16_t)index;
    to->xs[last] = at->x;
    to->ys[last] = at->y;
    to->nearness[last] = sl_choose_floats(shows, at->nearness, sl_all_floats(NAN));
    to->texel_indices[last] = texel.shown_index;
    to->colors[last] = tint_at(&state->brush, &state->sampler, at, &texel);
    if (state->sampler.mipmapped)
        to->full_indices[last] = texel.full_index;
    if (state->is_lit)
        to->normals[last] = packed_normal_at(&state->brush, at);
}

SL_NOINLINE void shade_layer(screen_bin *bin, const layer *from, layer_run *patches)
{
    sl_ints owners[LONGEST_RUN];
    for (size_t at = 0; at < patches->count; at++)
        owners[at] = sl_all_ints(from->owner);
    const patch_run run = {
        .count = (int)patches->count,
        .xs = patches->xs,
        .ys = patches->ys,
        .nearness = patches->nearness,
        .texel_indices = patches->texel_indices,
        .normals = patches->normals,
        .colors = patches->colors,
        .owners = owners,
    };
    shade_translucent(bin, &run, from->paint.mipmapped ? patches->full_indices : NULL);
}

SL_INLINE sl_mask has_alpha(sl_colors color)
{
    return sl_ints_above((sl_ints)(color >> 24), sl_all_ints(0));
}
