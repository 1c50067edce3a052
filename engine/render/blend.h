// Stage 8, blend. Where the sheet has found that layers overlap, they are put in one order, from near to far, and added
// to a veil. Each pixel checks that they do come in order there. Where they do not, as when two cross, crossing.h does
// the patch again. Either way a pixel gets the same layers in the same order, so the size of a patch cannot change it.
//
// It is a part of kernel.c, and comes after sheet.h and crossing.h. The top functions are the last two in this file.
#pragma once

#include "render/bin.h"
#include "render/queue.h"

typedef struct veiled_patch {
    veil veil;
    depth_key last; // of the last layer that added to it
} veiled_patch;

// Only the patches within `bounds` are in use.
typedef struct bin_veil {
    veiled_patch patches[BIN_PATCHES];
    bool out_of_order[BIN_PATCHES];
    patch_bounds bounds;
    layer_run run; // the patches that are about to be added
} bin_veil;

SL_INLINE void start_veil(bin_veil *veils, patch_bounds bounds)
{
    const veiled_patch bare = {.veil = no_veil(), .last = {.nearness = sl_all_floats(INFINITY)}};
    veils->bounds = bounds;
    memset(veils->out_of_order, 0, sizeof veils->out_of_order);
    for (size_t row = bounds.first_row; row <= bounds.last_row; row++)
        for (size_t column = bounds.first_column; column <= bounds.last_column; column++)
            veils->patches[row * BIN_COLUMNS + column] = bare;
}

// A patch function, whose output is a bin_veil. A layer is no use behind a thick veil, or in a patch that must be done
// again anyway.
SL_INLINE void add_if_it_may_matter(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    bin_veil *veils = state->output;
    const veiled_patch *so_far = &veils->patches[index];
    const sl_mask may_be_in_front = sl_at_least(at->nearness, so_far->last.nearness);
    if (veils->out_of_order[index] || !sl_any(is_see_through(&so_far->veil) | may_be_in_front))
        return;
    add_to_run(bin, state, at, index, &veils->run);
}

SL_INLINE void gather_run(screen_bin *bin, bin_veil *veils, patch_bounds band, draw_state state)
{
    state.output = veils;
    veils->run.count = 0;
    for_patches_within(bin, state.sampler.quad, band, VISIBLE_PATCHES, &state, add_if_it_may_matter);
}

SL_NOINLINE void gather_layer(screen_bin *restrict bin, bin_veil *restrict veils, const layer *restrict from,
                              patch_bounds band)
{
    if (is_plain(bin, &from->quad, &from->paint) && from->paint.kind == TINT_FLAT)
        gather_run(bin, veils, band, plain_state(bin, &from->quad, &from->paint, TINT_FLAT));
    else
        gather_run(bin, veils, band, full_state(bin, &from->quad, &from->paint));
}

SL_INLINE void add_run_to_veil(bin_veil *veils, int32_t rank)
{
    const layer_run *run = &veils->run;
    const size_t count = run->count;
    for (size_t at = 0; at < count; at++) {
        const size_t index = run->indices[at];
        const sl_colors color = run->colors[at];
        const depth_key key = {.nearness = run->nearness[at], .rank = sl_all_ints(rank)};
        veiled_patch so_far = veils->patches[index];
        const sl_mask shows = has_alpha(color);
        veils->out_of_order[index] = sl_any(shows & beats(key, so_far.last));
        so_far.last = choose_key(shows & is_see_through(&so_far.veil), key, so_far.last);
        thicken(&so_far.veil, color);
        veils->patches[index] = so_far;
    }
}

// It goes down the layer in bands, each of as many rows as are sure to fit in a run.
SL_NOINLINE void add_layer(screen_bin *restrict bin, bin_veil *restrict veils, const layer *restrict from,
                           patch_bounds whole)
{
    const unsigned rows_in_band = LONGEST_RUN / columns_in(whole);
    for (patch_bounds band = whole; band.first_row <= whole.last_row; band.first_row += rows_in_band) {
        band.last_row = (unsigned)sl_min((int)(band.first_row + rows_in_band - 1), (int)whole.last_row);
        gather_layer(bin, veils, from, band);
        if (veils->run.count == 0)
            continue;
        shade_layer(bin, from, &veils->run);
        add_run_to_veil(veils, from->quad.rank);
    }
}

SL_INLINE void add_layers_in_order(screen_bin *bin, bin_veil *veils, sl_bounds crowded)
{
    const layer *layers = bin->translucent.items;
    layer_queue queue = {.items = malloc((size_t)bin->translucent.count * sizeof *queue.items)};
    if (!queue.items) {
        sl_effort_give_up(bin->frame->effort);
        return;
    }
    for (int32_t index = 0; index < bin->translucent.count; index++) {
        const sl_quad *quad = &layers[index].quad;
        if (!is_hidden(bin, quad) && !sl_bounds_are_empty(sl_bounds_meet(quad->bounds, crowded)))
            queue.items[queue.count++] = to_queue(layers[index].nearness, quad->rank, (uint32_t)index);
    }
    start_queue(&queue);
    while (queue.count > 0) {
        const layer *next = &layers[take_first(&queue)];
        const sl_bounds pixels = sl_bounds_meet(next->quad.bounds, crowded);
        if (!add_work(bin, work_of_blending(bin, pixels)))
            break;
        add_layer(bin, veils, next, patches_around(pixels));
    }
    free(queue.items);
}

SL_INLINE bool has_any(const bool *flags, size_t count)
{
    return memchr(flags, true, count) != NULL;
}

SL_INLINE void redo_row(screen_bin *bin, bin_veil *veils, unsigned row, crossing_room *room)
{
    const int32_t count = list_candidates(bin, row, room);
    for (size_t index = row * BIN_COLUMNS; index < (row + 1) * BIN_COLUMNS; index++)
        if (veils->out_of_order[index])
            veils->patches[index].veil = veil_pixel_by_pixel(bin, index, room, count);
}

SL_NOINLINE void redo_out_of_order(screen_bin *bin, bin_veil *veils)
{
    crossing_room room;
    if (make_crossing_room(&room, (size_t)bin->translucent.count)) {
        add_work(bin, work_of_crossings(bin, veils->out_of_order));
        for (unsigned row = veils->bounds.first_row; row <= veils->bounds.last_row; row++)
            if (has_any(&veils->out_of_order[row * BIN_COLUMNS], BIN_COLUMNS) && report_work(bin))
                redo_row(bin, veils, row, &room);
    } else {
        sl_effort_give_up(bin->frame->effort);
    }
    free_crossing_room(&room);
}

SL_INLINE void lay_veil_over_row(screen_bin *bin, const bin_veil *veils, size_t row)
{
    if (!has_row(veils->bounds, row))
        return;
    for (size_t column = veils->bounds.first_column; column <= veils->bounds.last_column; column++) {
        const size_t index = row * BIN_COLUMNS + column;
        bin->colors[index] = seen_through(veils->patches[index].veil, bin->colors[index]);
    }
}

// All together -------------------------------------------------------------------------------------------------------

typedef struct translucency {
    layer_sheet sheet;
    bin_veil veils; // over the sheet's crowded part
} translucency;

SL_NOINLINE void draw_translucent(screen_bin *restrict bin, translucency *restrict all)
{
    draw_sheet(bin, &all->sheet);
    const sl_bounds crowded = all->sheet.crowded;
    start_veil(&all->veils, patches_around(crowded));
    if (!sl_bounds_are_empty(crowded))
        add_layers_in_order(bin, &all->veils, crowded);
    if (has_any(all->veils.out_of_order, BIN_PATCHES))
        redo_out_of_order(bin, &all->veils);
}

// Once the row has its opaque colours.
SL_NOINLINE void blend_row(screen_bin *restrict bin, translucency *restrict all, size_t row)
{
    lay_sheet_over_row(bin, &all->sheet, row);
    lay_veil_over_row(bin, &all->veils, row);
}
