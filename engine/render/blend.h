// Translucent surfaces, blended back to front at each pixel, so that even ones that cross each other come out right.
// A pass keeps the farthest few layers in front of what has been drawn, and blends them. Passes repeat until none is
// left.
#pragma once

#include "render/bin.h"

enum { LAYERS_PER_PASS = 4 };

// In a layer, `texel` holds the shaded colour and its alpha; a pixel with nothing has infinite nearness and alpha 0.
typedef struct layers {
    sample far_to_near[LAYERS_PER_PASS][PATCHES];
    uint8_t counts[PATCHES];
    bool overflowed;
} layers;

SL_INLINE void insert_layer(layers *kept, size_t index, sample next)
{
    for (int layer = 0; layer < kept->counts[index]; layer++) {
        const sample old = kept->far_to_near[layer][index];
        const sl_mask goes_behind = beats(&old, &next);
        kept->far_to_near[layer][index] = choose_sample(goes_behind, &next, &old);
        next = choose_sample(goes_behind, &old, &next);
    }
    if (!sl_any(sl_above(sl_all_floats(INFINITY), next.nearness)))
        return;
    if (kept->counts[index] < LAYERS_PER_PASS)
        kept->far_to_near[kept->counts[index]++][index] = next;
    else
        kept->overflowed = true;
}

SL_INLINE void add_layer(bin *b, const brush *with, const patch *at, size_t index)
{
    sample found = {.nearness = at->nearness, .rank = sl_all_ints(with->from.quad->rank)};
    const sample behind = winner_at(b, index);
    sl_mask shows = beats(&found, &behind);
    if (!sl_any(shows))
        return;
    const sl_ints scaled =
        alpha_of(&with->from, find_texel(&with->from, at, &found)) * with->from.quad->surface.tile->appearance.opacity +
        128;
    const sl_ints alpha = (scaled + (scaled >> 8)) >> 8;
    shows &= sl_ints_above(alpha, sl_all_ints(0));
    if (!sl_any(shows))
        return;
    sl_colors color = tint_at(&with->paint, &with->from, at);
    shade(b->frame, b->frame->air.zenith, (run){1, &found.nearness, &at->x, at->y, &found.texel, &color});
    found.texel = (sl_ints)((color & 0xFFFFFF) | (sl_colors)alpha << 24);
    insert_layer(b->layers, index, choose_sample(shows, &found, &(sample){.nearness = sl_all_floats(INFINITY)}));
}

static void cover_translucent(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    if (admit(b, quad))
        sweep(b, quad, paint_of(b->frame, &quad->surface), ANY_TEXTURE, add_layer);
}

// Not inlined, so that bins with nothing translucent do not need most of a megabyte of stack for it.
__attribute__((noinline)) static void blend_translucent(bin *b)
{
    layers kept;
    b->layers = &kept;
    do {
        kept.overflowed = false;
        memset(kept.counts, 0, sizeof kept.counts);
        sl_walk_scene(&b->walk, SL_PASS_TRANSLUCENT, cover_translucent);
        for (size_t index = 0; index < PATCHES; index++)
            for (int layer = 0; layer < kept.counts[index]; layer++) {
                const sample *next = &kept.far_to_near[layer][index];
                const sl_ints alpha = (sl_ints)((sl_colors)next->texel >> 24);
                b->colors[index] =
                    mix(unpacked(b->colors[index]), unpacked((sl_colors)next->texel), alpha + (alpha >> 7));
                const sample behind = winner_at(b, index);
                set_winner(b, index, choose_sample(sl_ints_above(alpha, sl_all_ints(0)), next, &behind));
            }
    } while (kept.overflowed);
    b->layers = NULL;
}
