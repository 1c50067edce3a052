// Tracks the player from above, shakes, and slams down. It falls apart when its name is opened.
#include "play/actor.h"

enum { RANGE = OWN_PROPERTIES, SECONDS };
enum { TRACKING, SHAKING, SLAMMING, STUCK, RISING };
enum { SHAKE_TICKS = 32, STUCK_TICKS = 50, SLAM_TICKS = 60 };

static const double TRACK_SPEED = 4, SLAM_SPEED = 22, RISE_SPEED = 6, CABLE_LENGTH = 30;

static void track(world *w, actor *a)
{
    const sl_vec3 home = actor_home(a);
    const double range = actor_number(a, RANGE), away = w->player.body.at.x - home.x;
    actor_fly(a, sl_add(home, sl_vec(sl_clamp(away, -range, range), 0, 0)), TRACK_SPEED);
    if (a->timer > actor_number(a, SECONDS) * TICKS_PER_SECOND && fabs(actor_to_player(w, a).x) < 1.5)
        actor_enter(a, SHAKING);
}

static void slam(world *w, actor *a)
{
    if (body_shift(w, &a->body, SL_AXIS_Y, -SLAM_SPEED * TICK_SECONDS, true) && a->timer < SLAM_TICKS)
        return;
    actor_enter(a, STUCK);
    w->camera.shaking = 12;
    particles_burst(w, EFFECT_DUST, a->body.at, 8);
    world_sound(w, SOUND_RUMBLE);
}

static void stalk(world *w, actor *a)
{
    a->shielded = a->phase != STUCK;
    if (a->namesake && actor_is_open(a)) {
        actor_defeat(w, a);
    } else if (a->phase == TRACKING) {
        track(w, a);
    } else if (a->phase == SLAMMING) {
        slam(w, a);
    } else if (a->phase == RISING) {
        if (actor_fly(a, sl_vec(a->body.at.x, actor_home(a).y, a->body.at.z), RISE_SPEED))
            actor_enter(a, TRACKING);
    } else if (a->timer >= (a->phase == SHAKING ? SHAKE_TICKS : STUCK_TICKS)) {
        actor_enter(a, a->phase + 1);
    } else if (a->phase == SHAKING) {
        a->body.at.x += 0.06 * sl_cos(a->timer * 90.0);
    }
}

static void paint_cable(painter *p, const actor *a)
{
    const sl_vec3 at = pose_between(a->body.was, a->body.at, p->between);
    paint_sprite(p, a->parts[0], sl_add(at, sl_vec(0, a->body.height + CABLE_LENGTH / 2, -0.05)), 0.2, CABLE_LENGTH);
}

const actor_kind claw_kind = {
    .name = "claw",
    .help = "Slams down from above, and is armoured but while it is stuck: keep moving.",
    .properties = {[RANGE] = NUMBER_PROPERTY("range", "4", 0, 15, "how far it follows each way"),
                   [SECONDS] = NUMBER_PROPERTY("seconds", "1.5", 0, 60, "at least, between slams")},
    .size = "2,2",
    .look = {"claw", "boss.png", {96, 96, 32, 32}, 1},
    .parts = {{"cable", "items.png", {48, 32, 16, 4}, 1}},
    .margin = 0.35,
    .health = 16,
    .tick = stalk,
    .paint = paint_cable,
};
