// Crouches, then leaps at the player, high enough to run under.
#include "play/actor.h"

enum { RANGE = OWN_PROPERTIES, SECONDS };
enum { SITTING, CROUCHING, RISING, FALLING };
enum { CROUCH_TICKS = 22 };

static const double LEAP_SPEED = 20, TRAVEL_SPEED = 4.5;

static void hop(world *w, actor *a)
{
    body *b = &a->body;
    body_shift(w, b, SL_AXIS_X, b->velocity.x * TICK_SECONDS, false);
    body_fall(w, b, true);
    if (!b->grounded || sl_length(actor_to_player(w, a)) > actor_number(a, RANGE))
        a->timer = 0;
    if (!b->grounded) {
        a->frame = b->velocity.y > 0 ? RISING : FALLING;
        return;
    }
    const double wait = actor_number(a, SECONDS) * TICKS_PER_SECOND - a->timer;
    actor_face_player(w, a);
    a->frame = wait < CROUCH_TICKS ? CROUCHING : SITTING;
    b->velocity = wait > 0 ? sl_vec(0, 0, 0) : sl_vec(b->facing_left ? -TRAVEL_SPEED : TRAVEL_SPEED, LEAP_SPEED, 0);
    if (wait <= 0)
        particles_burst(w, EFFECT_DUST, b->at, 3);
}

const actor_kind hopper_kind = {
    .name = "hopper",
    .help = "Tough, and leaps at the player: run under it, or back off shooting.",
    .properties = {[RANGE] = NUMBER_PROPERTY("range", "9", 0, 15, "how near the player comes before it leaps"),
                   [SECONDS] = NUMBER_PROPERTY("seconds", "0.9", 0.1, 60, "between leaps")},
    .size = "1.5,1.5",
    .look = {"hopper", "enemies.png", {0, 72, 24, 24}, 4},
    .margin = 0.3,
    .health = 6,
    .tick = hop,
};
