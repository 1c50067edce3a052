#include "play/body.h"

static const double CONTACT = 1e-4;

sl_box body_box(const body *b)
{
    const double layer = floor(b->at.z);
    return (sl_box){sl_vec(b->at.x - b->width / 2, b->at.y, layer),
                    sl_vec(b->at.x + b->width / 2, b->at.y + b->height, layer + 1)};
}

sl_vec3 body_centre(const body *b)
{
    return sl_add(b->at, sl_vec(0, b->height / 2, 0));
}

bool world_blocks(const world *w, sl_box box)
{
    for (int index = 0; index < w->mover_count; index++)
        if (w->movers[index]->kind->form == FORM_SOLID && sl_box_overlaps(box, body_box(&w->movers[index]->body)))
            return true;
    return sl_scene_overlaps(w->scene, box, TAG_SOLID);
}

// A ladder is made of many pieces, and only one with no other on it can be stood on.
static double fall_to_ladder_top(const world *w, sl_box box, double distance)
{
    const double fall = sl_scene_sweep(w->scene, box, SL_AXIS_Y, distance, TAG_LADDER);
    box.min.y += fall;
    box.max.y = box.min.y + CONTACT;
    return fall == distance || sl_scene_overlaps(w->scene, box, TAG_LADDER) ? distance : fall;
}

double world_sweep(const world *w, sl_box box, sl_axis axis, double distance, bool ledges)
{
    const bool lands = ledges && axis == SL_AXIS_Y && distance < 0;
    distance = sl_scene_sweep(w->scene, box, axis, distance, lands ? TAG_SOLID | TAG_ONE_WAY : TAG_SOLID);
    for (int index = 0; index < w->mover_count; index++)
        if (lands || w->movers[index]->kind->form == FORM_SOLID)
            distance = sl_box_sweep(box, axis, distance, body_box(&w->movers[index]->body));
    return lands ? fall_to_ladder_top(w, box, distance) : distance;
}

bool body_shift(const world *w, body *b, sl_axis axis, double distance, bool ledges)
{
    const double gone = distance == 0 ? 0 : world_sweep(w, body_box(b), axis, distance, ledges);
    b->at.on[axis] += gone;
    return gone == distance;
}

void body_fall(const world *w, body *b, bool ledges)
{
    b->velocity.y = fmax(b->velocity.y - TUNING.gravity * TICK_SECONDS, -TUNING.fall_speed);
    const bool stopped = !body_shift(w, b, SL_AXIS_Y, b->velocity.y * TICK_SECONDS, ledges);
    b->grounded = stopped && b->velocity.y < 0;
    if (stopped)
        b->velocity.y = 0;
}

static bool stands_on(const body *rider, const body *mover)
{
    return rider->grounded && sl_box_sweep(body_box(rider), SL_AXIS_Y, -CONTACT, body_box(mover)) > -CONTACT;
}

// Of the two, the one in front goes first, so that neither stops the other.
static void go_along(world *w, actor *a, sl_axis axis, double distance, bool carries)
{
    body *rider = &w->player.body;
    const double free_way = sl_box_sweep(body_box(&a->body), axis, distance, body_box(rider));
    const double pushed = a->kind->form == FORM_SOLID ? distance - free_way : 0;
    const bool lifts = axis == SL_AXIS_Y && distance > 0 && rider->velocity.y <= 0 && !w->player.dropping;
    const double shift = carries ? distance : lifts ? distance - free_way : pushed;
    if (carries && distance < 0) {
        a->body.at.on[axis] += distance;
        body_shift(w, rider, axis, shift, true);
    } else {
        body_shift(w, rider, axis, shift, false);
        a->body.at.on[axis] += distance;
    }
}

bool mover_go(world *w, actor *a, sl_vec3 to)
{
    body *rider = &w->player.body;
    const sl_vec3 from = a->body.at, rider_from = rider->at;
    const bool carries = stands_on(rider, &a->body), alive = w->player.stance != STANCE_DEFEATED;
    for (sl_axis axis = SL_AXIS_X; alive && axis <= SL_AXIS_Y; axis++) {
        const double distance = to.on[axis] - from.on[axis], before = rider->at.on[axis];
        const double needed = distance - sl_box_sweep(body_box(&a->body), axis, distance, body_box(rider));
        go_along(w, a, axis, distance, carries);
        if (a->kind->form == FORM_SOLID && fabs(rider->at.on[axis] - before) < fabs(needed) - 1e-9) {
            a->body.at = from;
            rider->at = rider_from;
            return false;
        }
    }
    a->body.at = to;
    return true;
}
