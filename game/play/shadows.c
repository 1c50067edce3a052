#include "play/shadows.h"

#include "play/body.h"

// Cells: how far down a shadow falls, and how far from the player anything casts one.
static const double LONGEST_FALL = 6, SEEN_WITHIN = 48;

sl_tile shadows_tile(sl_scene *scene, sl_error *error)
{
    return art_translucent(scene, &(clip){"shadow", "items.png", {0, 48, 16, 16}, 1}, error);
}

static double drop_from(const painter *p, sl_vec3 at)
{
    const world *w = p->world;
    const sl_box probe = {sl_add(at, sl_vec(-0.01, 0, -0.01)), sl_add(at, sl_vec(0.01, 0.01, 0.01))};
    double fall = sl_scene_sweep(w->scene, probe, SL_AXIS_Y, -LONGEST_FALL, TAG_SOLID | TAG_ONE_WAY);
    for (int index = 0; index < w->mover_count; index++) {
        body shown = w->movers[index]->body;
        shown.at = pose_between(shown.was, shown.at, p->between);
        fall = sl_box_sweep(probe, SL_AXIS_Y, fall, body_box(&shown));
    }
    return -fall;
}

// How much of `reach` to one side has ground at the same height, so that a shadow does not hang over a ledge.
static double supported(const painter *p, sl_vec3 at, double drop, double reach)
{
    for (int step = 0; step < 3 && fabs(drop_from(p, sl_add(at, sl_vec(reach, 0, 0))) - drop) > 1e-3; step++)
        reach /= 2;
    return reach;
}

sl_sprite shadows_under(const painter *p, const body *b, double width)
{
    const world *w = p->world;
    const sl_vec3 at = pose_between(b->was, b->at, p->between);
    const bool seen = !w->has_player || fabs(at.x - w->player.body.at.x) < SEEN_WITHIN;
    const double drop = seen ? drop_from(p, at) : LONGEST_FALL;
    if (drop >= LONGEST_FALL)
        return (sl_sprite){0};
    const double half = width / 2 * (1 - 0.7 * drop / LONGEST_FALL);
    const double left = supported(p, at, drop, -half), right = supported(p, at, drop, half);
    return (sl_sprite){.tile = w->shadow,
                       .facing = SL_FACING_UP,
                       .centre = sl_add(at, sl_vec((left + right) / 2, 0.01 - drop, 0)),
                       .width = right - left,
                       .height = fmin(2 * half, 1),
                       .unpickable = true};
}
