// A pick is the renderer's own walk, for one pixel. The ray nominates, the rasterizer's own test decides, and the ray
// places the point. A ray alone would be wrong wherever snapping, the fill rule or the tie rule matters.
#include "pick/hit.h"
#include "render/cover.h"
#include "render/walk.h"

#include <string.h>

typedef struct picker {
    sl_walk walk;
    sl_ray ray;
    sample best;
    sl_hit hit;
    sl_candidate *candidates; // for sl_pick_all
    int count, capacity;
} picker;

static bool is_in_frame(const sl_camera *camera, int x, int y)
{
    return x >= 0 && y >= 0 && x < camera->width && y < camera->height;
}

static sampler sampler_of(const sl_walk *walk, const sl_quad *quad)
{
    return (sampler){quad, walk->scene->tiles.texels.items, walk->view->orthographic, false};
}

// The pixel is x,y from the walk's top left one.
static patch approach_pixel(const sl_walk *walk, const sl_quad *quad, int x, int y, float best_nearness)
{
    const edges e = edges_at(quad, x, y);
    return approach(quad, &e, (float)(walk->pixels.x + x), (float)(walk->pixels.y + y), best_nearness);
}

static void try_quad(sl_walk *walk, const sl_quad *quad)
{
    picker *p = (picker *)walk;
    const patch at = approach_pixel(walk, quad, 0, 0, p->best.nearness);
    if (!sl_any(at.open))
        return;
    const sampler from = sampler_of(walk, quad);
    if (sl_any(contest(&from, &at, &p->best)))
        p->hit = sl_hit_on(walk, quad->surface, p->ray);
}

static float nearness_so_far(sl_walk *walk)
{
    return ((const picker *)walk)->best.nearness;
}

sl_hit sl_pick_along(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray)
{
    if (!is_in_frame(camera, x, y))
        return (sl_hit){0};
    const sl_view view = sl_view_of(camera);
    picker p = {.walk = {scene,
                         &view,
                         {x, y, 1, 1},
                         sl_beam_around(camera, ray, 1, 1),
                         try_quad,
                         nearness_so_far,
                         SL_PASS_PICKABLE},
                .ray = ray,
                .best = {.nearness = -INFINITY}};
    sl_walk_scene(&p.walk);
    return p.hit;
}

sl_hit sl_pick(const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_pick_along(scene, camera, x, y, sl_camera_ray(camera, x, y));
}

static void keep_in_order(picker *p, const sl_candidate *new)
{
    int at = 0;
    while (at < p->count && (p->candidates[at].depth < new->depth ||
                             (p->candidates[at].depth == new->depth && p->candidates[at].rank > new->rank)))
        at++;
    if (at < p->count && p->candidates[at].depth == new->depth && p->candidates[at].rank == new->rank) {
        if (new->verdict != SL_LOST_BY_EDGE) // two pieces of one clipped face
            p->candidates[at] = *new;
    } else if (at < p->capacity) {
        p->count = sl_min(p->count + 1, p->capacity);
        memmove(&p->candidates[at + 1], &p->candidates[at], (size_t)(p->count - 1 - at) * sizeof *new);
        p->candidates[at] = *new;
    }
}

// Each face contests an empty pixel, in the middle of the walk's three by three.
static void judge_quad(sl_walk *walk, const sl_quad *quad)
{
    picker *p = (picker *)walk;
    const sampler from = sampler_of(walk, quad);
    const patch at = approach_pixel(walk, quad, 1, 1, -INFINITY);
    const double nearness = (double)at.nearness;
    const sl_mask taken = contest(&from, &at, &(sample){.nearness = -INFINITY});
    const sl_verdict verdict = !sl_any(at.open)            ? SL_LOST_BY_EDGE
                               : !sl_any(taken)            ? SL_LOST_BY_HOLE
                               : quad->surface->unpickable ? SL_LOST_AS_UNPICKABLE
                                                           : SL_LOST_BY_DEPTH;
    keep_in_order(p, &(sl_candidate){sl_hit_on(walk, quad->surface, p->ray), verdict,
                                     walk->view->orthographic ? -nearness : 1 / nearness, quad->rank});
}

int sl_pick_all(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_candidate *candidates, int capacity)
{
    if (!is_in_frame(camera, x, y))
        return 0;
    const sl_view view = sl_view_of(camera);
    const sl_ray ray = sl_camera_ray(camera, x, y);
    picker p = {.walk = {scene,
                         &view,
                         {x - 1, y - 1, 3, 3},
                         sl_beam_around(camera, ray, 3, 3),
                         judge_quad,
                         nearness_so_far,
                         SL_PASS_ALL},
                .ray = ray,
                .best = {.nearness = -INFINITY},
                .candidates = candidates,
                .capacity = capacity};
    sl_walk_scene(&p.walk);
    const sl_candidate *winner = NULL;
    for (sl_candidate *next = candidates; next < candidates + p.count; next++)
        if (next->verdict == SL_LOST_BY_DEPTH && (!winner || next->depth == winner->depth)) {
            next->verdict = winner ? SL_LOST_BY_TIE : SL_WON;
            winner = winner ? winner : next;
        }
    return p.count;
}
