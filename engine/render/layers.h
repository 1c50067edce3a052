// A layer is a quad that is kept, with all that is needed to draw it later. A bin keeps its translucent quads so, until
// it knows what is opaque. It keeps its opaque ones only for a shader that asks about them.
//
// It is a part of kernel.c, and comes after paint.h.
#pragma once

#include "render/bin.h"

// An owner is a layer's index in its list, and below that its opacity, from 0 to 255.
enum { OWNER_OPACITY = 255, OWNER_INDEX_SHIFT = 8 };

typedef struct layer {
    sl_quad quad;
    paint paint;
    sl_tile tile;
    bool is_sprite;
    int32_t owner;         // what its pixels keep of it
    sl_four_floats normal; // of its plane; only if the frame has a shader
    float nearness;        // by which it is put in order with the others
} layer;

// Planes that are parallel come into the right order if all are asked at one point, and the middle of the bin serves.
// A mesh's triangles lean every way, so each is asked where it lies itself.
SL_INLINE float typical_nearness(sl_rect pixels, const sl_surface *surface, const sl_quad *quad)
{
    const int twice_x = surface->is_triangle ? quad->bounds.left + quad->bounds.right : pixels.width;
    const int twice_y = surface->is_triangle ? quad->bounds.top + quad->bounds.bottom : pixels.height;
    const sl_floats x = sl_all_floats((float)pixels.x + (float)twice_x / 2);
    const sl_floats y = sl_all_floats((float)pixels.y + (float)twice_y / 2);
    lane_values nearness;
    nearness.floats = nearness_at(quad, x, y);
    return nearness.each_float[0];
}

// The pixels that are inside a layer, and that nothing opaque hides.
SL_INLINE sl_mask is_before_opaque(const screen_bin *bin, const sampler *from, const patch *at, size_t index)
{
    return beats(key_of(from, at), key_at(bin, index));
}

SL_INLINE int64_t work_of_blending(const screen_bin *bin, sl_bounds pixels)
{
    return pixels_in(pixels) * (SL_WORK_PER_BLENDED_PIXEL + bin->lamp_count);
}

// Without the memory for it, the frame is given up.
SL_NOINLINE void keep_layer(screen_bin *bin, layer_list *list, const sl_surface *surface, const sl_quad *quad)
{
    enum { MOST_LAYERS = 1 << 20 };
    if (list->count == MOST_LAYERS || !SL_RESERVE(*list, 1, NULL)) {
        sl_effort_give_up(bin->frame->effort);
        return;
    }
    const int32_t index = list->count++;
    layer *kept = &list->items[index];
    kept->quad = *quad;
    find_paint(bin->frame, surface, quad, &kept->paint);
    kept->tile = surface->object.tile;
    kept->is_sprite = is_sprite(surface);
    kept->owner = index << OWNER_INDEX_SHIFT | surface->appearance->opacity;
    kept->nearness = typical_nearness(bin->walk.pixels, surface, quad);
    if (bin->frame->shader)
        kept->normal = flat_normal(bin->walk.view, surface);
}
