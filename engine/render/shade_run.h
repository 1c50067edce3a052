// The loops that put shade.h to work on a run of patches. The top function is shade_row, at the end.
//
// It is a part of kernel.c, and comes after shade.h, light.h and user_shader.h.
#pragma once

#include "render/color.h"
#include "render/run.h"

SL_INLINE void fetch_texels(const sl_color *pool, const patch_run *run, sl_colors *restrict texels)
{
    for (int at = 0; at < run->count; at++)
        texels[at] = sl_gather_stored(pool, &run->texel_indices[at]);
}

// The depth is clamped so that even the lanes that show no surface hold a harmless one.
SL_INLINE void color_surfaces(const sl_view *view, const patch_run *run, const sl_colors *restrict texels)
{
    const float deepest = 2 * (float)view->camera.frustum.far_depth;
    sl_colors *restrict colors = run->colors;
    for (int at = 0; at < run->count; at++) {
        const fragment surface = {
            .texel = texels[at],
            .tint = colors[at],
            .x = run->xs[at],
            .y = run->ys[at],
            .depth = clamp_lanes(SL_DEPTH_OF(view, run->nearness[at]), 0, deepest),
        };
        colors[at] = pack(surface_color(&surface));
    }
}

// In this and the next, the air is a copy, which the compiler can keep in registers.
SL_INLINE void fill_in_sky(const sl_air air, const patch_run *run)
{
    for (int at = 0; at < run->count; at++) {
        const sl_mask shown = shows_surface(run->nearness[at]);
        if (sl_any(sl_not(shown)))
            run->colors[at] = choose_colors(shown, run->colors[at], sky_color(&air, run->xs[at], run->ys[at]));
    }
}

// `sky_share` is what the pixels that show no surface get.
SL_INLINE void fog_run_in(const sl_air air, const sl_view *view, const patch_run *run, int32_t sky_share)
{
    for (int at = 0; at < run->count; at++) {
        const sl_floats depth = SL_DEPTH_OF(view, run->nearness[at]);
        const sl_ints fog = sl_choose(shows_surface(run->nearness[at]), fog_share(&air, depth), sl_all_ints(sky_share));
        run->colors[at] = apply_fog(unpack(run->colors[at]), sky_color(&air, run->xs[at], run->ys[at]), fog);
    }
}

// As with plain_sampler, code that is given this is compiled without the sky's gradient.
SL_INLINE sl_air with_flat_sky(sl_air air)
{
    air.zenith = 0;
    return air;
}

SL_INLINE void fog_run(const sl_frame *frame, const patch_run *run, int32_t sky_share)
{
    if (frame->air.zenith)
        fog_run_in(frame->air, &frame->view, run, sky_share);
    else
        fog_run_in(with_flat_sky(frame->air), &frame->view, run, sky_share);
}

// Everything before the fog. It also gives the texels.
SL_INLINE void shade_surfaces(screen_bin *bin, const patch_run *run, sl_colors *restrict texels)
{
    const sl_frame *frame = bin->frame;
    sl_colors tints[LONGEST_RUN];
    if (frame->shader)
        memcpy(tints, run->colors, (size_t)run->count * sizeof *tints);
    fetch_texels(frame->scene->textures.texels.items, run, texels);
    color_surfaces(&frame->view, run, texels);
    if (frame->is_lit) {
        const patch_run copy = *run; // so that the run itself can stay in registers
        light_run(bin, &copy);
    }
    if (frame->shader) {
        const patch_run copy = *run;
        if (frame->shader_colors_sky)
            fill_in_sky(frame->air, run);
        run_user_shader(bin, &copy, texels, tints);
    }
}

// Leaves the finished colours in the run, with their alpha, which is 0 where there is no surface. Alpha always comes
// from the full-size texture, so a run that may show mipmaps has `full_indices`. Otherwise that is NULL.
SL_INLINE void shade_translucent(screen_bin *bin, const patch_run *run, const sl_ints *full_indices)
{
    const sl_frame *frame = bin->frame;
    sl_colors texels[LONGEST_RUN];
    shade_surfaces(bin, run, texels);
    if (has_fog(&frame->air))
        fog_run(frame, run, 0);

    for (int at = 0; full_indices && at < run->count; at++)
        if (sl_any(sl_not(sl_ints_equal(full_indices[at], run->texel_indices[at]))))
            texels[at] = sl_gather_stored(frame->scene->textures.texels.items, &full_indices[at]);
    for (int at = 0; at < run->count; at++) {
        const sl_halves opacity = (sl_halves)(run->owners[at] & OWNER_OPACITY);
        const sl_colors alpha = (sl_colors)sl_divide_by_255((sl_halves)(texels[at] >> 24) * opacity);
        const sl_colors shown_alpha = choose_colors(shows_surface(run->nearness[at]), alpha, all_colors(0));
        run->colors[at] = (run->colors[at] & 0xFFFFFF) | shown_alpha << 24;
    }
}

// The columns of a row from `first` to just before `end`.
typedef struct column_range {
    int first, end;
} column_range;

// Patches at either end that show only sky need nothing else. Returns those that are left.
SL_INLINE column_range shade_outer_sky(screen_bin *bin, const sl_air air, int row, column_range columns)
{
    const sl_floats *nearness = &bin->nearness[row * BIN_COLUMNS];
    sl_colors *colors = &bin->colors[row * BIN_COLUMNS];
    for (; columns.first < columns.end && !sl_any(shows_surface(nearness[columns.first])); columns.first++)
        colors[columns.first] = sky_color(&air, bin->xs[columns.first], bin->ys[row]);
    for (; columns.first < columns.end && !sl_any(shows_surface(nearness[columns.end - 1])); columns.end--)
        colors[columns.end - 1] = sky_color(&air, bin->xs[columns.end - 1], bin->ys[row]);
    return columns;
}

SL_INLINE void shade_row(screen_bin *bin, int row)
{
    const sl_frame *frame = bin->frame;
    column_range columns = {.end = (bin->walk.pixels.width + PATCH_WIDTH - 1) / PATCH_WIDTH};
    if (!frame->shader_colors_sky)
        columns = shade_outer_sky(bin, frame->air, row, columns);
    if (columns.first == columns.end)
        return;

    sl_floats ys[BIN_COLUMNS];
    for (int at = 0; at < BIN_COLUMNS; at++)
        ys[at] = bin->ys[row];
    const int first = row * BIN_COLUMNS + columns.first;
    const patch_run run = {
        .count = columns.end - columns.first,
        .xs = &bin->xs[columns.first],
        .ys = ys,
        .nearness = &bin->nearness[first],
        .texel_indices = &bin->texel_indices[first],
        .normals = &bin->normals[first],
        .colors = &bin->colors[first],
        .row = row,
        .first_column = columns.first,
    };
    sl_colors texels[BIN_COLUMNS];
    shade_surfaces(bin, &run, texels);
    if (has_fog(&frame->air))
        fog_run(frame, &run, frame->shader_colors_sky ? 0 : SL_WHOLE_SHARE);
    else if (!frame->shader_colors_sky)
        fill_in_sky(frame->air, &run);
}
