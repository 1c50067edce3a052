// One screen bin's pixels while they are being decided, small enough to stay in the processor's cache.
#ifndef SL_BIN_H
#define SL_BIN_H

#include "render/shade.h"
#include "render/walk.h"

enum { COLUMNS = SL_BIN_WIDTH / PATCH_WIDTH, ROWS = SL_BIN_HEIGHT / PATCH_HEIGHT, PATCHES = COLUMNS * ROWS };

typedef struct bin {
    sl_walk walk;
    const sl_frame *frame;
    struct layers *layers; // of blend.h
    sl_bin_report *report;
    float farthest;                  // the least nearness in the bin,
    int farthest_patch;              // and a patch that has it
    sl_floats xs[COLUMNS], ys[ROWS]; // the patches' pixels in the frame
    sample winners[PATCHES];
    sl_colors colors[PATCHES]; // the winners' tints; once shaded, the picture
} bin;

// What is done to each patch of a quad.
typedef struct brush {
    sampler from;
    paint paint;
} brush;

typedef void stroke(bin *b, const brush *with, const patch *at, size_t index);

typedef union each_lane {
    sl_colors colors;
    sl_floats floats;
    sl_color color[PATCH_HEIGHT][PATCH_WIDTH];
    float value[SL_LANES];
} each_lane;

SL_INLINE sl_colors choose_colors(sl_mask where, sl_colors then, sl_colors otherwise)
{
    return (sl_colors)sl_choose(where, (sl_ints)then, (sl_ints)otherwise);
}

// Only nearness needs a start: the rest of a pixel counts once something has taken it.
static void clear(bin *b)
{
    const sl_rect pixels = b->walk.pixels;
    for (int column = 0; column < COLUMNS; column++)
        b->xs[column] = sl_to_floats(pixels.x + column * PATCH_WIDTH + lane_numbers() % PATCH_WIDTH);
    for (int row = 0; row < ROWS; row++)
        b->ys[row] = sl_to_floats(pixels.y + row * PATCH_HEIGHT + lane_numbers() / PATCH_WIDTH);
    for (int index = 0; index < PATCHES; index++)
        b->winners[index].nearness = sl_all_floats(-INFINITY);
    // Pixels past the frame's edge start as nearer than anything, so that they never count as still open.
    for (int index = 0; index < PATCHES && pixels.width * pixels.height < PATCHES * SL_LANES; index++) {
        const sl_mask in_frame = sl_above(sl_all_floats((float)(pixels.x + pixels.width)), b->xs[index % COLUMNS]) &
                                 sl_above(sl_all_floats((float)(pixels.y + pixels.height)), b->ys[index / COLUMNS]);
        b->winners[index] =
            (sample){.nearness = sl_choose_floats(in_frame, sl_all_floats(-INFINITY), sl_all_floats(INFINITY))};
    }
    b->farthest = -INFINITY;
    b->farthest_patch = 0;
}

static void clear_colors(bin *b)
{
    for (int index = 0; index < PATCHES; index++)
        b->colors[index] = all_colors(0);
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

// How a sweep goes. These are constants, so that each use is compiled apart.
typedef enum manner { PLAIN, ANY_TEXTURE, ANY_DEPTH } manner;

// Applies the stroke to every patch of the quad's rectangle. With 16 lanes a plain one costs less to apply in vain
// than a branch on pixels would, which a processor cannot predict.
SL_INLINE void sweep(bin *restrict b, const sl_quad *restrict quad, paint with, manner how, stroke *apply)
{
    const brush loaded = {{quad, b->frame->texels, b->walk.view->orthographic, how == PLAIN}, with};
    const unsigned first_column = (unsigned)quad->left / PATCH_WIDTH, last_column = (unsigned)quad->right / PATCH_WIDTH;
    const unsigned first_row = (unsigned)quad->top / PATCH_HEIGHT, last_row = (unsigned)quad->bottom / PATCH_HEIGHT;
    edges row_start = edges_at(quad, (int)first_column * PATCH_WIDTH, (int)first_row * PATCH_HEIGHT);
    for (unsigned row = first_row; row <= last_row; row++) {
        const sl_floats y = b->ys[row];
        edges e = row_start;
        for (size_t column = first_column; column <= last_column; column++) {
            const size_t index = row * COLUMNS + column;
            const patch at = approach(quad, &e, b->xs[column], y,
                                      how == ANY_DEPTH ? sl_all_floats(-INFINITY) : b->winners[index].nearness);
            if ((how == PLAIN && SL_LANES == 16) || sl_any(at.open))
                apply(b, &loaded, &at, index);
            for (int edge = 0; edge < 4; edge++) // whole numbers, so stepping is exact
                e.at[edge] += quad->per_x[edge] * PATCH_WIDTH;
        }
        for (int edge = 0; edge < 4; edge++)
            row_start.at[edge] += quad->per_y[edge] * PATCH_HEIGHT;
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
    if (!b->frame->keeps_accounts)
        return true;
    b->report->met_outlined |= sl_is_same_object(quad->surface->object, b->frame->options.outlined);
    b->report->faces++;
    b->report->face_pixels += (quad->right - quad->left + 1) * (quad->bottom - quad->top + 1);
    return true;
}

#endif
