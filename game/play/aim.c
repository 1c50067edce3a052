#include "play/aim.h"

#include "pick/allowance.h"
#include "play/actor.h"
#include "play/effects.h"
#include "play/pose.h"
#include "play/rubble.h"

enum { LEAST_REACH = 3, MOST_REACH = 16 }; // in pixels

// A click is recorded and played again, so it cannot give way to the player as a frame does. Instead its work is kept
// to about a second for the pixel itself, and a tenth for the hundreds of picks around it.
static const int64_t MOST_WORK_AT_PIXEL = (int64_t)1 << 32;
static const int64_t MOST_WORK_AROUND = (int64_t)1 << 29;

static aim aim_within(sl_allowance *allowance, const world *game, const sl_camera *camera, int x, int y)
{
    aim found = {.hit = sl_pick_within(allowance, game->scene, camera, x, y)};
    found.actor = world_actor_of(game, found.hit.object);
    if (found.actor)
        found.verb = actor_verb(found.actor);
    else if (rubble_is_breakable(game, found.hit.object))
        found.verb = "Break";
    return found;
}

aim aim_exactly(const world *game, const sl_camera *camera, int x, int y)
{
    return aim_within(&(sl_allowance){.most_work = MOST_WORK_AT_PIXEL}, game, camera, x, y);
}

// A shot or a spark can hide more of a target than a few pixels, and through no fault of the player's.
static int reach_from(const world *game, const sl_camera *camera, sl_object under_pointer)
{
    const int shorter_side = sl_min(camera->width, camera->height);
    const int reach = (int)sl_clamp(shorter_side * TUNING.forgiveness, LEAST_REACH, MOST_REACH);
    const bool is_on_effect = under_pointer.kind == SL_SPRITE && effects_own_tile(game, under_pointer.tile);
    return is_on_effect ? 2 * reach : reach;
}

// A search for the clickable pixel that is nearest to x,y.
typedef struct search {
    const world *world;
    const sl_camera *camera;
    int x, y;
    aim best;
    int to_beat; // the squared distance that a better pixel must be under
    sl_allowance allowance;
} search;

static void try_pixel(search *around, int across, int down)
{
    const int distance_squared = across * across + down * down;
    if (distance_squared >= around->to_beat || around->allowance.has_run_out)
        return;
    const aim found =
        aim_within(&around->allowance, around->world, around->camera, around->x + across, around->y + down);
    if (found.verb) {
        around->best = found;
        around->to_beat = distance_squared;
    }
}

// Tries the border of a square in reading order. Of two pixels that are equally near, the first wins.
static void try_square(search *around, int radius)
{
    for (int across = -radius; across <= radius; across++)
        try_pixel(around, across, -radius);
    for (int down = 1 - radius; down < radius; down++) {
        try_pixel(around, -radius, down);
        try_pixel(around, radius, down);
    }
    for (int across = -radius; across <= radius; across++)
        try_pixel(around, across, radius);
}

// Tries squares of growing size, until none of a square's pixels could be nearer than the best.
aim aim_forgivingly(const world *game, const sl_camera *camera, int x, int y)
{
    const aim exact = aim_exactly(game, camera, x, y);
    if (exact.verb)
        return exact;
    const int reach = reach_from(game, camera, exact.hit.object);
    search around = {
        .world = game,
        .camera = camera,
        .x = x,
        .y = y,
        .best = exact,
        .to_beat = reach * reach + 1,
        .allowance = {.most_work = MOST_WORK_AROUND},
    };
    for (int radius = 1; radius * radius < around.to_beat; radius++)
        try_square(&around, radius);
    return around.best;
}
