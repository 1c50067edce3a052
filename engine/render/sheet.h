// Most translucent pixels, such as those of a lake, show just one layer. They need no order, and are drawn as opaque
// ones are: a sheet keeps what each pixel shows, and it is shaded once, in rows. Drawing the sheet also finds the part
// of the bin where layers do overlap, which is left to blend.h. Both give a lone layer the same bytes.
//
// It is a part of kernel.c, and comes after veil.h. The top functions are the last two in this file.
#pragma once

#include "render/run.h"

typedef struct layer_sheet {
    sl_bounds used;    // only the patches of these pixels count
    sl_bounds crowded; // where layers may overlap, rounded out by squares_around
    bool has_mipmaps;  // whether any layer has

    _Alignas(64) sl_floats nearness[BIN_PATCHES + PADDING]; // NaN where there is no layer
    sl_ints owners[BIN_PATCHES + PADDING];                  // which layer, and its opacity; see layers.h
    sl_ints texel_indices[BIN_PATCHES + PADDING];
    sl_ints full_indices[BIN_PATCHES + PADDING]; // of the full-size texel, for its alpha; only with mipmaps
    sl_ints normals[BIN_PATCHES + PADDING];      // only if the frame is lit
    sl_colors colors[BIN_PATCHES];               // the tint, until it is shaded
} layer_sheet;

// Shading fetches a texel for every pixel of a patch, so even an empty one needs a valid index.
SL_INLINE void clear_patches(layer_sheet *sheet, patch_bounds bounds)
{
    const bool has_mipmaps = sheet->has_mipmaps;
    for (size_t row = bounds.first_row; row <= bounds.last_row; row++)
        for (size_t column = bounds.first_column; column <= bounds.last_column; column++) {
            const size_t index = row * BIN_COLUMNS + column;
            sheet->nearness[index] = sl_all_floats(NAN);
            sheet->texel_indices[index] = sl_all_ints(0);
            if (has_mipmaps)
                sheet->full_indices[index] = sl_all_ints(0);
        }
}

SL_INLINE void count_as_crowded(layer_sheet *sheet, const layer *from)
{
    sheet->crowded = sl_bounds_join(sheet->crowded, squares_around(from->quad.bounds));
}

// Sprites, such as smoke, overlap so often that trying them does not pay.
SL_INLINE void start_sheet(layer_sheet *restrict sheet, const layer_list *layers)
{
    sheet->used = SL_NO_PIXELS;
    sheet->crowded = SL_NO_PIXELS;
    sheet->has_mipmaps = false;
    for (int32_t index = 0; index < layers->count; index++) {
        const layer *each = &layers->items[index];
        if (each->is_sprite) {
            count_as_crowded(sheet, each);
        } else {
            sheet->used = sl_bounds_join(sheet->used, each->quad.bounds);
            sheet->has_mipmaps |= each->paint.mipmapped;
        }
    }
    clear_patches(sheet, patches_around(sheet->used));
}

// Drawing a layer ----------------------------------------------------------------------------------------------------

typedef struct sheet_drawing {
    layer_sheet *sheet;
    int32_t owner;
    sl_mask overlaps; // the lanes in which the layer has met another
} sheet_drawing;

// A patch function like draw_patch, whose output is a sheet_drawing.
SL_INLINE void draw_in_sheet(screen_bin *bin, const draw_state *state, const patch *at, size_t index)
{
    sheet_drawing *drawing = state->output;
    layer_sheet *sheet = drawing->sheet;
    const texel_lookup texel = look_up_texel(&state->sampler, at);
    const sl_colors tint = tint_at(&state->brush, &state->sampler, at, &texel);
    const sl_mask shows = is_before_opaque(bin, &state->sampler, at, index);
    drawing->overlaps |= shows & shows_surface(sheet->nearness[index]);
    sheet->nearness[index] = sl_choose_floats(shows, at->nearness, sheet->nearness[index]);
    sheet->owners[index] = sl_choose(shows, sl_all_ints(drawing->owner), sheet->owners[index]);
    sheet->texel_indices[index] = sl_choose(shows, texel.shown_index, sheet->texel_indices[index]);
    sheet->colors[index] = choose_colors(shows, tint, sheet->colors[index]);
    if (sheet->has_mipmaps)
        sheet->full_indices[index] = sl_choose(shows, texel.full_index, sheet->full_indices[index]);
    if (state->is_lit)
        sheet->normals[index] = sl_choose(shows, packed_normal_at(&state->brush, at), sheet->normals[index]);
}

SL_INLINE bool draw_with(screen_bin *bin, layer_sheet *sheet, int32_t owner, const patch_list *list, draw_state state)
{
    sheet_drawing drawing = {.sheet = sheet, .owner = owner};
    state.output = &drawing;
    draw_patches(bin, list, &state, draw_in_sheet);
    return sl_any(drawing.overlaps);
}

// Returns whether it overlaps another. `list` is NULL for a large layer.
SL_NOINLINE bool draw_layer(screen_bin *restrict bin, layer_sheet *restrict sheet, const layer *restrict from,
                            const patch_list *restrict list)
{
    if (is_plain(bin, &from->quad, &from->paint) && from->paint.kind == TINT_FLAT)
        return draw_with(bin, sheet, from->owner, list, plain_state(bin, &from->quad, &from->paint, TINT_FLAT));
    return draw_with(bin, sheet, from->owner, list, full_state(bin, &from->quad, &from->paint));
}

// All of a layer that overlaps another counts as crowded. So of a deep stack only the first few are drawn in vain.
SL_INLINE void add_to_sheet(screen_bin *bin, layer_sheet *sheet, const layer *from)
{
    patch_list list;
    const bool is_small = list_if_small(bin, &from->quad, &list);
    if (draw_layer(bin, sheet, from, is_small ? &list : NULL))
        count_as_crowded(sheet, from);
}

// Laying it over the bin ---------------------------------------------------------------------------------------------

// These patches of one row, from `first` to just before `end`.
SL_INLINE void lay_patches_over(screen_bin *bin, layer_sheet *sheet, size_t first, size_t end)
{
    sl_floats ys[BIN_COLUMNS];
    for (size_t at = 0; at < end - first; at++)
        ys[at] = bin->ys[first / BIN_COLUMNS];
    const patch_run run = {
        .count = (int)(end - first),
        .xs = &bin->xs[first % BIN_COLUMNS],
        .ys = ys,
        .nearness = &sheet->nearness[first],
        .texel_indices = &sheet->texel_indices[first],
        .normals = &sheet->normals[first],
        .colors = &sheet->colors[first],
        .owners = &sheet->owners[first],
    };
    shade_translucent(bin, &run, sheet->has_mipmaps ? &sheet->full_indices[first] : NULL);
    for (size_t index = first; index < end; index++) {
        veil alone = no_veil();
        thicken(&alone, sheet->colors[index]);
        bin->colors[index] = seen_through(alone, bin->colors[index]);
    }
}

// The crowded part is left empty.
SL_NOINLINE void draw_sheet(screen_bin *restrict bin, layer_sheet *restrict sheet)
{
    start_sheet(sheet, &bin->translucent);
    for (int32_t index = 0; index < bin->translucent.count; index++) {
        const layer *next = &bin->translucent.items[index];
        if (is_hidden(bin, &next->quad) || sl_bounds_hold(sheet->crowded, next->quad.bounds))
            continue;
        if (!add_work(bin, work_of_blending(bin, next->quad.bounds)))
            break;
        add_to_sheet(bin, sheet, next);
    }
    clear_patches(sheet, patches_around(sl_bounds_meet(sheet->used, sheet->crowded)));
}

// Once the row has its opaque colours. Empty patches are passed over.
SL_INLINE void lay_sheet_over_row(screen_bin *bin, layer_sheet *sheet, size_t row)
{
    const patch_bounds used = patches_around(sheet->used);
    if (!has_row(used, row))
        return;
    const size_t row_end = row * BIN_COLUMNS + used.last_column + 1;
    for (size_t first = row * BIN_COLUMNS + used.first_column; first < row_end;) {
        size_t end = first;
        while (end < row_end && sl_any(shows_surface(sheet->nearness[end])))
            end++;
        if (end > first)
            lay_patches_over(bin, sheet, first, end);
        first = end + 1;
    }
}
