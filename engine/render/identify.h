// Runs a bin by the picker's rules, with each object's identity in place of its tint. That one pass gives the view of
// objects, the outline and the rectangle pick.
#pragma once

#include "render/bin.h"

static inline void add_found(const sl_frame *frame, uint32_t number)
{
    atomic_uint *word = &frame->found[number / 32];
    if (!(atomic_load_explicit(word, memory_order_relaxed) >> number % 32 & 1)) // looking is much cheaper than setting
        atomic_fetch_or_explicit(word, 1U << number % 32, memory_order_relaxed);
}

SL_INLINE void take_identity(bin *b, const brush *with, const patch *at, size_t index)
{
    const sl_mask taken = contest_patch(b, with, at, index);
    b->colors[index] = choose_colors(taken, all_colors(with->paint.flat), b->colors[index]);
}

// It takes no pixels, so they stay open to all that follows.
SL_INLINE void note_found(bin *b, const brush *with, const patch *at, size_t index)
{
    (void)at, (void)index;
    add_found(b->frame, with->paint.flat);
}

static void cover_identity(sl_walk *walk, const sl_quad *quad)
{
    bin *b = (bin *)walk;
    const sl_object object = quad->surface->object;
    const bool shown = b->frame->options.show == SL_SHOW_OBJECTS;
    if (quad->nearest < b->farthest)
        return;
    const paint identity = {.flat =
                                shown ? sl_object_color(walk->scene, object) : sl_object_number(walk->scene, object)};
    if (b->frame->reach == SL_REACH_THROUGH)
        sweep(b, quad, identity, ANY_TEXTURE, note_found);
    else if (quad->repeats)
        sweep(b, quad, identity, ANY_TEXTURE, take_identity);
    else
        sweep(b, quad, identity, PLAIN, take_identity);
}

static void identify(bin *b)
{
    clear_colors(b);
    walk_bin(b, SL_PASS_PICKABLE, cover_identity);
}

SL_INLINE uint32_t identity_at(const bin *b, int x, int y)
{
    const each_lane *lanes = (const each_lane *)&b->colors[y / PATCH_HEIGHT * COLUMNS + x / PATCH_WIDTH];
    return lanes->color[y % PATCH_HEIGHT][x % PATCH_WIDTH];
}

static void list_objects(bin *b)
{
    b->walk.without_blocks = b->frame->reach == SL_REACH_THROUGH;
    identify(b);
    const uint32_t *identities = (const uint32_t *)b->colors; // in any order; outside the area they are 0
    for (int at = 0; at < PATCHES * SL_LANES && b->frame->reach == SL_REACH_VISIBLE; at++)
        add_found(b->frame, identities[at]);
}

static void mark_outlined(bin *b)
{
    const sl_rect pixels = b->walk.pixels;
    const uint32_t outlined = sl_object_number(b->walk.scene, b->frame->options.outlined);
    clear(b);
    identify(b);
    for (int y = 0; y < pixels.height; y++) {
        sl_color *row = sl_image_row(b->frame->target, pixels.y + y) + pixels.x;
        for (int x = 0; x < pixels.width; x++)
            if (identity_at(b, x, y) == outlined)
                row[x] = (row[x] & 0xFFFFFF) | (sl_color)SL_MARKED_ALPHA << 24;
    }
}
