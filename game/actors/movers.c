// Boxes on a straight rail. They differ only in what tells them where on it to go.
#include "play/actor.h"

enum { MOVE = OWN_PROPERTIES, SPEED, PAUSE };
enum { ALONG, GOAL }; // in its memory: blocks from the rail's start
enum { OUTWARD, HOMEWARD };

static const double RAIL_BEHIND = 0.02, RAIL_THICKNESS = 0.25, STUD = 0.45;

#define MOVE_PROPERTY(initial) \
    { \
        "move", PROPERTY_OFFSET, initial, "from its place to the other end of its rail", -256, 256, NULL \
    }
#define RAIL_CLIP \
    { \
        "rail", "items.png", {48, 32, 16, 16}, 1 \
    }

static double rail_length(const actor *a)
{
    return sl_length(a->values[MOVE].point);
}

static sl_vec3 rail_way(const actor *a)
{
    return rail_length(a) > 0 ? sl_unit(a->values[MOVE].point) : sl_vec(0, 0, 0);
}

// Says whether it is there.
static bool travel(world *w, actor *a, double goal, double speed)
{
    const double along =
        sl_clamp(goal, a->memory[ALONG] - speed * TICK_SECONDS, a->memory[ALONG] + speed * TICK_SECONDS);
    if (along != a->memory[ALONG] && mover_go(w, a, sl_add(actor_home(a), sl_scale(rail_way(a), along))))
        a->memory[ALONG] = along;
    return a->memory[ALONG] == goal;
}

static void work_door(world *w, actor *a)
{
    const double goal = a->namesake && actor_is_open(a) ? rail_length(a) : 0;
    if (goal != a->memory[GOAL]) {
        particles_burst(w, EFFECT_DUST, a->body.at, 5);
        world_sound(w, SOUND_RUMBLE);
    }
    a->memory[GOAL] = goal;
    travel(w, a, goal, actor_number(a, SPEED));
}

static void shuttle(world *w, actor *a)
{
    if (!actor_is_open(a) || a->timer <= actor_number(a, PAUSE) * TICKS_PER_SECOND)
        return;
    if (travel(w, a, a->phase == OUTWARD ? rail_length(a) : 0, actor_number(a, SPEED)))
        actor_enter(a, a->phase == OUTWARD ? HOMEWARD : OUTWARD);
}

static void grab(world *w, actor *a)
{
    w->dragged = a;
    w->pull = a->body.at;
    world_sound(w, SOUND_LOCK);
}

// Once let go, it settles on a whole block.
static void follow_pointer(world *w, actor *a)
{
    a->memory[GOAL] =
        w->dragged == a ? sl_dot(sl_sub(w->pull, actor_home(a)), rail_way(a)) : floor(a->memory[GOAL] + 0.5);
    a->memory[GOAL] = sl_clamp(a->memory[GOAL], 0, rail_length(a));
    const double before = floor(a->memory[ALONG]);
    travel(w, a, a->memory[GOAL], TUNING.drag_speed);
    if (floor(a->memory[ALONG]) != before)
        world_sound(w, SOUND_LAND);
}

// A level or upright rail is one bar; a slanting one is a row of studs.
static void paint_rail(painter *p, const actor *a)
{
    const sl_vec3 move = a->values[MOVE].point, home = actor_home(a);
    const sl_vec3 from = sl_vec(home.x, home.y + a->body.height / 2, floor(home.z) + RAIL_BEHIND);
    const bool slants = move.x != 0 && move.y != 0;
    const int gaps = slants ? (int)sl_clamp(rail_length(a), 1, 16) : 1;
    if (!slants)
        paint_sprite(p, a->parts[0], sl_add(from, sl_scale(move, 0.5)), fabs(move.x) + RAIL_THICKNESS,
                     fabs(move.y) + RAIL_THICKNESS);
    for (int stud = 0; stud <= gaps; stud++)
        paint_sprite(p, a->parts[0], sl_add(from, sl_scale(move, (double)stud / gaps)), STUD, STUD);
}

const actor_kind door_kind = {
    .name = "door",
    .help = "A wall or a bridge that slides while all that opens it is done.",
    .properties =
        {[MOVE] = MOVE_PROPERTY("0,3"), [SPEED] = NUMBER_PROPERTY("speed", "6", 0.1, 1000, "blocks a second")},
    .size = "1,3",
    .form = FORM_SOLID,
    .look = {"door", "items.png", {0, 32, 16, 16}, 1},
    .tick = work_door,
};

const actor_kind platform_kind = {
    .name = "platform",
    .help = "A ledge that goes to and fro. If anything opens it, it waits for that.",
    .properties = {[MOVE] = MOVE_PROPERTY("6,0"),
                   [SPEED] = NUMBER_PROPERTY("speed", "3", 0.1, 1000, "blocks a second"),
                   [PAUSE] = NUMBER_PROPERTY("pause", "0.6", 0, 3600, "seconds at each end")},
    .size = "3,0.5",
    .form = FORM_LEDGE,
    .look = {"platform", "items.png", {32, 32, 16, 16}, 1},
    .parts = {RAIL_CLIP},
    .tick = shuttle,
    .paint = paint_rail,
};

const actor_kind slider_kind = {
    .name = "slider",
    .help = "A marked block that the pointer drags along its rail.",
    .properties = {[MOVE] = MOVE_PROPERTY("4,0")},
    .size = "2,1",
    .form = FORM_SOLID,
    .look = {"slider", "items.png", {16, 32, 16, 16}, 1},
    .parts = {RAIL_CLIP},
    .verb = "Drag",
    .tick = follow_pointer,
    .click = grab,
    .paint = paint_rail,
};
