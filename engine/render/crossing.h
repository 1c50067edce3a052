// Where translucent surfaces cross, no one order of them is right for every pixel. There a patch's veil is made again
// by itself, with each lane in its own order.
//
// It is a part of kernel.c, and comes after veil.h.
#pragma once

#include "render/bin.h"
#include "render/queue.h"

// The memory that this takes. Each array has room for all of the bin's layers.
typedef struct crossing_room {
    int32_t *candidates;           // the indices of those that reach into a row
    layer_queue layers;            // those that show in a patch
    layer_queue waiting[SL_LANES]; // colours that have been shaded, but may yet get another in front of them
} crossing_room;

SL_INLINE bool make_crossing_room(crossing_room *room, size_t layers)
{
    room->candidates = malloc(layers * sizeof *room->candidates);
    room->layers.items = malloc((1 + SL_LANES) * layers * sizeof *room->layers.items);
    if (!room->candidates || !room->layers.items)
        return false;
    for (size_t lane = 0; lane < SL_LANES; lane++)
        room->waiting[lane].items = &room->layers.items[(1 + lane) * layers];
    return true;
}

SL_INLINE void free_crossing_room(crossing_room *room)
{
    free(room->candidates);
    free(room->layers.items);
}

SL_INLINE patch layer_at_patch(const screen_bin *bin, const layer *from, size_t index)
{
    const int column = (int)(index % BIN_COLUMNS);
    const int row = (int)(index / BIN_COLUMNS);
    const edge_values edges = edges_at_patch(&from->quad, column * PATCH_WIDTH, row * PATCH_HEIGHT);
    return place_quad(&from->quad, &edges, bin->xs[column], bin->ys[row]);
}

SL_INLINE void shade_and_wait(screen_bin *bin, const layer *from, size_t index, layer_queue waiting[SL_LANES])
{
    const patch at = layer_at_patch(bin, from, index);
    const draw_state state = full_state(bin, &from->quad, &from->paint);
    layer_run run;
    run.count = 0;
    add_to_run(bin, &state, &at, index, &run);
    shade_layer(bin, from, &run);

    const lane_values nearness = {.floats = at.nearness};
    const lane_values colors = {.ints = (sl_ints)run.colors[0]};
    for (int lane = 0; lane < SL_LANES; lane++) {
        const sl_color color = (sl_color)colors.each_int[lane];
        if (color >> 24 != 0)
            join_queue(&waiting[lane], to_queue(nearness.each_float[lane], from->quad.rank, color));
    }
}

// Adds to the veil the colours that are in front of all that is still to come, which is no nearer than `next_nearness`.
SL_INLINE void settle_waiting(layer_queue waiting[SL_LANES], float next_nearness, veil *so_far)
{
    lane_values colors;
    do {
        for (int lane = 0; lane < SL_LANES; lane++) {
            const bool is_settled = waiting[lane].count > 0 && waiting[lane].items[0].nearness > next_nearness;
            colors.each_int[lane] = is_settled ? (int32_t)take_first(&waiting[lane]) : 0;
        }
        thicken(so_far, (sl_colors)colors.ints);
    } while (sl_any(has_alpha((sl_colors)colors.ints) & is_see_through(so_far)));
}

// Queues the layers that show in a patch, each by the nearest that it comes there. `candidates` are indices of layers.
SL_INLINE void queue_for_patch(const screen_bin *bin, const int32_t *candidates, int32_t count, size_t index,
                               layer_queue *queue)
{
    const unsigned column = index % BIN_COLUMNS;
    queue->count = 0;
    for (int32_t listed = 0; listed < count; listed++) {
        const layer *candidate = &bin->translucent.items[candidates[listed]];
        const patch_bounds bounds = patch_bounds_of(&candidate->quad);
        if (column < bounds.first_column || column > bounds.last_column)
            continue;
        const patch at = layer_at_patch(bin, candidate, index);
        if (may_win(&at, bin->nearness[index]))
            queue->items[queue->count++] =
                to_queue(-least_lane(-at.nearness), candidate->quad.rank, (uint32_t)candidates[listed]);
    }
    start_queue(queue);
}

// The room's first `count` candidates must hold all the layers that show in the patch.
SL_NOINLINE veil veil_pixel_by_pixel(screen_bin *bin, size_t index, crossing_room *room, int32_t count)
{
    layer_queue *queue = &room->layers;
    queue_for_patch(bin, room->candidates, count, index, queue);
    for (int lane = 0; lane < SL_LANES; lane++)
        room->waiting[lane].count = 0;
    veil so_far = no_veil();
    while (queue->count > 0 && sl_any(is_see_through(&so_far))) {
        shade_and_wait(bin, &bin->translucent.items[take_first(queue)], index, room->waiting);
        settle_waiting(room->waiting, queue->count > 0 ? queue->items[0].nearness : -INFINITY, &so_far);
    }
    return so_far;
}

SL_INLINE int32_t list_candidates(const screen_bin *bin, unsigned row, crossing_room *room)
{
    int32_t count = 0;
    for (int32_t index = 0; index < bin->translucent.count; index++) {
        if (has_row(patch_bounds_of(&bin->translucent.items[index].quad), row))
            room->candidates[count++] = index;
    }
    return count;
}

// The most work that those patches can take. It counts whole squares of the largest patch's size, so that every kernel
// gets the same answer.
SL_INLINE int64_t work_of_crossings(const screen_bin *bin, const bool out_of_order[BIN_PATCHES])
{
    enum { SIDE = LARGEST_PATCH_SIDE, SQUARES = SL_BIN_SIDE / SIDE };
    bool is_crossed[SQUARES][SQUARES] = {0};
    for (int index = 0; index < BIN_PATCHES; index++)
        if (out_of_order[index])
            is_crossed[index / BIN_COLUMNS * PATCH_HEIGHT / SIDE][index % BIN_COLUMNS * PATCH_WIDTH / SIDE] = true;

    int64_t squares = 0;
    for (int32_t index = 0; index < bin->translucent.count; index++) {
        const sl_bounds bounds = bin->translucent.items[index].quad.bounds;
        for (int row = bounds.top / SIDE; row <= bounds.bottom / SIDE; row++)
            for (int column = bounds.left / SIDE; column <= bounds.right / SIDE; column++)
                squares += is_crossed[row][column];
    }
    return squares * SIDE * SIDE * (SL_WORK_PER_CROSSED_PIXEL + 2 * bin->lamp_count);
}
