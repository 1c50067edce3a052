// Hides under a dome that plain shots bounce off, and opens only to fire.
#include "play/actor.h"

enum { SECONDS = OWN_PROPERTIES };
enum { CLOSED, OPENING, OPEN, FIRING };
enum { OPENING_TICKS = 14, OPEN_TICKS = 70, SHOT_EVERY = 28, RECOIL_TICKS = 6 };

static const double SHOT_SPEED = 8;

static void guard(world *w, actor *a)
{
    const int open_for = a->timer - (int)(actor_number(a, SECONDS) * TICKS_PER_SECOND) - OPENING_TICKS;
    a->shielded = open_for < 0;
    if (a->shielded) {
        a->frame = open_for < -OPENING_TICKS ? CLOSED : OPENING;
        actor_face_player(w, a);
        return;
    }
    a->frame = open_for > SHOT_EVERY && open_for % SHOT_EVERY < RECOIL_TICKS ? FIRING : OPEN;
    const sl_vec3 muzzle = sl_add(a->body.at, sl_vec(0, 0.5, 0));
    if (open_for > 0 && open_for % SHOT_EVERY == 0)
        shots_launch(w, muzzle, sl_add(muzzle, sl_vec(a->body.facing_left ? -1 : 1, 0, 0)), SHOT_SPEED);
    if (open_for >= OPEN_TICKS)
        a->timer = 0;
}

const actor_kind turret_kind = {
    .name = "turret",
    .help = "Armoured but while it fires: wait for it, or use a charged shot.",
    .properties = {[SECONDS] = NUMBER_PROPERTY("seconds", "1.6", 0, 60, "how long it stays closed")},
    .size = "1.5,1.5",
    .look = {"turret", "enemies.png", {0, 48, 24, 24}, 4},
    .margin = 0.3,
    .health = 4,
    .tick = guard,
};
