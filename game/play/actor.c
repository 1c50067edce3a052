#include "play/actor.h"

enum { FLASH_TICKS = 5 };

void actor_begin(world *w, actor *a)
{
    const sl_vec3 size = a->values[ACTOR_SIZE].point;
    const double margin = fmin(a->kind->margin, fmin(size.x, size.y) / 4);
    a->body = (body){.at = actor_home(a),
                     .was = actor_home(a),
                     .width = size.x - 2 * margin,
                     .height = size.y - margin,
                     .facing_left = true};
    a->health = a->kind->health;
    a->frame = a->flash = 0;
    actor_enter(a, 0);
    if (a->kind->begin)
        a->kind->begin(w, a);
}

sl_vec3 actor_to_player(const world *w, const actor *a)
{
    return sl_sub(body_centre(&w->player.body), body_centre(&a->body));
}

void actor_face_player(const world *w, actor *a)
{
    a->body.facing_left = actor_to_player(w, a).x < 0;
}

bool actor_fly(actor *a, sl_vec3 to, double speed)
{
    const sl_vec3 way = sl_sub(to, a->body.at);
    const double step = speed * TICK_SECONDS, length = sl_length(way);
    a->body.at = length <= step ? to : sl_add(a->body.at, sl_scale(way, step / length));
    return length <= step;
}

// Only enemies sleep: doors, platforms and timers keep time wherever the player is.
static bool is_awake(const world *w, const actor *a)
{
    const sl_vec3 way = actor_to_player(w, a);
    return !a->kind->health || a == w->player.lock || fmax(fabs(way.x), fabs(way.y)) < TUNING.wake_range;
}

void actor_step(world *w, actor *a)
{
    a->body.was = a->body.at;
    a->flash -= a->flash > 0;
    if (a->gone || !is_awake(w, a))
        return;
    a->timer++;
    if (a->kind->ticks_per_frame)
        a->frame = a->timer / a->kind->ticks_per_frame % a->kind->look.frames;
    if (a->kind->tick)
        a->kind->tick(w, a);
    if (a->health > 0 && a->body.at.y < w->pit)
        actor_defeat(w, a);
    if (!player_is_active(&w->player) || !sl_box_overlaps(body_box(&a->body), body_box(&w->player.body)))
        return;
    if (a->health > 0)
        player_hurt(w, a->body.at);
    if (a->kind->touch)
        a->kind->touch(w, a);
}

void actor_defeat(world *w, actor *a)
{
    a->health = 0;
    a->done = a->gone = true;
    particles_explode(w, body_centre(&a->body), 2);
}

void actor_damage(world *w, actor *a, bool charged)
{
    if (a->shielded && !charged) {
        world_sound(w, SOUND_DEFLECT);
        return;
    }
    a->health -= charged ? TUNING.charged_damage : TUNING.shot_damage;
    a->flash = FLASH_TICKS;
    world_sound(w, SOUND_HIT);
    if (a->health <= 0)
        actor_defeat(w, a);
}

bool actor_is_open(const actor *a)
{
    return !a->namesake || a->namesake->waiting == 0;
}

const char *actor_verb(const actor *a)
{
    return a->done ? NULL : a->kind->verb ? a->kind->verb : a->health > 0 ? "Lock on" : NULL;
}
