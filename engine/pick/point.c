// A pick is the renderer's own first four stages, for one pixel. The ray finds the candidates, the rasterizer's own
// test decides between them, and the ray places the point. A ray alone would be wrong wherever snapping, the top-left
// rule or the tie rule matters.
#include "pick/point.h"

// clang-format off
#include "raster/walk.h"
#include "raster/surfaces.h"
#include "raster/setup.h"
#include "raster/triangles.h"
#include "raster/cover.h"
// clang-format on

#include "pick/hit.h"
#include "pick/pay.h"
#include "sightline/shader.h"

// Every lane holds the same pixel.
typedef struct picker {
    sl_walk walk;
    sl_allowance *allowance;
    sl_ray ray;
    depth_key so_far;
    sl_hit hit;
} picker;

static void try_quad(void *context, const sl_surface *surface, const sl_quad *quad)
{
    picker *pick = context;
    pick->walk.work += SL_WORK_PER_QUAD;
    const sl_rect pixel = pick->walk.pixels;
    const edge_values edges = edges_at_pixels(quad, sl_all_ints(0), sl_all_ints(0));
    const patch at = place_quad(quad, &edges, sl_all_floats((float)pixel.x), sl_all_floats((float)pixel.y));
    if (!may_win(&at, pick->so_far.nearness))
        return;
    const sampler from = full_sampler(&pick->walk, quad);
    const texel_lookup texel = look_up_texel(&from, &at);
    if (!sl_any(test_pixels(&from, &at, &texel, pick->so_far)))
        return;
    pick->so_far = key_of(&from, &at);
    pick->hit = sl_hit_on(pick->walk.view, surface, pick->ray);
}

static float nearness_so_far(void *context)
{
    picker *pick = context;
    if (!pay_for_node(&pick->walk, pick->allowance))
        return INFINITY;
    lane_values nearness;
    nearness.floats = pick->so_far.nearness;
    return nearness.each_float[0];
}

sl_hit SL_WITH_LANES(sl_pick_point, SL_LANES)(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera,
                                              int x, int y, sl_ray ray)
{
    const sl_view view = sl_view_of(camera);
    const sl_rect pixel = {.x = x, .y = y, .width = 1, .height = 1};
    picker pick;
    pick.walk = (sl_walk){
        .scene = scene,
        .view = &view,
        .pixels = pixel,
        .beam = sl_beam_from_ray(camera, pixel, ray),
        .farthest = nearness_so_far,
        .context = &pick,
    };
    pick.allowance = allowance;
    pick.ray = ray;
    pick.so_far = (depth_key){.nearness = sl_all_floats(-INFINITY)};
    pick.hit = (sl_hit){0};
    sl_walk_scene(&pick.walk, SL_PASS_PICKABLE, try_quad);
    return sl_allowance_spend(allowance, pick.walk.work) ? pick.hit : (sl_hit){0};
}
