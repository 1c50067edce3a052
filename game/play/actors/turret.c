// Hides under a dome that plain shots bounce off, and opens only to fire.
#include "play/actors/toolkit.h"

enum { SECONDS = OWN_PROPERTIES };
enum { FRAME_CLOSED, FRAME_OPENING, FRAME_OPEN, FRAME_FIRING };
enum { OPENING_TICKS = 14, OPEN_TICKS = 70, SHOT_EVERY = 28, RECOIL_TICKS = 6 };

static const double SHOT_SPEED = 8, MUZZLE_HEIGHT = 0.5;

static void fire(world *game, const actor *turret)
{
    const sl_vec3 muzzle = sl_add(turret->body.at, sl_vec(0, MUZZLE_HEIGHT, 0));
    const sl_vec3 ahead = sl_add(muzzle, sl_vec(body_facing(&turret->body), 0, 0));
    shots_launch(game, muzzle, ahead, SHOT_SPEED);
}

static void stand_open(world *game, actor *turret, int ticks_open)
{
    const int since_shot = ticks_open % SHOT_EVERY;
    const bool recoils = ticks_open > SHOT_EVERY && since_shot < RECOIL_TICKS;
    turret->frame = recoils ? FRAME_FIRING : FRAME_OPEN;
    if (ticks_open > 0 && since_shot == 0)
        fire(game, turret);
    if (ticks_open >= OPEN_TICKS)
        turret->timer = 0;
}

// Its timer runs through one cycle: closed, opening, open.
static void guard(world *game, actor *turret)
{
    const int starts_opening = (int)actor_ticks(turret, SECONDS);
    const int is_open_from = starts_opening + OPENING_TICKS;
    turret->shielded = turret->timer < is_open_from;
    if (turret->shielded) {
        turret->frame = turret->timer < starts_opening ? FRAME_CLOSED : FRAME_OPENING;
        actor_face_player(game, turret);
    } else {
        stand_open(game, turret, turret->timer - is_open_from);
    }
}

const actor_kind turret_kind = {
    .name = "turret",
    .help = "Armoured but while it fires: wait for it, or use a charged shot.",
    .properties[SECONDS] =
        {.key = "seconds", .initial = "1.6", .least = 0, .most = 60, .help = "how long it stays closed"},
    .size = "1.5,1.5",
    .look.name = "turret",
    .look.sheet = "enemies.png",
    .look.first = {.x = 0, .y = 48, .width = 24, .height = 24},
    .look.frames = 4,
    .margin = 0.3,
    .health = 4,
    .tick = guard,
};
