#include "play/shots.h"

#include "play/actor.h"
#include "play/body.h"
#include "play/player.h"

static const double MUZZLE_AHEAD = 0.55, MUZZLE_HEIGHT = 0.6, RADIUS = 0.15, CHARGED_RADIUS = 0.4;

static sl_vec3 heading(sl_vec3 from, sl_vec3 to, double speed)
{
    const sl_vec3 way = sl_sub(to, from);
    return sl_scale(way, speed / fmax(sl_length(way), 1e-9));
}

static void add_shot(world *w, mote shot)
{
    shot.was = shot.at;
    for (int index = 0; index < MAX_SHOTS; index++)
        if (w->shots[index].age >= w->shots[index].life) {
            w->shots[index] = shot;
            return;
        }
}

void shots_fire(world *w, bool charged)
{
    player *p = &w->player;
    const bool may_turn = p->lock && p->body.velocity.x == 0 && p->stance != STANCE_SLIDING;
    p->body.facing_left = may_turn ? p->lock->body.at.x < p->body.at.x : p->body.facing_left;
    const double way = p->body.facing_left ? -1 : 1;
    const double reach = world_sweep(w, body_box(&p->body), SL_AXIS_X, way * (MUZZLE_AHEAD - TUNING.width / 2), false);
    add_shot(w, (mote){.at = sl_add(p->body.at, sl_vec(reach, MUZZLE_HEIGHT, 0)),
                       .velocity = sl_vec(way * TUNING.shot_speed, 0, 0),
                       .effect = charged ? EFFECT_CHARGED_SHOT : EFFECT_SHOT,
                       .size = charged ? 1.25 : 1,
                       .life = TUNING.shot_ticks * (p->lock ? 2 : 1),
                       .target = p->lock});
    world_sound(w, charged ? SOUND_BLAST : SOUND_SHOOT);
}

void shots_launch(world *w, sl_vec3 from, sl_vec3 toward, double speed)
{
    add_shot(w, (mote){.at = from,
                       .velocity = heading(from, toward, speed),
                       .effect = EFFECT_ENEMY_SHOT,
                       .size = 1.4,
                       .life = TUNING.enemy_shot_ticks});
    world_sound(w, SOUND_ENEMY_SHOT);
}

// All that the shot passed through in this tick.
static sl_box path_of(const mote *shot)
{
    const double radius = shot->effect == EFFECT_CHARGED_SHOT ? CHARGED_RADIUS : RADIUS;
    sl_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min.on[axis] = fmin(shot->at.on[axis], shot->was.on[axis]) - radius;
        box.max.on[axis] = fmax(shot->at.on[axis], shot->was.on[axis]) + radius;
    }
    return box;
}

// Only the player's layer has walls: what could be seen to be clicked can also be reached.
static bool meets_wall(const world *w, const mote *shot)
{
    mote core = *shot;
    core.effect = EFFECT_SHOT;
    sl_box box = path_of(&core);
    box.min.z = 0;
    box.max.z = 1;
    const bool leaves_layer = shot->target && floor(shot->target->body.at.z) != 0;
    return !leaves_layer && floor(shot->at.z) == 0 && world_blocks(w, box);
}

// A charged shot goes on through what it destroys.
static bool strikes_enemy(world *w, const mote *shot)
{
    const bool charged = shot->effect == EFFECT_CHARGED_SHOT;
    const sl_box path = path_of(shot);
    for (int index = 0; index < w->actor_count; index++) {
        actor *a = &w->actors[index];
        if (a->health > 0 && sl_box_overlaps(path, body_box(&a->body))) {
            actor_damage(w, a, charged);
            return !charged || a->health > 0;
        }
    }
    return false;
}

static bool strikes_player(world *w, const mote *shot)
{
    const bool passed = shot->velocity.z != 0 && (shot->at.z - w->player.body.at.z) * shot->velocity.z > 0;
    return (sl_box_overlaps(path_of(shot), body_box(&w->player.body)) &&
            player_hurt(w, sl_sub(shot->at, shot->velocity))) ||
           passed;
}

static void step_shot(world *w, mote *shot)
{
    if (shot->target && shot->target->health > 0)
        shot->velocity = heading(shot->at, body_centre(&shot->target->body), TUNING.shot_speed);
    shot->was = shot->at;
    shot->at = sl_add(shot->at, sl_scale(shot->velocity, TICK_SECONDS));
    shot->age++;
    if ((shot->effect == EFFECT_ENEMY_SHOT ? strikes_player(w, shot) : strikes_enemy(w, shot)) || meets_wall(w, shot)) {
        particles_burst(w, EFFECT_SPARK, shot->was, shot->effect == EFFECT_CHARGED_SHOT ? 6 : 2);
        shot->life = 0;
    }
}

void shots_step(world *w)
{
    for (int index = 0; index < MAX_SHOTS; index++)
        if (w->shots[index].age < w->shots[index].life)
            step_shot(w, &w->shots[index]);
}
