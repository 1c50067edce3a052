#include "play/body.h"

// Things that are nearer than this touch.
static const double CONTACT = 1e-4;

sl_box body_box(const body *shape)
{
    const sl_vec3 at = shape->at;
    const double layer = floor(at.z);
    return (sl_box){
        .min = sl_vec(at.x - shape->width / 2, at.y, layer),
        .max = sl_vec(at.x + shape->width / 2, at.y + shape->height, layer + 1),
    };
}

sl_vec3 body_centre(const body *shape)
{
    return sl_add(shape->at, sl_vec(0, shape->height / 2, 0));
}

double body_facing(const body *shape)
{
    return shape->facing_left ? -1 : 1;
}

body body_between(const body *shape, int between)
{
    body shown = *shape;
    shown.at = pose_between(shape->was, shape->at, between);
    return shown;
}

bool world_blocks(const world *game, sl_box box)
{
    for (int index = 0; index < game->mover_count; index++) {
        const actor *mover = game->movers[index];
        if (mover->kind->form == FORM_SOLID && sl_box_overlaps(box, body_box(&mover->body)))
            return true;
    }
    return sl_scene_overlaps(game->scene, box, TAG_SOLID);
}

static double sweep_to_wall(const world *game, sl_box box, sl_axis axis, double distance)
{
    distance = sl_scene_sweep(game->scene, box, axis, distance, TAG_SOLID);
    for (int index = 0; index < game->mover_count; index++) {
        const actor *mover = game->movers[index];
        if (mover->kind->form == FORM_SOLID)
            distance = sl_box_sweep(box, axis, distance, body_box(&mover->body));
    }
    return distance;
}

// A ladder is made of many pieces, and only one with no other on it can be stood on.
static double fall_to_ladder_top(const world *game, sl_box box, double distance)
{
    const double fall = sl_scene_sweep(game->scene, box, SL_AXIS_Y, distance, TAG_LADDER);
    if (fall == distance)
        return distance;
    sl_box soles = box;
    soles.min.y += fall;
    soles.max.y = soles.min.y + CONTACT;
    const bool ladder_goes_on = sl_scene_overlaps(game->scene, soles, TAG_LADDER);
    return ladder_goes_on ? distance : fall;
}

static double fall_to_wall_or_ledge(const world *game, sl_box box, double distance)
{
    distance = sl_scene_sweep(game->scene, box, SL_AXIS_Y, distance, TAG_SOLID | TAG_ONE_WAY);
    for (int index = 0; index < game->mover_count; index++)
        distance = sl_box_sweep(box, SL_AXIS_Y, distance, body_box(&game->movers[index]->body));
    return fall_to_ladder_top(game, box, distance);
}

double body_sweep(const world *game, const body *shape, sl_axis axis, double distance, obstacles stopped_by)
{
    const bool falls = axis == SL_AXIS_Y && distance < 0;
    if (falls && stopped_by == WALLS_AND_LEDGES)
        return fall_to_wall_or_ledge(game, body_box(shape), distance);
    return sweep_to_wall(game, body_box(shape), axis, distance);
}

bool body_shift(const world *game, body *shape, sl_axis axis, double distance, obstacles stopped_by)
{
    const double gone = distance == 0 ? 0 : body_sweep(game, shape, axis, distance, stopped_by);
    shape->at.on[axis] += gone;
    return gone == distance;
}

void body_fall(const world *game, body *shape, obstacles stopped_by)
{
    shape->velocity.y = fmax(shape->velocity.y - TUNING.gravity * TICK_SECONDS, -TUNING.fall_speed);
    const bool stopped = !body_shift(game, shape, SL_AXIS_Y, shape->velocity.y * TICK_SECONDS, stopped_by);
    shape->grounded = stopped && shape->velocity.y < 0;
    if (stopped)
        shape->velocity.y = 0;
}

bool body_stands_on(const body *rider, const body *support)
{
    if (!rider->grounded)
        return false;
    return sl_box_sweep(body_box(rider), SL_AXIS_Y, -CONTACT, body_box(support)) > -CONTACT;
}
