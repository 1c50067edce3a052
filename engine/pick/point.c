// A pick is the renderer's own walk, for one pixel. The ray nominates, the rasterizer's own test decides, and the ray
// places the point. A ray alone would be wrong wherever snapping, the fill rule or the tie rule matters.
// Like the kernel, this is built for each instruction set, which speeds the walk. Every lane holds the same pixel.
#include "render/cover.h"
#include "render/frame.h"
#include "render/walk.h"

typedef struct picker {
    sl_walk walk;
    sl_ray ray;
    sample best;
    sl_hit hit;
} picker;

static void try_quad(sl_walk *walk, const sl_quad *quad)
{
    picker *p = (picker *)walk;
    const edges e = {{sl_all_ints(quad->base[0]), sl_all_ints(quad->base[1]), sl_all_ints(quad->base[2]),
                      sl_all_ints(quad->base[3])}};
    const patch at = patch_of(quad, &e, sl_all_floats((float)walk->pixels.x), sl_all_floats((float)walk->pixels.y));
    const sampler from = sampler_of(walk, quad, false);
    if (sl_any(sl_at_least(at.nearness, p->best.nearness)) && sl_any(contest(&from, &at, &p->best)))
        p->hit = sl_hit_on(walk, &quad->surface, p->ray);
}

static float nearness_so_far(sl_walk *walk)
{
    return (each_lane){.floats = ((const picker *)walk)->best.nearness}.value[0];
}

sl_hit SL_WITH_LANES(sl_pick_point, SL_LANES)(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray)
{
    const sl_view view = sl_view_of(camera);
    const sl_rect pixel = {x, y, 1, 1};
    picker p = {{scene, &view, pixel, sl_beam_over(camera, pixel, &ray), nearness_so_far}, ray};
    p.best.nearness = sl_all_floats(-INFINITY);
    sl_walk_scene(&p.walk, SL_PASS_PICKABLE, try_quad);
    return p.hit;
}

#if SL_LANES == 1
sl_hit sl_pick_along(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray)
{
    if (!sl_is_in_frame(camera, x, y))
        return (sl_hit){0};
    return sl_kernels_for(SL_SIMD_AUTO).pick_point(scene, camera, x, y, ray);
}

sl_hit sl_pick(const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_pick_along(scene, camera, x, y, sl_camera_ray(camera, x, y));
}
#endif
