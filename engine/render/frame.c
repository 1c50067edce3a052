// Start reading here, then kernel.c, walk.h, setup.h and cover.h.
#include "render/frame.h"
#include "platform/system.h"

#include "sightline/overlay.h"
#include "sightline/window.h"

#include <assert.h>
#include <stdio.h>

struct sl_renderer {
    sl_jobs *jobs;
    sl_kernels kernels;
    sl_bin_report reports[(SL_IMAGE_MAX_SIDE / SL_BIN_SIDE) * (SL_IMAGE_MAX_SIDE / SL_BIN_SIDE)];
};

static void set_atmosphere(sl_frame *frame, const sl_atmosphere *air)
{
    static const float without_sun[] = {1, 0.7F, 0.7F, 1, 0.55F, 0.85F, 0.85F};
    for (sl_face face = SL_FACE_NONE; face <= SL_FACE_MINUS_Z; face++) {
        frame->light[face] = air->shading == SL_SHADING_FACES ? without_sun[face] : 1;
        if (air->shading == SL_SHADING_FACES && face != SL_FACE_NONE && sl_length(air->sun) > 0) {
            const double toward = sl_unit(air->sun).on[sl_face_axis(face)] * (sl_face_is_plus(face) ? 1 : -1);
            frame->light[face] = (float)sl_clamp(0.7 + 0.4 * toward, 0.5, 1);
        }
    }
    const double fog = air->fog_end > air->fog_start ? fmin(256 / (air->fog_end - air->fog_start), 1e9) : 0;
    // All of an orthographic camera's rays go one way, so there the sky runs up the frame.
    const sl_ramp elevation = frame->view.orthographic ? (sl_ramp){0, -256 / (float)frame->area.height, 256}
                                                       : SL_CONVERT(sl_ramp, frame->view.world[SL_AXIS_Y].ray * 512);
    frame->air = (sl_air){air->sky, air->zenith, elevation, (float)(0.5 - air->fog_start * fog), (float)fog};
}

void sl_run_bins(sl_renderer *renderer, sl_frame *frame)
{
    frame->bins = (sl_job){renderer->kernels.draw_bin, frame,
                           sl_bins_along(frame->area.width) * sl_bins_along(frame->area.height)};
    frame->reports = renderer->reports;
    sl_jobs_run(renderer->jobs, &frame->bins);
}

// Work is counted and not timed, so that this view too is the same on every machine.
static void show_bin(sl_image target, sl_rect bin, const sl_bin_report *report)
{
    enum { PIXELS_PER_FACE = 128, WORK_PER_STEP = 1024 };
    const double work = (double)(report->faces * PIXELS_PER_FACE + report->face_pixels) / WORK_PER_STEP;
    char faces[24];
    snprintf(faces, sizeof faces, "%lld", (long long)report->faces);
    sl_draw_rect(target, bin, (sl_color)fmin(work, 224) << 24 | 0xFF2010);
    sl_draw_rect(target, (sl_rect){bin.x, bin.y, bin.width, 1}, 0xFF000000);
    sl_draw_rect(target, (sl_rect){bin.x, bin.y, 1, bin.height}, 0xFF000000);
    sl_draw_rect(target, (sl_rect){bin.x, bin.y, sl_text_width(faces, 1) + 5, SL_TEXT_HEIGHT + 2}, 0xC0000000);
    sl_draw_text(target, bin.x + 3, bin.y + 2, 1, 0xFFFFFFFF, faces);
}

void sl_render(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_image target,
               const sl_render_options *options)
{
    assert(target.width == camera->width && target.height == camera->height);
    sl_frame frame = {.area = {0, 0, target.width, target.height}, scene, sl_view_of(camera), target};
    frame.options = options ? *options : (sl_render_options){0};
    frame.shader = frame.options.shader ? frame.options.shader->by_simd[renderer->kernels.simd] : NULL;
    set_atmosphere(&frame, &scene->atmosphere);
    sl_run_bins(renderer, &frame);

    double *seconds = frame.options.stage_seconds;
    const double start = seconds ? sl_clock_now() : 0;
    sl_draw_outline(&frame);
    for (sl_stage stage = 0; stage < SL_STAGE_COUNT && seconds; stage++) {
        seconds[stage] = stage == SL_STAGE_OUTLINE ? sl_clock_now() - start : 0;
        for (int number = 0; number < frame.bins.count; number++)
            seconds[stage] += frame.reports[number].seconds[stage];
    }
    for (int number = 0; number < frame.bins.count && frame.options.show == SL_SHOW_BINS; number++)
        show_bin(target, sl_bin_pixels(frame.area, number), &frame.reports[number]);
}

sl_color sl_object_color(const sl_scene *scene, sl_object object)
{
    const int32_t boxes = scene->boxes.count, sprites = scene->sprites.count, meshes = scene->meshes.count;
    const int32_t firsts[] = {[SL_SPRITE] = boxes, [SL_MESH] = boxes + sprites, [SL_BLOCK] = boxes + sprites + meshes};
    const int32_t index = (int32_t)sl_object_number(scene, object) / SL_KIND_COUNT;
    // Past 2^24 cells the colours run out. The shift keeps a sparse, regular pattern from meeting itself.
    const uint32_t number = (uint32_t)(firsts[object.kind] + index + (index >> 24) * 37) % 0xFFFFFF + 1;
    // An odd factor shuffles 24-bit numbers without a clash, and sets neighbours far apart.
    return 0xFF000000 | (object.kind == SL_NOTHING ? 0 : number * 0x9E3779U);
}

// Each feature that SightlineShaders.cmake builds with is asked for.
sl_kernels sl_kernels_for(sl_simd most)
{
#ifdef SL_X86_KERNELS
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if ((most == SL_SIMD_AUTO || most == SL_SIMD_AVX512) && avx2 && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return (sl_kernels){SL_SIMD_AVX512, sl_draw_bin_16, sl_pick_point_16};
    if ((most == SL_SIMD_AUTO || most >= SL_SIMD_AVX2) && avx2)
        return (sl_kernels){SL_SIMD_AVX2, sl_draw_bin_8, sl_pick_point_8};
#endif
    return most == SL_SIMD_SCALAR ? (sl_kernels){SL_SIMD_SCALAR, sl_draw_bin_1, sl_pick_point_1}
                                  : (sl_kernels){SL_SIMD_BASELINE, sl_draw_bin_4, sl_pick_point_4};
}

sl_renderer *sl_renderer_create(const sl_renderer_desc *desc, sl_error *error)
{
    const sl_renderer_desc wanted = desc ? *desc : (sl_renderer_desc){0};
    sl_renderer *renderer = sl_allocate(sizeof *renderer, error);
    if (!renderer)
        return NULL;
    renderer->kernels = sl_kernels_for(wanted.simd);
    const int threads = wanted.threads ? wanted.threads : sl_min(sl_processor_count(), SL_MAX_THREADS);
    if (wanted.threads < 0 || wanted.threads > SL_MAX_THREADS)
        sl_fail(error, "a renderer has 1 to %d threads, not %d", SL_MAX_THREADS, wanted.threads);
    else if (wanted.simd != SL_SIMD_AUTO && wanted.simd != renderer->kernels.simd)
        sl_fail(error, "this processor lacks the instruction set that was asked for");
    else if ((renderer->jobs = sl_jobs_create(threads, error)))
        return renderer;
    free(renderer);
    return NULL;
}

void sl_renderer_destroy(sl_renderer *renderer)
{
    if (renderer)
        sl_jobs_destroy(renderer->jobs);
    free(renderer);
}

sl_simd sl_renderer_simd(const sl_renderer *renderer)
{
    return renderer->kernels.simd;
}
