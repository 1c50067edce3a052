// Every face at a pixel, and why it wins or loses there.
#include "render/cover.h"
#include "render/walk.h"

typedef struct picker {
    sl_walk walk;
    sl_ray ray;
    sl_candidate *candidates;
    int count, capacity;
} picker;

static float nothing_hides(sl_walk *walk)
{
    (void)walk;
    return -INFINITY;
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
    const sampler from = sampler_of(walk, quad, false);
    const edges e = edges_at(quad, 1, 1);
    const patch at = patch_of(quad, &e, (float)(walk->pixels.x + 1), (float)(walk->pixels.y + 1));
    const sl_mask taken = contest(&from, &at, &(sample){.nearness = -INFINITY});
    const sl_verdict verdict = !is_inside(&at)            ? SL_LOST_BY_EDGE
                               : !sl_any(taken)           ? SL_LOST_BY_HOLE
                               : quad->surface.unpickable ? SL_LOST_AS_UNPICKABLE
                                                          : SL_LOST_BY_DEPTH;
    const double depth = SL_DEPTH(walk->view, (double)nearness_at(quad, at.x, at.y));
    keep_in_order(p, &(sl_candidate){sl_hit_on(walk, &quad->surface, p->ray), verdict, depth, quad->rank});
}

int sl_pick_all(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_candidate *candidates, int capacity)
{
    if (!sl_is_in_frame(camera, x, y))
        return 0;
    const sl_view view = sl_view_of(camera);
    const sl_rect around = {x - 1, y - 1, 3, 3};
    const sl_walk walk = {scene, &view, around, sl_beam_over(camera, around, NULL), nothing_hides};
    picker p = {walk, sl_camera_ray(camera, x, y), candidates, 0, capacity};
    sl_walk_scene(&p.walk, SL_PASS_ALL, judge_quad);
    const sl_candidate *winner = NULL;
    for (sl_candidate *next = candidates; next < candidates + p.count; next++)
        if (next->verdict == SL_LOST_BY_DEPTH && (!winner || next->depth == winner->depth)) {
            next->verdict = winner ? SL_LOST_BY_TIE : SL_WON;
            winner = winner ? winner : next;
        }
    return p.count;
}
