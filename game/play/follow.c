#include "play/follow.h"

#include "play/pose.h"

static const double SHAKE_PER_TICK = 0.008, BOSS_SHARE = 0.65;

follower follow_begin(sl_vec3 feet)
{
    const sl_vec3 at = sl_vec(feet.x + TUNING.look_ahead, feet.y + TUNING.camera_height, 0.5);
    return (follower){.at = at, .was = at, .lead = TUNING.look_ahead, .level = feet.y};
}

// It keeps to the height last stood at, so a jump does not move what the pointer is on.
static sl_vec3 wanted(const world *w, follower *f)
{
    const body *b = &w->player.body;
    const double turn = b->velocity.x / TUNING.run_speed * TUNING.look_speed * TICK_SECONDS;
    f->lead = sl_clamp(f->lead + turn, -TUNING.look_ahead, TUNING.look_ahead);
    f->level = b->grounded || w->player.stance == STANCE_CLIMBING
                   ? b->at.y
                   : sl_clamp(f->level, b->at.y - TUNING.camera_slack_up, b->at.y + TUNING.camera_slack_down);
    if (!w->boss)
        return sl_vec(b->at.x + f->lead, f->level + TUNING.camera_height, 0.5);
    const sl_vec3 lair = w->boss->values[ACTOR_AT].point;
    return sl_vec(b->at.x + (lair.x - b->at.x) * BOSS_SHARE, lair.y - 1, 0.5);
}

void follow_step(world *w)
{
    follower *f = &w->camera;
    f->was = sl_add(f->at, f->shake);
    if (w->player.stance != STANCE_DEFEATED) {
        const sl_vec3 way = sl_sub(wanted(w, f), f->at);
        f->at = sl_add(f->at, sl_vec(way.x * TUNING.camera_ease_x, way.y * TUNING.camera_ease_y, 0));
    }
    f->shaking -= f->shaking > 0;
    f->shake = sl_scale(sl_vec(sl_sin(w->tick * 97.0), sl_sin(w->tick * 131.0), 0), f->shaking * SHAKE_PER_TICK);
}

sl_camera_desc follow_camera(const world *w, int between, int width, int height)
{
    const sl_vec3 target = pose_between(w->camera.was, sl_add(w->camera.at, w->camera.shake), between);
    return (sl_camera_desc){.width = width,
                            .height = height,
                            .eye = sl_add(target, sl_vec(0, TUNING.camera_rise, TUNING.camera_distance)),
                            .target = target,
                            .fov = TUNING.camera_fov};
}
