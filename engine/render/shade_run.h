// The loops that put shade.h to work on a run of patches. Several short loops are quicker than one long one, because
// the processor can overlap their turns.
//
// It is a part of kernel.c, and comes after shade.h.
#pragma once

#include "render/bin.h"
#include "render/color.h"
#include "sightline/shader.h"

// Patches that lie side by side, up to a row of a bin.
typedef struct patch_run {
    int count;
    const sl_floats *xs;
    sl_floats y;
    const sl_floats *nearness;
    const sl_ints *texel_indices;
    sl_colors *colors; // the tints, which shading replaces with the finished colours
} patch_run;

SL_INLINE sl_mask shows_surface(sl_floats nearness)
{
    return sl_above(nearness, sl_all_floats(-INFINITY));
}

// Patches at the end that show only sky need nothing else. Returns how many come before them.
SL_INLINE int shade_trailing_sky(const sl_air *air, patch_run run)
{
    int count = run.count;
    while (count > 0 && !sl_any(shows_surface(run.nearness[count - 1]))) {
        count--;
        run.colors[count] = sky_color(air, run.xs[count], run.y);
    }
    return count;
}

// The depth is clamped so that even the lanes that show no surface hold a harmless one.
SL_INLINE fragment fragment_at(const sl_view *view, patch_run run, const sl_colors *texels, int at)
{
    const float deepest = 2 * (float)view->camera.frustum.far_depth;
    return (fragment){
        .texel = texels[at],
        .tint = run.colors[at],
        .x = run.xs[at],
        .y = run.y,
        .depth = clamp_lanes(SL_DEPTH_OF(view, run.nearness[at]), 0, deepest),
    };
}

// What a shader needs to find a pixel's position in the world.
SL_INLINE void describe_camera(const sl_view *view, sl_shader_run *to)
{
    to->orthographic = view->orthographic;
    for (int axis = 0; axis < 3; axis++) {
        to->eye[axis] = (float)view->camera.eye.on[axis];
        to->forward[axis] = (float)view->world[axis].per_depth;
        for (int term = SL_PER_X; term <= SL_CONSTANT; term++)
            to->rays[axis][term] = (float)view->world[axis].ray[term];
    }
}

// Gives the surfaces' colours as the user's shader would have them.
static void run_user_shader(const sl_frame *restrict frame, patch_run run, const sl_colors *texels,
                            sl_colors *restrict colors)
{
    sl_floats depths[BIN_COLUMNS];
    for (int at = 0; at < run.count; at++) {
        const fragment surface = fragment_at(&frame->view, run, texels, at);
        colors[at] = pack(surface_color(&surface));
        depths[at] = surface.depth;
    }
    sl_shader_run input = {
        .count = run.count,
        .colors = colors,
        .texels = texels,
        .tints = run.colors,
        .xs = run.xs,
        .depths = depths,
        .y = run.y,
        .time = (float)frame->scene->time,
        .parameters = frame->options.parameters,
    };
    describe_camera(&frame->view, &input);
    sl_shader_function *shader = (sl_shader_function *)frame->shader;
    shader(&input);
}

// The air is a copy, which the compiler can keep in registers.
SL_INLINE void shade_run(const sl_frame *restrict frame, const sl_air air, patch_run run)
{
    run.count = shade_trailing_sky(&air, run);

    // A pixel that shows no surface is all fog, over any texel that exists.
    sl_ints fog[BIN_COLUMNS];
    sl_ints indices[BIN_COLUMNS];
    for (int at = 0; at < run.count; at++) {
        const sl_mask shown = shows_surface(run.nearness[at]);
        const sl_floats depth = SL_DEPTH_OF(&frame->view, run.nearness[at]);
        fog[at] = sl_choose(shown, fog_share(&air, depth), sl_all_ints(SL_WHOLE_SHARE));
        indices[at] = sl_choose(shown, run.texel_indices[at], sl_all_ints(0));
    }

    const sl_color *pool = frame->scene->textures.texels.items;
    sl_colors texels[BIN_COLUMNS];
    for (int at = 0; at < run.count; at++)
        texels[at] = sl_gather_stored(pool, &indices[at]);

    if (frame->shader) {
        sl_colors shaded[BIN_COLUMNS];
        run_user_shader(frame, run, texels, shaded);
        for (int at = 0; at < run.count; at++) {
            const sl_colors sky = sky_color(&air, run.xs[at], run.y);
            run.colors[at] = apply_fog(unpack(shaded[at]), sky, fog[at]);
        }
        return;
    }
    for (int at = 0; at < run.count; at++) {
        const fragment surface = fragment_at(&frame->view, run, texels, at);
        const sl_colors sky = sky_color(&air, run.xs[at], run.y);
        run.colors[at] = apply_fog(surface_color(&surface), sky, fog[at]);
    }
}

// As with plain_sampler, code that is given this is compiled without the sky's gradient.
SL_INLINE sl_air with_flat_sky(sl_air air)
{
    air.zenith = 0;
    return air;
}

SL_INLINE void shade_row(screen_bin *restrict bin, const sl_frame *restrict frame, int row)
{
    const int first = row * BIN_COLUMNS;
    const patch_run run = {
        .count = (bin->walk.pixels.width + PATCH_WIDTH - 1) / PATCH_WIDTH,
        .xs = bin->xs,
        .y = bin->ys[row],
        .nearness = &bin->nearness[first],
        .texel_indices = &bin->texel_indices[first],
        .colors = &bin->colors[first],
    };
    if (frame->air.zenith)
        shade_run(frame, frame->air, run);
    else
        shade_run(frame, with_flat_sky(frame->air), run);
}
