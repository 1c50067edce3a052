// One screen bin's pixels while they are being decided, small enough to stay in the processor's cache.
#ifndef SL_BIN_H
#define SL_BIN_H

#include "render/shade.h"
#include "render/walk.h"

enum { COLUMNS = SL_BIN_SIDE / PATCH_WIDTH, PATCHES = SL_BIN_SIDE * SL_BIN_SIDE / SL_LANES };

typedef struct bin {
    sl_walk walk;
    const sl_frame *frame;
    struct layers *layers; // of blend.h
    sl_bin_report *report;
    float farthest;     // the least nearness in the bin,
    int farthest_patch; // and a patch that has it
    sample winners[PATCHES];
    sl_colors colors[PATCHES]; // the winners' tints; once shaded, the picture
} bin;

// What is done to each patch of a quad.
typedef struct brush {
    sampler from;
    paint paint;
} brush;

typedef void stroke(bin *b, const brush *with, const patch *at, int index);

typedef union each_lane {
    sl_colors colors;
    sl_floats floats;
    sl_color color[PATCH_HEIGHT][PATCH_WIDTH];
    float value[SL_LANES];
} each_lane;

SL_INLINE sl_ints patch_columns(int index)
{
    return index % COLUMNS * PATCH_WIDTH + lane_numbers() % PATCH_WIDTH;
}

SL_INLINE sl_ints patch_rows(int index)
{
    return index / COLUMNS * PATCH_HEIGHT + lane_numbers() / PATCH_WIDTH;
}

SL_INLINE sl_colors choose_colors(sl_mask where, sl_colors then, sl_colors otherwise)
{
    return (sl_colors)sl_choose(where, (sl_ints)then, (sl_ints)otherwise);
}

static void clear(bin *b)
{
    for (int index = 0; index < PATCHES; index++) {
        // Pixels past the frame's edge start as nearer than anything, so that they never count as still open.
        const sl_mask in_frame = sl_ints_above(sl_all_ints(b->walk.pixels.width), patch_columns(index)) &
                                 sl_ints_above(sl_all_ints(b->walk.pixels.height), patch_rows(index));
        b->winners[index] =
            (sample){.nearness = sl_choose_floats(in_frame, sl_all_floats(-INFINITY), sl_all_floats(INFINITY))};
        b->colors[index] = all_colors(0);
    }
    b->farthest = -INFINITY;
    b->farthest_patch = 0;
}

// Nearness only grows, so the last answer stands while any pixel still has it.
static float farthest(sl_walk *walk)
{
    bin *b = (bin *)walk;
    each_lane least = {.floats = sl_all_floats(INFINITY)};
    for (int step = 0; step < PATCHES; step++) {
        const int index = (b->farthest_patch + step) % PATCHES;
        if (sl_any(sl_equal(b->winners[index].nearness, sl_all_floats(b->farthest)))) {
            b->farthest_patch = index;
            return b->farthest;
        }
        least.floats = sl_clamp_floats(least.floats, sl_all_floats(-INFINITY), b->winners[index].nearness);
    }
    b->farthest = INFINITY;
    for (int lane = 0; lane < SL_LANES; lane++)
        b->farthest = least.value[lane] < b->farthest ? least.value[lane] : b->farthest;
    return b->farthest;
}

// Inlined with its stroke, and with a copy of the quad that can stay in registers while the bin is written.
SL_INLINE void sweep(bin *b, const sl_quad *offered, paint with, bool plain, stroke *apply)
{
    const brush loaded = {{*offered, b->frame->texels, b->walk.view->orthographic, plain}, with};
    const sl_quad *quad = &loaded.from.quad;
    const int first_column = quad->left / PATCH_WIDTH, first_row = quad->top / PATCH_HEIGHT;
    patch row_start = patch_at(quad, b->walk.pixels, first_column * PATCH_WIDTH, first_row * PATCH_HEIGHT);
    for (int row = first_row; row <= quad->bottom / PATCH_HEIGHT; row++) {
        patch at = row_start;
        for (int index = row * COLUMNS + first_column; index <= row * COLUMNS + quad->right / PATCH_WIDTH; index++) {
            apply(b, &loaded, &at, index);
            step_patch(&at, quad, PATCH_WIDTH, 0);
        }
        step_patch(&row_start, quad, 0, PATCH_HEIGHT);
    }
}

SL_INLINE void walk_bin(bin *b, sl_pass pass, void (*visit)(sl_walk *walk, const sl_quad *quad))
{
    b->walk.pass = pass;
    b->walk.visit = visit;
    sl_walk_scene(&b->walk);
}

// Whether the quad could still show. Also keeps the bin's accounts.
SL_INLINE bool admit(bin *b, const sl_quad *quad)
{
    if (quad->nearest < b->farthest)
        return false;
    b->report->met_outlined |= sl_is_same_object(quad->surface->object, b->frame->options.outlined);
    b->report->faces++;
    b->report->face_pixels += (quad->right - quad->left + 1) * (quad->bottom - quad->top + 1);
    return true;
}

#endif
