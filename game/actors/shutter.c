// The boss. The actor is only its eye; the body, and the ring of armour that turns around it, are painted scenery. So
// the eye can be clicked exactly when a gap shows it. That stuns it and parts the ring, until it shakes the lock off.
#include "play/actor.h"

enum { STAGE, TURN, SWAY, PARTED }; // in its memory
enum { ASLEEP, GUARDING, STUNNED, DYING };
enum { EYE_OPEN, EYE_GLOWING, EYE_STUNNED, EYE_SHUT };
enum { STAGE_HEALTH = 20, STAGES = 3, SLOTS = 24, STUN_TICKS = 130, RECOVER_TICKS = 70, DYING_TICKS = 150 };

static const double BODY_SIZE = 8, RING_RADIUS = 4.7, RING_DEPTH = 2.2, SLAT_HEIGHT = 2.8, WAKE_RANGE = 9;

static const struct stage_rules {
    int gap_every; // slots of the ring
    double spin;   // degrees a tick
    double sway;   // blocks each way
    int volley_ticks, shots;
    double shot_speed;
} RULES[STAGES] = {{4, 0.32, 1.5, 130, 1, 8}, {6, -0.45, 3, 130, 3, 8}, {8, 0.6, 4, 115, 5, 8.5}};

// A stage once won stays won.
static void take_post(world *w, actor *a)
{
    (void)w;
    a->health -= (int)a->memory[STAGE] * STAGE_HEALTH;
    a->frame = EYE_SHUT;
}

static void fire_volley(world *w, const actor *a, const struct stage_rules *rules)
{
    for (int shot = 0; shot < rules->shots; shot++) {
        const sl_vec3 aside = sl_vec(3 * (shot - (rules->shots - 1) / 2.0), 0, 0);
        shots_launch(w, body_centre(&a->body), sl_add(body_centre(&w->player.body), aside), rules->shot_speed);
    }
}

static void guard(world *w, actor *a)
{
    const struct stage_rules *rules = &RULES[(int)a->memory[STAGE]];
    a->memory[SWAY] += 0.7;
    const sl_vec3 sway = sl_vec(rules->sway * sl_sin(a->memory[SWAY]), 0.5 * sl_sin(2 * a->memory[SWAY]), 0);
    actor_fly(a, sl_add(actor_home(a), sway), 4);
    a->memory[TURN] += rules->spin;
    const int wait = rules->volley_ticks - a->timer % rules->volley_ticks;
    a->frame = a->timer < RECOVER_TICKS ? EYE_SHUT : wait < 30 ? EYE_GLOWING : EYE_OPEN;
    if (wait == 1)
        fire_volley(w, a, rules);
    if (w->player.lock == a && a->frame == EYE_SHUT) {
        w->player.lock = NULL;
        world_sound(w, SOUND_DEFLECT);
    } else if (w->player.lock == a) {
        actor_enter(a, STUNNED);
        world_sound(w, SOUND_RUMBLE);
    }
}

// A stage ends while there is still health for one more shot, so that the eye lasts until the body has blown up.
static void reel(world *w, actor *a)
{
    a->frame = a->timer / 4 % 2 ? EYE_STUNNED : EYE_GLOWING;
    const bool stage_won = a->health <= (STAGES - 1 - (int)a->memory[STAGE]) * STAGE_HEALTH + TUNING.charged_damage;
    if (!stage_won && a->timer < STUN_TICKS)
        return;
    w->player.lock = NULL;
    actor_enter(a, stage_won && a->memory[STAGE] == STAGES - 1 ? DYING : GUARDING);
    if (stage_won) {
        a->memory[STAGE] = fmin(a->memory[STAGE] + 1, STAGES - 1);
        w->camera.shaking = 30;
        w->player.health = player_is_active(&w->player) ? TUNING.health : 0;
        particles_ring(w, body_centre(&a->body));
        world_sound(w, SOUND_EXPLODE);
    }
}

static void die(world *w, actor *a)
{
    a->done = true;
    a->health = 0;
    w->camera.shaking = 14;
    if (a->timer % 7 == 0) {
        const double x = world_random(w) * 3;
        particles_explode(w, sl_add(body_centre(&a->body), sl_vec(x, world_random(w) * 3, 1)), 3);
    }
    if (a->timer >= DYING_TICKS) {
        particles_ring(w, body_centre(&a->body));
        particles_explode(w, body_centre(&a->body), 10);
        actor_defeat(w, a);
    }
}

static void fight(world *w, actor *a)
{
    if (a->phase == ASLEEP && fabs(actor_to_player(w, a).x) < WAKE_RANGE) {
        actor_enter(a, GUARDING);
        world_sound(w, SOUND_RUMBLE);
    }
    if (a->phase == ASLEEP)
        w->player.lock = w->player.lock == a ? NULL : w->player.lock;
    else
        (a->phase == GUARDING ? guard : a->phase == STUNNED ? reel : die)(w, a);
    w->boss = a->phase == ASLEEP ? w->boss : a;
    a->shielded = a->phase != STUNNED;
    a->memory[PARTED] = sl_clamp(a->memory[PARTED] + (a->phase >= STUNNED ? 0.12 : -0.08), 0, 1);
}

static void paint_armour(painter *p, const actor *a)
{
    const sl_vec3 eye = sl_add(pose_between(a->body.was, a->body.at, p->between), sl_vec(0, a->body.height / 2, 0));
    const int stage = (int)a->memory[STAGE];
    paint_sprite(p, a->parts[0] + (stage == STAGES - 1) + (a->flash > 3 ? 2 : 0), sl_add(eye, sl_vec(0, 0, -0.1)),
                 BODY_SIZE, BODY_SIZE);
    const double spin = a->phase == GUARDING ? RULES[stage].spin : 0;
    const double turn = a->memory[TURN] - spin * (POSE_STEPS - p->between) / POSE_STEPS, half = 180.0 / SLOTS;
    for (int slot = 0; slot < SLOTS; slot++) {
        const double degrees = turn + 2 * half * (slot - 2);
        const double left = RING_RADIUS * sl_sin(degrees - half), right = RING_RADIUS * sl_sin(degrees + half);
        const double parted = (slot % 2 ? 1 : -1) * a->memory[PARTED] * SLAT_HEIGHT;
        if (slot % RULES[stage].gap_every != 0)
            paint_sprite(p, a->parts[1], sl_add(eye, sl_vec((left + right) / 2, parted, RING_DEPTH * sl_cos(degrees))),
                         fabs(right - left) + 0.12, SLAT_HEIGHT);
    }
}

const actor_kind shutter_kind = {
    .name = "shutter",
    .help = "The boss, for the background: click its eye through a gap in the armour, then shoot.",
    .size = "1.2,1.2",
    .look = {"shutter-eye", "boss.png", {0, 96, 16, 16}, 4},
    .parts = {{"shutter", "boss.png", {0, 0, 96, 96}, 2}, {"shutter-slat", "boss.png", {64, 96, 16, 32}, 1}},
    .health = STAGES * STAGE_HEALTH,
    .verb = "Stun",
    .begin = take_post,
    .tick = fight,
    .paint = paint_armour,
};
