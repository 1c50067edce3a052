// Hovers in the background, where only locked shots reach it, and glows before it fires.
#include "play/actor.h"

enum { SECONDS = OWN_PROPERTIES };
enum { GLOW_TICKS = 40, FIRST_GLOW_FRAME = 2 };

static const double SHOT_SPEED = 8, SIGHT = 11;

static void watch(world *w, actor *a)
{
    const int wait = (int)(actor_number(a, SECONDS) * TICKS_PER_SECOND) - a->timer;
    actor_fly(a, sl_add(actor_home(a), sl_vec(0.6 * sl_sin(w->tick), 0.3 * sl_sin(w->tick * 2.5), 0)), 2);
    a->frame = (wait < GLOW_TICKS ? FIRST_GLOW_FRAME : 0) + w->tick / 5 % 2;
    if (wait <= 0)
        shots_launch(w, body_centre(&a->body), body_centre(&w->player.body), SHOT_SPEED);
    if (wait <= 0 || (wait > GLOW_TICKS && fabs(actor_to_player(w, a).x) > SIGHT))
        a->timer = 0;
}

const actor_kind watcher_kind = {
    .name = "watcher",
    .help = "Snipes from the background: only locked shots reach it.",
    .properties = {[SECONDS] = NUMBER_PROPERTY("seconds", "2.5", 0.75, 60, "between shots")},
    .size = "1.75,1.75",
    .look = {"watcher", "enemies.png", {0, 96, 24, 24}, 4},
    .margin = 0.2,
    .health = 3,
    .tick = watch,
};
