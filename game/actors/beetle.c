// Walks to and fro, and turns at walls and edges.
#include "play/actor.h"

enum { RANGE = OWN_PROPERTIES, SPEED };

static void patrol(world *w, actor *a)
{
    body *b = &a->body;
    const double way = b->facing_left ? -1 : 1;
    body ahead = *b;
    ahead.at.x += way * b->width;
    const bool at_edge = b->grounded && body_shift(w, &ahead, SL_AXIS_Y, -0.5, true);
    const bool too_far = (b->at.x - actor_home(a).x) * way >= actor_number(a, RANGE);
    if (at_edge || too_far || !body_shift(w, b, SL_AXIS_X, way * actor_number(a, SPEED) * TICK_SECONDS, false))
        b->facing_left = !b->facing_left;
    body_fall(w, b, true);
}

const actor_kind beetle_kind = {
    .name = "beetle",
    .help = "Walks to and fro: shoot it or jump it.",
    .properties = {[RANGE] = NUMBER_PROPERTY("range", "4", 0.5, 1000, "how far it goes each way"),
                   [SPEED] = NUMBER_PROPERTY("speed", "2", 0, 30, "blocks a second")},
    .size = "1.5,1.5",
    .look = {"beetle", "enemies.png", {0, 0, 24, 24}, 4},
    .ticks_per_frame = 7,
    .margin = 0.35,
    .health = 3,
    .tick = patrol,
};
