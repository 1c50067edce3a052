// Stage 6, rasterize: the loop over a quad's pixels.
//
//     for each patch in the quad's bounding box
//         if any of its pixels is inside the edges and not behind what is there
//             call a patch function, which usually runs the cover test and keeps the winners
//
// The loop and its patch function are inlined together, so each use is compiled apart, without what it does not need.
//
// It is a part of kernel.c, and comes after cover.h and paint.h. The top function is the last in this file.
#pragma once

#include "render/bin.h"

// A quad, ready to be drawn.
typedef struct draw_state {
    sampler sampler; // which has the quad
    brush brush;
    bool is_lit;
    void *output; // for a patch function that does not work on the bin's own pixels
} draw_state;

// What is done to each patch. `index` is the patch's in the bin.
typedef void patch_function(screen_bin *bin, const draw_state *state, const patch *at, size_t index);

// The loop -----------------------------------------------------------------------------------------------------------

SL_INLINE patch_bounds patch_bounds_of(const sl_quad *quad)
{
    return patches_around(quad->bounds);
}

typedef enum patch_choice { EVERY_PATCH, VISIBLE_PATCHES } patch_choice;

SL_INLINE void for_patches_within(screen_bin *restrict bin, const sl_quad *restrict quad, patch_bounds bounds,
                                  patch_choice choice, const draw_state *state, patch_function *apply)
{
    const edge_values across = edge_steps(quad->per_x, PATCH_WIDTH);
    const edge_values down = edge_steps(quad->per_y, PATCH_HEIGHT);
    edge_values row_start =
        edges_at_patch(quad, (int)bounds.first_column * PATCH_WIDTH, (int)bounds.first_row * PATCH_HEIGHT);
    size_t row = bounds.first_row;
    do {
        const sl_floats y = bin->ys[row];
        edge_values edges = row_start;
        size_t column = bounds.first_column;
        do {
            const size_t index = row * BIN_COLUMNS + column;
            const patch at = place_quad(quad, &edges, bin->xs[column], y);
            if (choice == EVERY_PATCH || may_win(&at, bin->nearness[index]))
                apply(bin, state, &at, index);
            step_edges(&edges, &across);
        } while (column++ < bounds.last_column);
        step_edges(&row_start, &down);
    } while (row++ < bounds.last_row);
}

SL_INLINE void for_each_patch(screen_bin *restrict bin, const sl_quad *restrict quad, const draw_state *state,
                              patch_function *apply)
{
    for_patches_within(bin, quad, patch_bounds_of(quad), EVERY_PATCH, state, apply);
}

SL_INLINE void for_each_visible_patch(screen_bin *restrict bin, const sl_quad *restrict quad, const draw_state *state,
                                      patch_function *apply)
{
    for_patches_within(bin, quad, patch_bounds_of(quad), VISIBLE_PATCHES, state, apply);
}

// Small quads --------------------------------------------------------------------------------------------------------

// A processor predicts the `if` along the rows of a large quad, but not in a small one. So the patches of a small quad
// that pass it are first put in a list, which takes no branch. Often there are none, and then it needs no paint.
enum { MOST_SMALL_PIXELS = 2048, MOST_LISTED = MOST_SMALL_PIXELS / SL_LANES };

typedef struct patch_list {
    size_t count;
    sl_floats nearness[MOST_LISTED];
    uint16_t indices[MOST_LISTED];
} patch_list;

// Every patch is written down, and the next one overwrites it unless it is counted.
SL_INLINE void list_if_visible(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    patch_list *list = state->output;
    list->nearness[list->count] = at->nearness;
    list->indices[list->count] = (uint16_t)index;
    list->count += may_win(at, bin->nearness[index]) ? 1 : 0;
}

// Returns whether the quad is small, and so has been listed.
SL_INLINE bool list_if_small(screen_bin *restrict bin, const sl_quad *restrict quad, patch_list *restrict list)
{
    list->count = 0;
    if (patch_count(patch_bounds_of(quad)) > MOST_LISTED)
        return false;
    for_each_patch(bin, quad, &(draw_state){.output = list}, list_if_visible);
    return true;
}

SL_INLINE void for_each_listed_patch(screen_bin *restrict bin, const patch_list *restrict list, const draw_state *state,
                                     patch_function *apply)
{
    for (size_t listed = 0; listed < list->count; listed++) {
        const size_t index = list->indices[listed];
        const patch at = {
            .x = bin->xs[index % BIN_COLUMNS],
            .y = bin->ys[index / BIN_COLUMNS],
            .nearness = list->nearness[listed],
        };
        apply(bin, state, &at, index);
    }
}

// Patch functions ----------------------------------------------------------------------------------------------------

// Runs the cover test on a patch of the bin, and returns the pixels that the quad takes. Here and below whole values
// are stored back, since AVX-512's masked stores are no quicker.
SL_INLINE sl_mask take_pixels(screen_bin *bin, const sampler *from, const patch *at, const texel_lookup *texel,
                              size_t index)
{
    const depth_key so_far = key_at(bin, index);
    const sl_mask taken = test_pixels(from, at, texel, so_far);
    set_key(bin, index, choose_key(taken, key_of(from, at), so_far));
    return taken;
}

// The usual one.
SL_INLINE void draw_patch(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    const texel_lookup texel = look_up_texel(&state->sampler, at);
    const sl_colors tint = tint_at(&state->brush, &state->sampler, at, &texel);
    const sl_mask taken = take_pixels(bin, &state->sampler, at, &texel, index);
    bin->texel_indices[index] = sl_choose(taken, texel.shown_index, bin->texel_indices[index]);
    bin->colors[index] = choose_colors(taken, tint, bin->colors[index]);
    if (state->is_lit)
        bin->normals[index] = sl_choose(taken, packed_normal_at(&state->brush, at), bin->normals[index]);
}

// For the views that want no texel, and only put a number of their own in place of the tint.
SL_INLINE void cover_with(screen_bin *bin, const draw_state *state, const patch *at, size_t index, sl_colors color)
{
    const texel_lookup texel = look_up_texel(&state->sampler, at);
    const sl_mask taken = take_pixels(bin, &state->sampler, at, &texel, index);
    bin->colors[index] = choose_colors(taken, color, bin->colors[index]);
}

// Drawing a quad -----------------------------------------------------------------------------------------------------

// The state that serves for any quad.
SL_INLINE draw_state full_state(const screen_bin *bin, const sl_quad *quad, const paint *coat)
{
    draw_state state = {
        .sampler = full_sampler(&bin->walk, quad),
        .brush = full_brush(coat),
        .is_lit = bin->frame->is_lit,
    };
    state.sampler.mipmapped = coat->mipmapped;
    return state;
}

// Most quads can do with less, and code that is given this state is compiled without the rest.
SL_INLINE draw_state plain_state(const screen_bin *bin, const sl_quad *quad, const paint *coat, tint_kind kind)
{
    return (draw_state){
        .sampler = plain_sampler(&bin->walk, quad),
        .brush = plain_brush(coat, kind),
        .is_lit = bin->frame->is_lit,
    };
}

SL_INLINE bool is_plain_but_for_repeats(const screen_bin *bin, const paint *coat)
{
    return !(bin->walk.view->orthographic | coat->mipmapped | coat->smooth);
}

SL_INLINE bool is_plain(const screen_bin *bin, const sl_quad *quad, const paint *coat)
{
    return is_plain_but_for_repeats(bin, coat) && !quad->repeats;
}

// `list` is NULL for a large quad.
SL_INLINE void draw_patches(screen_bin *restrict bin, const patch_list *list, const draw_state *state,
                            patch_function *apply)
{
    if (list)
        for_each_listed_patch(bin, list, state, apply);
    else
        for_each_visible_patch(bin, state->sampler.quad, state, apply);
}

SL_NOINLINE void draw_flat(screen_bin *restrict bin, const sl_quad *restrict quad, const paint *restrict coat,
                           const patch_list *restrict list)
{
    const draw_state state = plain_state(bin, quad, coat, TINT_FLAT);
    draw_patches(bin, list, &state, draw_patch);
}

SL_NOINLINE void draw_cut_out(screen_bin *restrict bin, const sl_quad *restrict quad, const paint *restrict coat,
                              const patch_list *restrict list)
{
    draw_state state = plain_state(bin, quad, coat, TINT_FLAT);
    state.sampler.has_holes = true;
    draw_patches(bin, list, &state, draw_patch);
}

SL_NOINLINE void draw_occluded(screen_bin *restrict bin, const sl_quad *restrict quad, const paint *restrict coat,
                               const patch_list *restrict list)
{
    const draw_state state = plain_state(bin, quad, coat, TINT_OCCLUDED);
    draw_patches(bin, list, &state, draw_patch);
}

SL_NOINLINE void draw_repeating(screen_bin *restrict bin, const sl_quad *restrict quad, const paint *restrict coat,
                                const patch_list *restrict list)
{
    draw_state state = plain_state(bin, quad, coat, TINT_FLAT);
    let_repeat(&state.sampler);
    draw_patches(bin, list, &state, draw_patch);
}

SL_NOINLINE void draw_any(screen_bin *restrict bin, const sl_quad *restrict quad, const paint *restrict coat,
                          const patch_list *restrict list)
{
    const draw_state state = full_state(bin, quad, coat);
    draw_patches(bin, list, &state, draw_patch);
}

SL_INLINE void draw_quad(screen_bin *bin, const sl_quad *quad, const paint *coat, const patch_list *list)
{
    const bool plain = is_plain(bin, quad, coat);
    const bool is_flat = coat->kind == TINT_FLAT;
    const bool has_holes = quad->least_alpha > 0;
    if (plain && is_flat && !has_holes)
        draw_flat(bin, quad, coat, list);
    else if (plain && is_flat)
        draw_cut_out(bin, quad, coat, list);
    else if (plain && coat->kind == TINT_OCCLUDED && !has_holes)
        draw_occluded(bin, quad, coat, list);
    else if (is_plain_but_for_repeats(bin, coat) && is_flat && !has_holes)
        draw_repeating(bin, quad, coat, list);
    else
        draw_any(bin, quad, coat, list);
}

// A large cut-out goes in squares. Those that are all hole are skipped, and the solid ones need no test for holes.
SL_NOINLINE void draw_in_squares(screen_bin *bin, const sl_quad *quad, const paint *coat)
{
    enum { SIDE = 32 };
    const sl_bounds whole = quad->bounds;
    sl_quad square = *quad;
    for (int32_t top = whole.top / SIDE * SIDE; top <= whole.bottom; top += SIDE)
        for (int32_t left = whole.left / SIDE * SIDE; left <= whole.right; left += SIDE) {
            const sl_bounds uncut = {.left = left, .top = top, .right = left + SIDE - 1, .bottom = top + SIDE - 1};
            square.bounds = sl_bounds_meet(uncut, whole);
            if (hides_bounds(bin, square.bounds, quad->nearest))
                continue;
            const solidity found = find_solidity(&bin->walk, quad, square.bounds);
            square.least_alpha = found == ALL_SOLID ? 0 : quad->least_alpha;
            if (found != ALL_HOLE)
                draw_quad(bin, &square, coat, NULL);
        }
}

SL_INLINE void rasterize(screen_bin *restrict bin, const sl_surface *surface, const sl_quad *restrict quad)
{
    patch_list list;
    const bool is_small = list_if_small(bin, quad, &list);
    if (is_small ? list.count == 0 : hides_bounds(bin, quad->bounds, quad->nearest))
        return;

    paint coat;
    find_paint(bin->frame, surface, quad, &coat);
    if (!is_small && may_have_wide_holes(quad))
        draw_in_squares(bin, quad, &coat);
    else
        draw_quad(bin, quad, &coat, is_small ? &list : NULL);
}
