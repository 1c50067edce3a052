#include "play/hero.h"

#include "play/actor.h"
#include "play/body.h"
#include "play/effects.h"
#include "play/shadows.h"

enum { IDLE_FRAME_TICKS = 30, RUN_FRAME_TICKS = 4, BLINK_EVERY = 200, BLINK_TICKS = 7 };

static const clip HERO = {
    .name = "hero",
    .sheet = "hero.png",
    .first = {.width = HERO_PIXELS, .height = HERO_PIXELS},
    .frames = 24,
};

static const double SIZE = 1.5;
static const double FORWARD = 0.1;      // toward the camera, so that the player shows over the actors
static const double SHADOW_SHARE = 0.8; // of the size
static const double CLIMB_FRAMES_PER_BLOCK = 1.5;

bool hero_load_art(world *game, sl_error *error)
{
    game->hero_tile = art_frames(game->scene, &HERO, error);
    return game->hero_tile != 0;
}

static int climbing_frame(const player *hero)
{
    if (hero->arm_out)
        return HERO_AIR_SHOOT;
    const int rung = (int)floor(hero->body.at.y * CLIMB_FRAMES_PER_BLOCK);
    return HERO_CLIMB + abs(rung) % HERO_CLIMB_FRAMES;
}

static int airborne_frame(const player *hero)
{
    if (hero->arm_out)
        return HERO_AIR_SHOOT;
    return hero->body.velocity.y > 0 ? HERO_RISE : HERO_FALL;
}

static int running_frame(const player *hero, int tick)
{
    const int first = hero->arm_out ? HERO_RUN_SHOOT : HERO_RUN;
    return first + looping_frame(tick, RUN_FRAME_TICKS, HERO_RUN_FRAMES);
}

static int standing_frame(const player *hero, int tick)
{
    if (hero->arm_out)
        return HERO_IDLE_SHOOT;
    if (tick % BLINK_EVERY >= BLINK_EVERY - BLINK_TICKS)
        return HERO_BLINK;
    return HERO_IDLE + looping_frame(tick, IDLE_FRAME_TICKS, HERO_IDLE_FRAMES);
}

static int choose_frame(const player *hero, int tick)
{
    if (hero->stance == STANCE_SLIDING)
        return HERO_SLIDE;
    if (hero->stun)
        return HERO_HURT;
    if (hero->stance == STANCE_CLIMBING)
        return climbing_frame(hero);
    if (!hero->body.grounded)
        return airborne_frame(hero);
    if (hero->stance == STANCE_WON)
        return HERO_VICTORY;
    if (hero->body.velocity.x != 0)
        return running_frame(hero, tick);
    return standing_frame(hero, tick);
}

// While nothing can hurt the player, it is white for four ticks in every twelve.
static sl_tile choose_tile(const world *game)
{
    const sl_tile tile = game->hero_tile + choose_frame(&game->player, game->tick);
    const bool flashes = looping_frame(game->player.mercy, 4, 3) == 1;
    return flashes ? art_flashed(&HERO, tile) : tile;
}

// They circle the muzzle, and close in as `charged` goes from 0 to 1.
static void paint_charge_sparks(painter *canvas, sl_vec3 muzzle, double charged)
{
    enum { SPARKS = 3 };
    const world *game = canvas->world;
    const double radius = 1.3 - 0.85 * charged;
    const double size = 0.8;
    for (int spark = 0; spark < SPARKS; spark++) {
        const double degrees = game->tick * 11.0 + spark * (360.0 / SPARKS);
        const sl_vec3 offset = sl_scale(sl_vec(sl_cos(degrees), sl_sin(degrees), 0), radius);
        const sl_tile tile = game->effect_tiles[EFFECT_SPARK] + spark % 2;
        paint_tile(canvas, tile, sl_add(muzzle, offset), size, size);
    }
}

// It flickers through the charged shot's two frames and their white copies.
static void paint_charge_ball(painter *canvas, sl_vec3 muzzle)
{
    const world *game = canvas->world;
    const sl_tile tile = game->effect_tiles[EFFECT_CHARGED_SHOT] + looping_frame(game->tick, 3, 4);
    const double size = 0.55;
    paint_tile(canvas, tile, muzzle, size, size);
}

// Sparks close in on the muzzle, and become a ball when the shot is ready.
static void paint_charge(painter *canvas, sl_vec3 centre)
{
    const player *hero = &canvas->world->player;
    const double charged = fmin((double)hero->charge / TUNING.charge_ticks, 1);
    const sl_vec3 muzzle = sl_add(centre, sl_vec(0.6 * body_facing(&hero->body), -0.15, EFFECT_FORWARD));
    if (charged == 1)
        paint_charge_ball(canvas, muzzle);
    if (charged > 0.25)
        paint_charge_sparks(canvas, muzzle, charged);
}

static bool is_shown(const world *game)
{
    return game->has_player && game->player.stance != STANCE_DEFEATED;
}

void hero_paint(painter *canvas)
{
    const world *game = canvas->world;
    const player *hero = &game->player;
    if (!is_shown(game))
        return;
    const sl_sprite sprite = {
        .tile = choose_tile(game),
        .centre = sl_add(painted_place(canvas, &hero->body), sl_vec(0, SIZE / 2, FORWARD)),
        .width = SIZE,
        .height = SIZE,
        .mirrored = hero->body.facing_left,
    };
    paint_sprite(canvas, sprite);
    if (hero->stance != STANCE_WON)
        paint_charge(canvas, sprite.centre);
}

void hero_paint_shadow(painter *canvas)
{
    if (is_shown(canvas->world))
        shadows_paint(canvas, &canvas->world->player.body, SHADOW_SHARE * SIZE);
}
