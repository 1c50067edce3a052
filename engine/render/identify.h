// Runs a bin by the picker's rules, with each object's identity in place of its tint. That one pass gives the view of
// objects, the outline and the rectangle pick.
#pragma once

#include "render/bin.h"

// It takes no pixels, so they stay open to all that follows.
SL_INLINE void note_found(bin *b, const brush *with, const patch *at, size_t index)
{
    (void)at, (void)index;
    sl_set_found(b->frame, with->paint.flat);
}

static void cover_identity(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    if (quad->nearest < b->farthest)
        return;
    const bool shown = b->frame->options.show == SL_SHOW_OBJECTS;
    const paint identity = {(shown ? sl_object_color : sl_object_number)(walk->scene, quad->surface.object)};
    if (b->frame->reach == SL_REACH_THROUGH)
        sweep(b, quad, identity, ANY_TEXTURE, note_found);
    else if (quad->repeats)
        cover_any_texture(b, quad, identity);
    else
        sweep(b, quad, identity, PLAIN, take_pixels);
}

static void identify(bin *b)
{
    memset(b->colors, 0, sizeof b->colors);
    b->walk.without_blocks = b->frame->reach == SL_REACH_THROUGH;
    sl_walk_scene(&b->walk, SL_PASS_PICKABLE, cover_identity);
}

static void list_objects(bin *b)
{
    identify(b);
    for (int at = 0; at < SL_BIN_SIDE * SL_BIN_SIDE && b->frame->reach == SL_REACH_VISIBLE; at++)
        sl_set_found(b->frame, color_at(b, 0, 0)[at]); // in any order; outside the area they are 0
}

static void mark_outlined(bin *b)
{
    const sl_rect pixels = b->walk.pixels;
    const uint32_t outlined = sl_object_number(b->walk.scene, b->frame->options.outlined);
    clear(b);
    identify(b);
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (*color_at(b, x, y) == outlined)
                sl_image_row(b->frame->target, pixels.y + y)[pixels.x + x] &=
                    (sl_color)SL_MARKED_ALPHA << 24 | 0xFFFFFF;
}
