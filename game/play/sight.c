#include "play/sight.h"

enum { FACES_AT_FIRST = 32, MOST_FACES = 1 << 11 };

// A line that needs more than its share counts as blocked. So does every line once a tick has had a tenth of a second.
enum { MOST_WORK_FOR_LINE = 1 << 23, MOST_WORK_FOR_TICK = 1 << 29 };
enum { WORK_PER_ACTOR = 16 }; // of asking whether it is a mover in the way

static const double CLEARANCE = 0.05;  // at each end, so that the wall that a thing hangs on does not hide it
static const double NARROW_FOV = 0.05; // degrees

// A box with one end of the line in it is the one that is looked at, or that carries the looker.
static bool box_hides(sl_box box, sl_vec3 from, sl_vec3 to)
{
    const sl_ray line = {.origin = from, .direction = sl_sub(to, from)};
    double enter, leave;
    return sl_ray_box(line, box, &enter, &leave) && enter > 0 && leave < 1;
}

static bool mover_hides(const world *game, sl_vec3 from, sl_vec3 to)
{
    for (int index = 0; index < game->actor_count; index++) {
        const actor *each = &game->actors[index];
        if (kind_is_mover(each->kind) && !each->asleep && box_hides(sl_body_box(&each->body), from, to))
            return true;
    }
    return false;
}

static bool is_posed(const world *game, sl_object object)
{
    if (object.kind == SL_SPRITE)
        return object.index >= game->first_sprite;
    return object.kind == SL_BOX && object.index >= game->first_box;
}

// Whether the face would be picked if it were alone.
static bool takes_pixel(sl_verdict verdict)
{
    return verdict == SL_WON || verdict == SL_LOST_BY_DEPTH || verdict == SL_LOST_BY_TIE;
}

static bool any_hides(const world *game, const sl_candidate *faces, int count)
{
    for (int index = 0; index < count; index++)
        if (takes_pixel(faces[index].verdict) && !is_posed(game, faces[index].hit.object))
            return true;
    return false;
}

// A full list may be all sparks and shots, with a wall beyond them, and so is made again with more room.
static bool level_hides(sl_allowance *allowance, const world *game, const sl_camera *camera)
{
    sl_candidate few[FACES_AT_FIRST];
    const int count = sl_pick_all_within(allowance, game->scene, camera, 0, 0, few, FACES_AT_FIRST);
    if (any_hides(game, few, count))
        return true;
    sl_candidate *all = count == FACES_AT_FIRST ? malloc(MOST_FACES * sizeof *all) : NULL;
    const bool hides =
        all && any_hides(game, all, sl_pick_all_within(allowance, game->scene, camera, 0, 0, all, MOST_FACES));
    free(all);
    return hides || allowance->has_run_out;
}

sl_allowance sight_allowance(void)
{
    return (sl_allowance){.most_work = MOST_WORK_FOR_TICK};
}

static bool has_tick_run_out(const world *game)
{
    return game->sight && game->sight->has_run_out;
}

bool sight_is_clear(const world *game, sl_vec3 from, sl_vec3 to)
{
    if (has_tick_run_out(game))
        return false;
    const sl_camera_desc one_pixel = {
        .width = 1,
        .height = 1,
        .eye = from,
        .target = to,
        .fov = NARROW_FOV,
        .near_depth = CLEARANCE,
        .far_depth = sl_length(sl_sub(to, from)) - CLEARANCE,
    };
    sl_camera camera;
    if (one_pixel.far_depth <= CLEARANCE || !sl_camera_make(&camera, &one_pixel, NULL))
        return true;
    sl_scene_set_time(game->scene, game->tick * TICK_SECONDS); // the holes of an animated tile change with it
    sl_allowance for_line = {.most_work = MOST_WORK_FOR_LINE};
    const bool is_clear = !mover_hides(game, from, to) && !level_hides(&for_line, game, &camera);
    if (game->sight)
        sl_allowance_spend(game->sight, for_line.work + (int64_t)game->actor_count * WORK_PER_ACTOR);
    return is_clear;
}

bool sight_is_lit(const world *game, sl_vec3 point)
{
    for (int index = 0; index < game->actor_count && !has_tick_run_out(game); index++) {
        const actor *lamp = &game->actors[index];
        if (lamp->shine == 0)
            continue;
        const sl_vec3 flame = sl_body_centre(&lamp->body);
        if (sl_length(sl_sub(point, flame)) <= lamp->shine && sight_is_clear(game, flame, point))
            return true;
    }
    return false;
}
