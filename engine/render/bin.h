// One screen bin's pixels while they are being decided, small enough to stay in the processor's cache.
#pragma once

#include "render/shade.h"
#include "render/walk.h"

enum { ROWS = SL_BIN_SIDE / PATCH_HEIGHT, PATCHES = COLUMNS * ROWS };

enum { SKEW = 10 }; // keeps one patch's values out of one set of the cache

typedef struct bin {
    sl_walk walk;
    const sl_frame *frame;
    struct layers *layers; // of blend.h
    sl_bin_report report;
    double lapped;                      // when a stage last ended, if they are timed
    float farthest;                     // the least nearness in the bin,
    int farthest_row;                   // and a row of patches that has it
    sl_floats xs[COLUMNS], ys[ROWS];    // the patches' pixels in the frame
    sl_floats nearness[PATCHES + SKEW]; // these three are the winners' samples
    sl_ints ranks[PATCHES + SKEW], texels[PATCHES + SKEW];
    sl_colors colors[PATCHES]; // the winners' tints; once shaded, the picture
} bin;

// What is done to each patch of a quad.
typedef struct brush {
    sampler from;
    paint paint;
} brush;

typedef void stroke(bin *b, const brush *with, const patch *at, size_t index);

SL_INLINE sl_colors choose_colors(sl_mask where, sl_colors then, sl_colors otherwise)
{
    return (sl_colors)sl_choose(where, (sl_ints)then, (sl_ints)otherwise);
}

SL_INLINE sample winner_at(const bin *b, size_t index)
{
    return (sample){b->nearness[index], b->ranks[index], b->texels[index]};
}

SL_INLINE void set_winner(bin *b, size_t index, sample winner)
{
    b->nearness[index] = winner.nearness;
    b->ranks[index] = winner.rank;
    b->texels[index] = winner.texel;
}

SL_INLINE const sl_color *color_at(const bin *b, int x, int y)
{
    const sl_color *lanes = (const sl_color *)&b->colors[y / PATCH_HEIGHT * COLUMNS + x / PATCH_WIDTH];
    return lanes + y % PATCH_HEIGHT * PATCH_WIDTH + x % PATCH_WIDTH;
}

// The brush's quad contests a patch, and the pixels that it takes get the colour.
SL_INLINE void contest_patch(bin *b, const brush *with, const patch *at, size_t index, sl_colors color)
{
    sample best = winner_at(b, index);
    const sl_mask taken = contest(&with->from, at, &best);
    set_winner(b, index, best);
    b->colors[index] = choose_colors(taken, color, b->colors[index]);
}

// Past the frame's edge nearness is NaN, which nothing beats.
SL_INLINE sl_floats start_before(sl_floats at, int edge)
{
    return sl_choose_floats(sl_above(sl_all_floats((float)edge), at), sl_all_floats(-INFINITY), sl_all_floats(NAN));
}

// Only nearness needs a start: the rest of a pixel counts once something has taken it.
static void clear(bin *b)
{
    const sl_rect pixels = b->walk.pixels;
    sl_floats starts[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
        b->xs[column] = sl_to_floats(pixels.x + column * PATCH_WIDTH + ACROSS.lanes);
        starts[column] = start_before(b->xs[column], pixels.x + pixels.width);
    }
    for (int row = 0; row < ROWS; row++) {
        b->ys[row] = sl_to_floats(pixels.y + row * PATCH_HEIGHT + DOWN.lanes);
        const sl_floats start = start_before(b->ys[row], pixels.y + pixels.height);
        for (int column = 0; column < COLUMNS; column++)
            b->nearness[row * COLUMNS + column] = starts[column] + start;
    }
    b->farthest = -INFINITY;
    b->farthest_row = 0;
}

// Nearness only grows, so the last answer stands while any pixel still has it.
static float farthest(sl_walk *walk)
{
    bin *b = (bin *)walk;
    each_lane least = {.floats = sl_all_floats(INFINITY)};
    for (int step = 0; step < ROWS; step++, b->farthest_row = (b->farthest_row + 1) % ROWS) {
        sl_floats in_row = sl_all_floats(INFINITY);
        for (int column = 0; column < COLUMNS; column++)
            in_row = sl_least(b->nearness[b->farthest_row * COLUMNS + column], in_row);
        if (sl_any(sl_equal(in_row, sl_all_floats(b->farthest))))
            return b->farthest;
        least.floats = sl_least(least.floats, in_row);
    }
    b->farthest = INFINITY;
    for (int lane = 0; lane < SL_LANES; lane++)
        b->farthest = least.value[lane] < b->farthest ? least.value[lane] : b->farthest;
    return b->farthest;
}

// How a sweep goes. These are constants, so that each use is compiled apart.
typedef enum manner { PLAIN, ANY_TEXTURE, ANY_DEPTH } manner;

enum { BATCH = 64 };

// Applies the stroke to each patch in which the quad is inside its edges and not behind what is there. They are listed
// first, because a processor cannot predict a branch on pixels. With 16 lanes, a plain stroke in vain costs even less.
SL_INLINE void sweep(bin *restrict b, const sl_quad *restrict quad, paint with, manner how, stroke *apply)
{
    const brush loaded = {sampler_of(&b->walk, quad, how == PLAIN), with};
    const unsigned first_column = (unsigned)quad->left / PATCH_WIDTH, last_column = (unsigned)quad->right / PATCH_WIDTH;
    const unsigned last_row = (unsigned)quad->bottom / PATCH_HEIGHT;
    for (unsigned row = (unsigned)quad->top / PATCH_HEIGHT; row <= last_row;) {
        sl_floats nearness[BATCH + COLUMNS];
        unsigned indices[BATCH + COLUMNS];
        size_t count = 0;
        edges row_start = edges_at(quad, (int)first_column * PATCH_WIDTH, (int)row * PATCH_HEIGHT);
        for (; row <= last_row && count < BATCH; row++, step_edges(&row_start, quad->per_y * PATCH_HEIGHT)) {
            const sl_floats y = b->ys[row];
            edges e = row_start;
            for (size_t column = first_column; column <= last_column;
                 column++, step_edges(&e, quad->per_x * PATCH_WIDTH)) {
                const size_t index = row * COLUMNS + column;
                const patch at = patch_of(quad, &e, b->xs[column], y);
                if (how == PLAIN && SL_LANES == 16) {
                    apply(b, &loaded, &at, index);
                    continue;
                }
                nearness[count] = at.nearness;
                indices[count] = (unsigned)index;
                count += sl_any(how == ANY_DEPTH ? is_inside(&at) : sl_at_least(at.nearness, b->nearness[index]));
            }
        }
        for (size_t n = 0; n < count; n++) {
            const size_t index = indices[n];
            apply(b, &loaded, &(patch){b->xs[index % COLUMNS], b->ys[index / COLUMNS], nearness[n]}, index);
        }
    }
}

SL_INLINE void take_pixels(bin *b, const brush *with, const patch *at, size_t index)
{
    contest_patch(b, with, at, index, tint_at(&with->paint, &with->from, at));
}

__attribute__((noinline)) static void cover_any_texture(bin *b, const sl_quad *quad, paint with)
{
    sweep(b, quad, with, ANY_TEXTURE, take_pixels);
}

// Whether the quad could still show. Also keeps the bin's accounts.
SL_INLINE bool admit(bin *b, const sl_quad *quad)
{
    if (quad->nearest < b->farthest)
        return false;
    const sl_object *own = &quad->surface.object, *outlined = &b->frame->options.outlined;
    if (own->kind == outlined->kind)
        b->report.met_outlined |= own->kind == SL_BLOCK ? !memcmp(own->cell.on, outlined->cell.on, sizeof own->cell)
                                                        : own->index == outlined->index;
    b->report.faces++;
    b->report.face_pixels += (quad->right - quad->left + 1) * (quad->bottom - quad->top + 1);
    return true;
}
