// Flutters above the line of fire, shivers, and dives at where the player was.
#include "play/actor.h"

enum { RANGE = OWN_PROPERTIES, SPEED };
enum { FLUTTERING, SHIVERING, DIVING, RETURNING };
enum { REST_TICKS = 70, SHIVER_TICKS = 30, DIVE_TICKS = 50 };

static void flutter(world *w, actor *a)
{
    const sl_vec3 loop = sl_vec(sl_sin(a->timer * 2.0), 0.4 * sl_sin(a->timer * 4.0), 0);
    actor_fly(a, sl_add(actor_home(a), loop), actor_number(a, SPEED));
    actor_face_player(w, a);
    if (a->timer > REST_TICKS && sl_length(actor_to_player(w, a)) < actor_number(a, RANGE))
        actor_enter(a, SHIVERING);
}

static void hunt(world *w, actor *a)
{
    if (a->phase == FLUTTERING) {
        flutter(w, a);
    } else if (a->phase == SHIVERING) {
        a->frame = a->timer / 2 % 4;
        a->body.at.y += 0.015;
        a->body.velocity = actor_to_player(w, a);
        if (a->timer > SHIVER_TICKS)
            actor_enter(a, DIVING);
    } else if (a->phase == DIVING) {
        actor_fly(a, sl_add(a->body.at, a->body.velocity), actor_number(a, SPEED));
        if (a->timer > DIVE_TICKS || world_blocks(w, body_box(&a->body)))
            actor_enter(a, RETURNING);
    } else if (actor_fly(a, actor_home(a), actor_number(a, SPEED) / 2)) {
        actor_enter(a, FLUTTERING);
    }
}

const actor_kind moth_kind = {
    .name = "moth",
    .help = "Flutters out of the line of fire, then dives: lock on to it.",
    .properties = {[RANGE] = NUMBER_PROPERTY("range", "6.5", 0, 15, "how near the player comes before it dives"),
                   [SPEED] = NUMBER_PROPERTY("speed", "8", 0.1, 30, "of its dive, in blocks a second")},
    .size = "1.5,1.5",
    .look = {"moth", "enemies.png", {0, 24, 24, 24}, 4},
    .ticks_per_frame = 6,
    .margin = 0.35,
    .health = 2,
    .tick = hunt,
};
