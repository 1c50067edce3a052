// Stage 8, blend. Translucent surfaces are sorted at each pixel and blended from back to front, so that even ones that
// cross each other come out right.
//
// A pixel has room for only a few layers. So a round of the walk keeps the farthest few that are in front of what has
// been drawn, and blends them, and rounds go on until one has had room for all.
//
// It is a part of kernel.c, and comes after rasterize.h and shade_run.h.
#pragma once

#include "render/bin.h"
#include "render/color.h"

enum { LAYERS_PER_ROUND = 4 };

// A translucent surface at each pixel of a patch. A pixel that it lacks has infinite nearness and alpha 0.
typedef struct layer {
    depth_key key;
    sl_colors color; // shaded and fogged, with its alpha
} layer;

typedef struct layer_stacks {
    layer far_to_near[LAYERS_PER_ROUND][BIN_PATCHES];
    uint8_t heights[BIN_PATCHES]; // how many of each patch's layers are in use
    bool overflowed;              // whether a layer was left for the next round
} layer_stacks;

SL_INLINE layer choose_layer(sl_mask where, const layer *then, const layer *otherwise)
{
    return (layer){
        .key = choose_key(where, then->key, otherwise->key),
        .color = choose_colors(where, then->color, otherwise->color),
    };
}

SL_INLINE bool is_empty(const layer *candidate)
{
    return !sl_any(sl_above(sl_all_floats(INFINITY), candidate->key.nearness));
}

// An insertion sort in every lane at once. At each height the farther of two stays, and the nearer is carried on up.
SL_INLINE void insert_layer(layer_stacks *stacks, size_t index, layer carried)
{
    const int height = stacks->heights[index];
    for (int at = 0; at < height; at++) {
        const layer present = stacks->far_to_near[at][index];
        const sl_mask carried_is_farther = beats(present.key, carried.key);
        stacks->far_to_near[at][index] = choose_layer(carried_is_farther, &carried, &present);
        carried = choose_layer(carried_is_farther, &present, &carried);
    }
    if (is_empty(&carried))
        return;
    if (height == LAYERS_PER_ROUND) {
        stacks->overflowed = true;
        return;
    }
    stacks->far_to_near[height][index] = carried;
    stacks->heights[index]++;
}

// alpha * opacity / 255, rounded.
SL_INLINE sl_ints apply_opacity(sl_ints alpha, int32_t opacity)
{
    return (sl_ints)sl_divide_by_255((sl_halves)(alpha * opacity));
}

SL_INLINE sl_colors shade_one_patch(const sl_frame *frame, const patch *at, sl_ints texel_index, sl_colors tint)
{
    sl_colors color = tint;
    const patch_run run = {
        .count = 1,
        .xs = &at->x,
        .y = at->y,
        .nearness = &at->nearness,
        .texel_indices = &texel_index,
        .colors = &color,
    };
    shade_run(frame, frame->air, run);
    return color;
}

// The patch function. It shades the pixels at which the quad shows, and keeps them as a layer.
SL_INLINE void add_layer(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    const sl_quad *quad = state->sampler.quad;
    const depth_key key = key_of(quad, at);
    sl_mask shows = beats(key, key_at(bin, index));
    if (!sl_any(shows))
        return;
    const texel_lookup texel = look_up_texel(&state->sampler, at);
    const sl_ints alpha = apply_opacity(texel_alpha(&state->sampler, &texel), quad->surface.tile->appearance.opacity);
    shows &= sl_ints_above(alpha, sl_all_ints(0));
    if (!sl_any(shows))
        return;

    const sl_colors tint = tint_at(&state->tint, &state->sampler, at);
    const sl_colors color = shade_one_patch(bin->frame, at, texel.shown_index, tint);
    const layer shaded = {.key = key, .color = (color & 0xFFFFFF) | (sl_colors)alpha << 24};
    const layer nothing = {.key = {.nearness = sl_all_floats(INFINITY)}};
    insert_layer(bin->layers, index, choose_layer(shows, &shaded, &nothing));
}

static void visit_translucent(void *context, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (is_hidden(bin, quad))
        return;
    add_to_report(bin, quad);
    const draw_state state = {
        .sampler = full_sampler(&bin->walk, quad),
        .tint = tint_of(bin->frame, &quad->surface),
    };
    for_each_visible_patch(bin, quad, &state, add_layer);
}

// The layer also takes its pixels' depth, so that the next round finds only what is in front of it.
SL_INLINE void blend_layer(screen_bin *bin, size_t index, const layer *over)
{
    const sl_ints alpha = (sl_ints)(over->color >> 24);
    const sl_ints share = alpha + (alpha >> 7); // from 0..255 to 0..256
    bin->colors[index] = mix(unpack(bin->colors[index]), unpack(over->color), share);
    const sl_mask shows = sl_ints_above(alpha, sl_all_ints(0));
    set_key(bin, index, choose_key(shows, over->key, key_at(bin, index)));
}

// Not inlined, so that only the bins with something translucent need most of a megabyte of stack for it.
SL_NOINLINE void blend_translucent(screen_bin *bin)
{
    layer_stacks stacks;
    bin->layers = &stacks;
    do {
        stacks.overflowed = false;
        memset(stacks.heights, 0, sizeof stacks.heights);
        sl_walk_scene(&bin->walk, SL_PASS_TRANSLUCENT, visit_translucent);
        for (size_t index = 0; index < BIN_PATCHES; index++)
            for (int at = 0; at < stacks.heights[index]; at++)
                blend_layer(bin, index, &stacks.far_to_near[at][index]);
    } while (stacks.overflowed);
    bin->layers = NULL;
}
