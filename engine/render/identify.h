// Runs a bin by the picker's rules, with each object's identity in place of its tint. That gives the view of objects,
// the outline and the rectangle pick.
//
// It is a part of kernel.c, and comes after rasterize.h.
#pragma once

#include "render/bin.h"
#include "render/outline.h"

// No texel is shown, so mipmaps do not matter here.
static void rasterize_identity(screen_bin *bin, const sl_quad *quad, uint32_t identity)
{
    if (is_hidden(bin, quad))
        return;
    if (quad->repeats)
        rasterize_full(bin, quad, flat_tint(identity));
    else
        rasterize_plain(bin, quad, identity);
}

static void visit_with_object_color(void *context, const sl_quad *quad)
{
    screen_bin *bin = context;
    rasterize_identity(bin, quad, sl_object_color(bin->walk.scene, quad->surface.object));
}

static void visit_with_object_number(void *context, const sl_quad *quad)
{
    screen_bin *bin = context;
    rasterize_identity(bin, quad, sl_object_number(bin->walk.scene, quad->surface.object));
}

// Afterwards each pixel's colour is what the visitor gave its winner, or 0.
static void identify_pixels(screen_bin *bin, sl_quad_visitor *visit)
{
    memset(bin->colors, 0, sizeof bin->colors);
    sl_walk_scene(&bin->walk, SL_PASS_PICKABLE, visit);
}

static void draw_objects_view(screen_bin *bin)
{
    identify_pixels(bin, visit_with_object_color);
}

// It comes after the picture has been stored, since it uses the bin again.
static void mark_outlined(screen_bin *bin)
{
    const sl_frame *frame = bin->frame;
    const sl_rect pixels = bin->walk.pixels;
    const uint32_t outlined = sl_object_number(frame->scene, frame->options.outlined);
    clear_bin(bin);
    identify_pixels(bin, visit_with_object_number);
    for (int y = 0; y < pixels.height; y++) {
        sl_color *row = sl_image_row(frame->target, pixels.y + y) + pixels.x;
        for (int x = 0; x < pixels.width; x++)
            if (color_at(bin, x, y) == outlined)
                row[x] = (sl_color)SL_MARKED_ALPHA << 24 | (row[x] & 0xFFFFFF);
    }
}

static void find_visible_objects(screen_bin *bin)
{
    identify_pixels(bin, visit_with_object_number);
    const uint32_t *numbers = (const uint32_t *)bin->colors; // their order does not matter
    for (int at = 0; at < SL_BIN_SIDE * SL_BIN_SIDE; at++)
        sl_object_set_add(bin->frame->found, numbers[at]);
}

// A patch function that takes no pixels, so that nothing hides anything. The tint is the object's number.
SL_INLINE void note_object(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    (void)at;
    (void)index;
    sl_object_set_add(bin->frame->found, state->tint.flat);
}

static void visit_to_note_object(void *context, const sl_quad *quad)
{
    screen_bin *bin = context;
    const draw_state state = {.tint = flat_tint(sl_object_number(bin->walk.scene, quad->surface.object))};
    for_each_visible_patch(bin, quad, &state, note_object);
}

// Blocks are left to pick/rect.c, because the buried ones have no surfaces.
static void find_objects_through(screen_bin *bin)
{
    bin->walk.without_blocks = true;
    sl_walk_scene(&bin->walk, SL_PASS_PICKABLE, visit_to_note_object);
}
