// Every surface at a pixel, and why it wins or loses there. This is built for one lane, so lanes are plain numbers.
//
// It walks three by three pixels, so that it also finds the surfaces that just miss the one in the middle.

// clang-format off
#include "raster/walk.h"
#include "raster/surfaces.h"
#include "raster/setup.h"
#include "raster/triangles.h"
#include "raster/cover.h"
// clang-format on

#include "pick/hit.h"
#include "pick/pay.h"

typedef struct explanation {
    sl_walk walk;
    sl_allowance *allowance;
    int x, y;
    sl_ray ray;
    sl_candidate *candidates; // from near to far
    int count, capacity;
} explanation;

// Nothing hides anything, unless the allowance has run out.
static float farthest_of_use(void *context)
{
    explanation *list = context;
    return pay_for_node(&list->walk, list->allowance) ? -INFINITY : INFINITY;
}

static bool comes_before(const sl_candidate *a, const sl_candidate *b)
{
    return a->depth < b->depth || (a->depth == b->depth && a->rank > b->rank);
}

// Clipping can cut one surface into several quads.
static bool is_same_surface(const sl_candidate *a, const sl_candidate *b)
{
    return a->depth == b->depth && a->rank == b->rank;
}

// If there is no room, the farthest is dropped.
static void insert_candidate(explanation *list, const sl_candidate *candidate)
{
    int at = 0;
    while (at < list->count && comes_before(&list->candidates[at], candidate))
        at++;
    if (at < list->count && is_same_surface(&list->candidates[at], candidate)) {
        if (candidate->verdict != SL_LOST_BY_EDGE)
            list->candidates[at] = *candidate;
        return;
    }
    if (at >= list->capacity)
        return;
    list->count = sl_min(list->count + 1, list->capacity);
    const size_t moved = (size_t)(list->count - 1 - at);
    memmove(&list->candidates[at + 1], &list->candidates[at], moved * sizeof *candidate);
    list->candidates[at] = *candidate;
}

// Tries the quad against an empty pixel. One that would take it is put down as lost by depth, until name_winner.
static sl_verdict verdict_alone(const sl_walk *walk, const sl_surface *surface, const sl_quad *quad, const patch *at)
{
    if (!is_inside(at))
        return SL_LOST_BY_EDGE;
    const sampler from = full_sampler(walk, quad);
    const texel_lookup texel = look_up_texel(&from, at);
    const depth_key sky = {.nearness = -INFINITY};
    if (!test_pixels(&from, at, &texel, sky))
        return SL_LOST_BY_HOLE;
    return surface->unpickable ? SL_LOST_AS_UNPICKABLE : SL_LOST_BY_DEPTH;
}

static void judge_quad(void *context, const sl_surface *surface, const sl_quad *quad)
{
    explanation *list = context;
    list->walk.work += SL_WORK_PER_CANDIDATE + (int64_t)list->count * SL_WORK_PER_LISTED_CANDIDATE;
    const edge_values edges = edges_at_pixels(quad, 1, 1);
    const patch at = place_quad(quad, &edges, (float)list->x, (float)list->y);
    const double nearness = (double)nearness_at(quad, at.x, at.y);
    const sl_candidate candidate = {
        .hit = sl_hit_on(list->walk.view, surface, list->ray),
        .verdict = verdict_alone(&list->walk, surface, quad, &at),
        .depth = SL_DEPTH_OF(list->walk.view, nearness),
        .rank = quad->rank,
    };
    insert_candidate(list, &candidate);
}

// Of those that would take the pixel, the first wins, and any at the same depth lose the tie.
static void name_winner(explanation *list)
{
    const sl_candidate *winner = NULL;
    for (int at = 0; at < list->count; at++) {
        sl_candidate *candidate = &list->candidates[at];
        if (candidate->verdict != SL_LOST_BY_DEPTH)
            continue;
        if (!winner) {
            winner = candidate;
            candidate->verdict = SL_WON;
        } else if (candidate->depth == winner->depth) {
            candidate->verdict = SL_LOST_BY_TIE;
        }
    }
}

int sl_pick_all_within(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y,
                       sl_candidate *candidates, int capacity)
{
    if (!scene || !sl_is_in_frame(camera, x, y) || !candidates || capacity < 1)
        return 0;
    const sl_view view = sl_view_of(camera);
    const sl_rect around = {.x = x - 1, .y = y - 1, .width = 3, .height = 3};
    explanation list = {
        .allowance = allowance,
        .x = x,
        .y = y,
        .ray = sl_camera_ray(camera, x, y),
        .candidates = candidates,
        .capacity = capacity,
    };
    list.walk = (sl_walk){
        .scene = scene,
        .view = &view,
        .pixels = around,
        .beam = sl_beam_over(camera, around),
        .farthest = farthest_of_use,
        .context = &list,
    };
    sl_walk_scene(&list.walk, SL_PASS_ALL, judge_quad);
    if (!sl_allowance_spend(allowance, list.walk.work))
        return 0;
    name_winner(&list);
    return list.count;
}

int sl_pick_all(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_candidate *candidates, int capacity)
{
    return sl_pick_all_within(&(sl_allowance){0}, scene, camera, x, y, candidates, capacity);
}
