// Start reading here, then kernel.c, walk.c, setup.c and cover.h.
#include "render/frame.h"

#include "scene/scene.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_BINS = (SL_IMAGE_MAX_SIDE / SL_BIN_SIDE) * (SL_IMAGE_MAX_SIDE / SL_BIN_SIDE) };

typedef void kernel(const sl_job *frame_job, int number);

struct sl_renderer {
    sl_jobs *jobs;
    sl_simd simd;
    kernel *draw_bin;
    bool marked_bins[MAX_BINS];
};

static sl_frame begin_frame(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_image target,
                            const sl_render_options *options)
{
    const sl_atmosphere air = scene->atmosphere;
    const bool foggy = air.fog_end > air.fog_start;
    return (sl_frame){
        .bins = {renderer->draw_bin, sl_bins_across(target.width) * sl_bins_across(target.height)},
        .scene = scene,
        .view = sl_view_of(camera),
        .target = target,
        .options = options ? *options : (sl_render_options){0},
        .shading = air.shading,
        .sky = options && options->show == SL_SHOW_OBJECTS ? 0xFF000000 : air.sky | 0xFF000000,
        .fog_start = foggy ? (float)air.fog_start : 0,
        .fog_per_depth = foggy ? (float)(1 / (air.fog_end - air.fog_start)) : 0,
        .marked_bins = renderer->marked_bins,
    };
}

void sl_render(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_image target,
               const sl_render_options *options)
{
    assert(target.width == camera->width && target.height == camera->height);
    const sl_frame frame = begin_frame(renderer, scene, camera, target, options);
    sl_jobs_run(renderer->jobs, &frame.bins);
    sl_draw_outline(&frame);
}

sl_color sl_object_color(const sl_scene *scene, sl_object object)
{
    if (object.kind == SL_NOTHING)
        return 0xFF000000;
    int32_t number = object.index;
    if (object.kind != SL_BOX)
        number += scene->boxes.count;
    if (object.kind == SL_BLOCK) {
        const int32_t cell = sl_grid_cell_number(&scene->grid, object.cell);
        // Past 2^24 cells the colours run out. The shift keeps a sparse, regular pattern from meeting itself.
        number = scene->boxes.count + scene->sprites.count + cell + (cell >> 24) * 37;
    }
    // An odd factor shuffles 24-bit numbers without a clash, and sets neighbours far apart.
    return 0xFF000000 | ((uint32_t)number % 0xFFFFFF + 1) * 0x9E3779U;
}

// NULL if this processor cannot run it. Each feature that CMakeLists.txt builds a kernel with is asked for.
static kernel *kernel_for(sl_simd simd)
{
#ifdef SL_X86_KERNELS
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (simd == SL_SIMD_AVX2 && avx2)
        return sl_draw_bin_8;
    if (simd == SL_SIMD_AVX512 && avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        return sl_draw_bin_16;
#endif
    return simd == SL_SIMD_SCALAR ? sl_draw_bin_1 : simd == SL_SIMD_BASELINE ? sl_draw_bin_4 : NULL;
}

static bool start(sl_renderer *renderer, sl_renderer_desc desc, sl_error *error)
{
    if (desc.threads < 0 || desc.threads > SL_MAX_THREADS)
        return sl_fail(error, "a renderer has 1 to %d threads, not %d", SL_MAX_THREADS, desc.threads);
    renderer->simd = desc.simd == SL_SIMD_AUTO ? SL_SIMD_AVX512 : desc.simd;
    while (desc.simd == SL_SIMD_AUTO && !kernel_for(renderer->simd))
        renderer->simd--;
    renderer->draw_bin = kernel_for(renderer->simd);
    if (!renderer->draw_bin)
        return sl_fail(error, "this processor lacks the instruction set that was asked for");
    renderer->jobs = sl_jobs_create(desc.threads ? desc.threads : sl_min(sl_jobs_processors(), SL_MAX_THREADS), error);
    return renderer->jobs != NULL;
}

sl_renderer *sl_renderer_create(const sl_renderer_desc *desc, sl_error *error)
{
    sl_renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer ? start(renderer, desc ? *desc : (sl_renderer_desc){0}, error) : sl_fail(error, "out of memory"))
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
    return renderer->simd;
}
