// Runs a bin by the picker's rules, with each object's identity in place of its tint. That gives the view of objects,
// the outline and the rectangle pick.
//
// It is a part of kernel.c, and comes after rasterize.h.
#pragma once

#include "render/bin.h"
#include "render/outline.h"

SL_INLINE void cover_with_tint(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    cover_with(bin, state, at, index, all_colors(state->brush.tint));
}

static void rasterize_identity(screen_bin *bin, const sl_surface *surface, const sl_quad *quad, uint32_t identity)
{
    if (!accept_quad(bin, surface, quad))
        return;
    const draw_state state = {.sampler = full_sampler(&bin->walk, quad), .brush.tint = identity};
    for_each_visible_patch(bin, quad, &state, cover_with_tint);
}

static void visit_with_object_color(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    rasterize_identity(bin, surface, quad, sl_object_color(bin->walk.scene, surface->object));
}

static void visit_with_object_number(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    rasterize_identity(bin, surface, quad, sl_object_number(bin->walk.scene, surface->object));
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

// For when the picture has been stored. The bin's report stays that of the picture.
static void identify_again(screen_bin *bin)
{
    const sl_bin_report report = bin->report;
    clear_bin(bin);
    identify_pixels(bin, visit_with_object_number);
    bin->report = report;
}

static void mark_outlined(screen_bin *bin)
{
    const sl_frame *frame = bin->frame;
    const sl_rect pixels = bin->walk.pixels;
    const uint32_t outlined = sl_object_number(frame->scene, frame->options.outlined);
    identify_again(bin);
    for (int y = 0; y < pixels.height; y++) {
        sl_color *row = sl_image_row(frame->target, pixels.y + y) + pixels.x;
        for (int x = 0; x < pixels.width; x++)
            if (color_at(bin, x, y) == outlined)
                row[x] = (sl_color)SL_MARKED_ALPHA << 24 | (row[x] & 0xFFFFFF);
    }
}

static void store_objects(screen_bin *bin)
{
    const sl_frame *frame = bin->frame;
    const sl_rect pixels = bin->walk.pixels;
    identify_again(bin);

    uint32_t last_number = 0;
    sl_object last = {0};
    for (int y = 0; y < pixels.height; y++) {
        sl_object *row = &frame->options.objects[(pixels.y + y) * frame->target.width + pixels.x];
        for (int x = 0; x < pixels.width; x++) {
            const uint32_t number = color_at(bin, x, y);
            if (number != last_number)
                last = number ? sl_object_with_number(frame->scene, number) : (sl_object){0};
            last_number = number;
            row[x] = last;
        }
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
    sl_object_set_add(bin->frame->found, state->brush.tint);
}

static void visit_to_note_object(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (!accept_quad(bin, surface, quad))
        return;
    const draw_state state = {.brush.tint = sl_object_number(bin->walk.scene, surface->object)};
    for_each_visible_patch(bin, quad, &state, note_object);
}

// Blocks are left to pick/rect.c, because the buried ones have no surfaces.
static void find_objects_through(screen_bin *bin)
{
    bin->walk.without_blocks = true;
    sl_walk_scene(&bin->walk, SL_PASS_PICKABLE, visit_to_note_object);
}
