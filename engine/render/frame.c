// Start reading here, then kernel.c, walk.h, setup.h and cover.h.
#include "render/frame.h"

#include "sightline/overlay.h"
#include "sightline/window.h"

#include <assert.h>
#include <stdio.h>

enum { MAX_BINS = (SL_IMAGE_MAX_SIDE / SL_BIN_WIDTH) * (SL_IMAGE_MAX_SIDE / SL_BIN_HEIGHT) };

struct sl_renderer {
    sl_jobs *jobs;
    sl_kernels kernels;
    sl_bin_report reports[MAX_BINS];
};

static void set_light(sl_frame *frame, const sl_atmosphere *air)
{
    static const float without_sun[] = {1, 0.7F, 0.7F, 1, 0.55F, 0.85F, 0.85F};
    for (sl_face face = SL_FACE_NONE; face <= SL_FACE_MINUS_Z; face++) {
        frame->light[face] = air->shading == SL_SHADING_FACES ? without_sun[face] : 1;
        if (air->shading == SL_SHADING_FACES && face != SL_FACE_NONE && sl_length(air->sun) > 0) {
            const double toward = sl_unit(air->sun).on[sl_face_axis(face)] * (sl_face_is_plus(face) ? 1 : -1);
            frame->light[face] = (float)sl_clamp(0.7 + 0.4 * toward, 0.5, 1);
        }
    }
}

static void set_air(sl_frame *frame, const sl_atmosphere *air)
{
    const sl_view *view = &frame->view;
    const bool foggy = air->fog_end > air->fog_start;
    frame->sky = air->sky;
    frame->zenith = air->zenith;
    const double fog_per_depth = foggy ? fmin(256 / (air->fog_end - air->fog_start), 1e9) : 0;
    frame->fog_per_depth = (float)fog_per_depth;
    frame->fog_at_eye = (float)(0.5 - air->fog_start * fog_per_depth);
    // All of an orthographic camera's rays go one way, so there the sky runs up the frame.
    frame->elevation = view->orthographic ? (sl_ramp){0, -256 / (float)view->camera.height, 256}
                                          : SL_CONVERT(sl_ramp, view->world[SL_AXIS_Y].ray * 512);
}

void sl_run_bins(sl_renderer *renderer, sl_frame *frame)
{
    frame->bins = (sl_job){renderer->kernels.draw_bin, sl_bins_along(frame->area.width, SL_BIN_WIDTH) *
                                                           sl_bins_along(frame->area.height, SL_BIN_HEIGHT)};
    frame->reports = renderer->reports;
    sl_jobs_run(renderer->jobs, &frame->bins);
}

// Work is counted and not timed, so that this view too is the same on every machine.
static void show_bins(const sl_frame *frame)
{
    enum { PIXELS_PER_FACE = 128, WORK_PER_STEP = 1024 };
    for (int number = 0; number < frame->bins.count; number++) {
        const sl_bin_report *report = &frame->reports[number];
        const sl_rect bin = sl_bin_pixels(frame->area, number);
        const double work = (double)(report->faces * PIXELS_PER_FACE + report->face_pixels) / WORK_PER_STEP;
        char faces[24];
        snprintf(faces, sizeof faces, "%lld", (long long)report->faces);
        sl_draw_rect(frame->target, bin, (sl_color)fmin(work, 224) << 24 | 0xFF2010);
        sl_draw_rect(frame->target, (sl_rect){bin.x, bin.y, bin.width, 1}, 0xFF000000);
        sl_draw_rect(frame->target, (sl_rect){bin.x, bin.y, 1, bin.height}, 0xFF000000);
        sl_draw_rect(frame->target, (sl_rect){bin.x, bin.y, sl_text_width(faces, 1) + 5, SL_TEXT_HEIGHT + 2},
                     0xC0000000);
        sl_draw_text(frame->target, bin.x + 3, bin.y + 2, 1, 0xFFFFFFFF, faces);
    }
}

static void finish_frame(const sl_frame *frame)
{
    double *seconds = frame->options.stage_seconds;
    const double start = seconds ? sl_clock_now() : 0;
    sl_draw_outline(frame);
    for (sl_stage stage = 0; stage < SL_STAGE_COUNT && seconds; stage++) {
        seconds[stage] = stage == SL_STAGE_OUTLINE ? sl_clock_now() - start : 0;
        for (int number = 0; number < frame->bins.count; number++)
            seconds[stage] += frame->reports[number].seconds[stage];
    }
    if (frame->options.show == SL_SHOW_BINS)
        show_bins(frame);
}

void sl_render(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_image target,
               const sl_render_options *options)
{
    assert(target.width == camera->width && target.height == camera->height);
    sl_frame frame = {.area = {0, 0, target.width, target.height},
                      .scene = scene,
                      .view = sl_view_of(camera),
                      .target = target,
                      .options = options ? *options : (sl_render_options){0},
                      .shader = options && options->shader ? options->shader->by_simd[renderer->kernels.simd] : NULL,
                      .time = (float)scene->time};
    frame.keeps_accounts = frame.options.outlined.kind != SL_NOTHING || frame.options.show == SL_SHOW_BINS;
    set_light(&frame, &scene->atmosphere);
    set_air(&frame, &scene->atmosphere);
    sl_run_bins(renderer, &frame);
    finish_frame(&frame);
}

sl_color sl_object_color(const sl_scene *scene, sl_object object)
{
    if (object.kind == SL_NOTHING)
        return 0xFF000000;
    const int32_t cell = object.kind == SL_BLOCK ? sl_grid_cell_number(&scene->grid, object.cell) : 0;
    const int32_t boxes = scene->boxes.count, sprites = scene->sprites.count;
    const int32_t firsts[] = {
        [SL_SPRITE] = boxes, [SL_MESH] = boxes + sprites, [SL_BLOCK] = boxes + sprites + scene->meshes.placed.count};
    // Past 2^24 cells the colours run out. The shift keeps a sparse, regular pattern from meeting itself.
    const int32_t number = firsts[object.kind] + (object.kind == SL_BLOCK ? cell + (cell >> 24) * 37 : object.index);
    // An odd factor shuffles 24-bit numbers without a clash, and sets neighbours far apart.
    return 0xFF000000 | ((uint32_t)number % 0xFFFFFF + 1) * 0x9E3779U;
}

static bool start(sl_renderer *renderer, sl_renderer_desc desc, sl_error *error)
{
    if (desc.threads < 0 || desc.threads > SL_MAX_THREADS)
        return sl_fail(error, "a renderer has 1 to %d threads, not %d", SL_MAX_THREADS, desc.threads);
    renderer->kernels = sl_kernels_for(desc.simd);
    if (desc.simd != SL_SIMD_AUTO && desc.simd != renderer->kernels.simd)
        return sl_fail(error, "this processor lacks the instruction set that was asked for");
    renderer->jobs = sl_jobs_create(desc.threads ? desc.threads : sl_min(sl_jobs_processors(), SL_MAX_THREADS), error);
    return renderer->jobs != NULL;
}

sl_renderer *sl_renderer_create(const sl_renderer_desc *desc, sl_error *error)
{
    sl_renderer *renderer = sl_allocate(sizeof *renderer, error);
    if (renderer && start(renderer, desc ? *desc : (sl_renderer_desc){0}, error))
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
