#include "play/follow.h"

#include "play/actor.h"
#include "play/player.h"

static const double SHAKE_PER_TICK = 0.008; // blocks, for each tick of shaking that is left
static const double BOSS_SHARE = 0.65;      // how far from the player toward a boss the camera looks,
static const double BELOW_BOSS = 1;         // and how far under it

follower follow_begin(sl_vec3 feet)
{
    const sl_vec3 at = sl_vec(feet.x + TUNING.look_ahead, feet.y + TUNING.camera_height, PLAYER_Z);
    return (follower){.at = at, .was = at, .lead = TUNING.look_ahead, .ground = feet.y};
}

// The camera looks ahead, and swings to the other side only as the player runs that way.
static void update_lead(follower *camera, const player *hero)
{
    const double swing = hero->body.velocity.x / TUNING.run_speed * TUNING.look_speed * TICK_SECONDS;
    camera->lead = sl_clamp(camera->lead + swing, -TUNING.look_ahead, TUNING.look_ahead);
}

// It keeps to the height last stood at, so that a jump does not move what the pointer is on.
static void update_ground(follower *camera, const player *hero)
{
    const double feet = hero->body.at.y;
    if (hero->body.grounded || hero->stance == STANCE_CLIMBING)
        camera->ground = feet;
    else
        camera->ground = sl_clamp(camera->ground, feet - TUNING.camera_slack_up, feet + TUNING.camera_slack_down);
}

static sl_vec3 goal(const world *game)
{
    const double player_x = game->player.body.at.x;
    if (game->boss) {
        const sl_vec3 boss = actor_home(game->boss);
        return sl_vec(player_x + (boss.x - player_x) * BOSS_SHARE, boss.y - BELOW_BOSS, PLAYER_Z);
    }
    return sl_vec(player_x + game->camera.lead, game->camera.ground + TUNING.camera_height, PLAYER_Z);
}

static void ease_toward(follower *camera, sl_vec3 point)
{
    const sl_vec3 way = sl_sub(point, camera->at);
    const sl_vec3 step = sl_vec(way.x * TUNING.camera_ease_x, way.y * TUNING.camera_ease_y, 0);
    camera->at = sl_add(camera->at, step);
}

// Two fast waves that are never in step pass for random.
static void update_shake(follower *camera, int tick)
{
    count_down(&camera->shaking);
    const sl_vec3 direction = sl_vec(sl_sin(tick * 97.0), sl_sin(tick * 131.0), 0);
    camera->shake = sl_scale(direction, camera->shaking * SHAKE_PER_TICK);
}

static sl_vec3 shaken_target(const follower *camera)
{
    return sl_add(camera->at, camera->shake);
}

void follow_step(world *game)
{
    follower *camera = &game->camera;
    camera->was = shaken_target(camera);
    if (game->player.stance != STANCE_DEFEATED) {
        update_lead(camera, &game->player);
        update_ground(camera, &game->player);
        ease_toward(camera, goal(game));
    }
    update_shake(camera, game->tick);
}

sl_camera_desc follow_camera(const world *game, int between, int width, int height)
{
    const sl_vec3 target = pose_between(game->camera.was, shaken_target(&game->camera), between);
    return (sl_camera_desc){
        .width = width,
        .height = height,
        .eye = sl_add(target, sl_vec(0, TUNING.camera_rise, TUNING.camera_distance)),
        .target = target,
        .fov = TUNING.camera_fov,
    };
}
