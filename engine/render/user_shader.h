// Runs the user's shader on a run.
//
// A pixel does not keep its normal, its texture coordinate or its tile, because most shaders never read them. The first
// time that one does in a bin, the bin's opaque surfaces are walked again and kept, and each pixel finds its own among
// them by its nearness and rank.
//
// It is a part of kernel.c, and comes after layers.h and light.h.
#pragma once

#include "render/run.h"
#include "sightline/shader.h"

// From 0 to 1 across the texture. A pixel that snapping has put just outside it is brought back in.
SL_INLINE sl_floats share_of_texture(const sl_quad *quad, sl_floats texels, int32_t size)
{
    const float margin = 1.0F / 0x10000;
    const sl_floats share = texels / (float)size;
    return quad->repeats ? clamp_lanes(share, -1e6F, 1e6F) : clamp_lanes(share, margin, 1 - margin);
}

// Makes the layer's details those of the pixels that show it.
SL_INLINE void take_details(const sl_walk *walk, const layer *from, const patch *at, sl_mask shows,
                            sl_shader_details *to)
{
    const sl_quad *quad = &from->quad;
    const sampler sampling = full_sampler(walk, quad);
    const texel_lookup texel = look_up_texel(&sampling, at);
    to->uv[0] = sl_choose_floats(shows, share_of_texture(quad, texel.u, quad->texture.width), to->uv[0]);
    to->uv[1] = sl_choose_floats(shows, 1 - share_of_texture(quad, texel.v, quad->texture.height), to->uv[1]);

    lane_vector normal = {
        .on = {sl_all_floats(from->normal[0]), sl_all_floats(from->normal[1]), sl_all_floats(from->normal[2])}};
    if (from->paint.smooth)
        normal = smooth_normal_at(&from->paint, at);
    for (int axis = 0; axis < 3; axis++)
        to->normal[axis] = sl_choose_floats(shows, clamp_lanes(normal.on[axis], -1, 1), to->normal[axis]);

    to->tile = sl_choose(shows, sl_all_ints(from->tile), to->tile);
    to->first = sl_choose(shows, sl_all_ints(quad->texture.first), to->first);
    to->stride = sl_choose(shows, sl_all_ints(quad->texture.stride), to->stride);
    to->width = sl_choose(shows, sl_all_ints(quad->texture.width), to->width);
    to->height = sl_choose(shows, sl_all_ints(quad->texture.height), to->height);
}

typedef struct details_request {
    screen_bin *bin;
    const patch_run *run;
    const sl_colors *tints;
    bool is_answered;
    sl_shader_details details[LONGEST_RUN];
} details_request;

SL_INLINE patch patch_in_run(const patch_run *run, int at)
{
    return (patch){.x = run->xs[at], .y = run->ys[at], .nearness = run->nearness[at]};
}

static void take_details_in_row(details_request *request, const layer *from)
{
    const patch_run *run = request->run;
    const patch_bounds bounds = patch_bounds_of(&from->quad);
    if (!has_row(bounds, (size_t)run->row))
        return;
    const int end = sl_min((int)bounds.last_column + 1 - run->first_column, run->count);
    for (int at = sl_max((int)bounds.first_column - run->first_column, 0); at < end; at++) {
        const patch pixels = patch_in_run(run, at);
        const sl_ints ranks = request->bin->ranks[run->row * BIN_COLUMNS + run->first_column + at];
        const sl_mask is_as_near = sl_equal(nearness_at(&from->quad, pixels.x, pixels.y), pixels.nearness);
        const sl_mask shows = is_as_near & sl_ints_equal(ranks, sl_all_ints(from->quad.rank));
        if (sl_any(shows))
            take_details(&request->bin->walk, from, &pixels, shows, &request->details[at]);
    }
}

// A patch of translucent pixels may show several layers. Each is asked once.
static void take_details_of_owners(details_request *request, int at)
{
    const screen_bin *bin = request->bin;
    const patch pixels = patch_in_run(request->run, at);
    const sl_mask shown = shows_surface(pixels.nearness);
    const sl_ints nobody = sl_all_ints(-1);
    lane_values waiting = {.ints = sl_choose(shown, request->run->owners[at], nobody)};
    for (int lane = 0; lane < SL_LANES; lane++) {
        const int32_t owner = waiting.each_int[lane];
        if (owner < 0)
            continue;
        const sl_mask shows = sl_ints_equal(waiting.ints, sl_all_ints(owner));
        const layer *from = &bin->translucent.items[owner >> OWNER_INDEX_SHIFT];
        take_details(&bin->walk, from, &pixels, shows, &request->details[at]);
        waiting.ints = sl_choose(shows, nobody, waiting.ints);
    }
}

static void visit_to_keep(void *context, const sl_surface *surface, const sl_quad *quad)
{
    screen_bin *bin = context;
    if (!is_hidden(bin, quad))
        keep_layer(bin, &bin->opaque, surface, quad);
}

// What the texels were multiplied by, the lights included.
static void find_lit_tints(details_request *request)
{
    sl_colors tints[LONGEST_RUN];
    patch_run run = *request->run;
    run.colors = tints;
    memcpy(tints, request->tints, (size_t)run.count * sizeof *tints);
    if (request->bin->frame->is_lit)
        light_run(request->bin, &run);
    for (int at = 0; at < run.count; at++)
        request->details[at].tint = tints[at] & 0xFFFFFF;
}

// Where there is no surface there is no tile, and the texture is the pool's first texel.
static const sl_shader_details *find_details(void *context)
{
    details_request *request = context;
    screen_bin *bin = request->bin;
    const patch_run *run = request->run;
    if (request->is_answered)
        return request->details;
    request->is_answered = true;
    for (int at = 0; at < run->count; at++)
        request->details[at] = (sl_shader_details){.width = sl_all_ints(1), .height = sl_all_ints(1)};
    find_lit_tints(request);

    if (run->owners) {
        for (int at = 0; at < run->count; at++)
            take_details_of_owners(request, at);
        return request->details;
    }
    if (!bin->has_kept_opaque)
        sl_walk_scene(&bin->walk, SL_PASS_OPAQUE, visit_to_keep);
    bin->has_kept_opaque = true;
    for (int32_t index = 0; index < bin->opaque.count; index++)
        take_details_in_row(request, &bin->opaque.items[index]);
    return request->details;
}

// The run has its colours already. `tints` are what they were made from.
SL_NOINLINE void run_user_shader(screen_bin *bin, const patch_run *run, const sl_colors *texels, const sl_colors *tints)
{
    details_request request;
    request.bin = bin;
    request.run = run;
    request.tints = tints;
    request.is_answered = false;
    const sl_shader_run input = {
        .frame = &bin->frame->for_shader,
        .count = run->count,
        .colors = run->colors,
        .texels = texels,
        .tints = tints,
        .xs = run->xs,
        .ys = run->ys,
        .nearness = run->nearness,
        .find_details = find_details,
        .context = &request,
    };
    bin->frame->shader(&input);
}
