#include "play/effects.h"

#include "play/actor.h"
#include "play/flight.h"

enum { SHOT_FRAME_TICKS = 3 };

// The explosion has four frames, and each other effect has two and their white copies.
enum { TILES_IN_USE = 4 };

// They are all in the second row of one sheet.
#define EFFECT_CLIP(clip_name, left, frame_count) \
    { \
        .name = (clip_name), .sheet = "items.png", .first = {.x = (left), .y = 16, .width = 16, .height = 16}, \
        .frames = (frame_count), \
    }

static const clip CLIPS[EFFECT_COUNT] = {
    [EFFECT_SHOT] = EFFECT_CLIP("shot", 0, 2),
    [EFFECT_CHARGED_SHOT] = EFFECT_CLIP("charged-shot", 32, 2),
    [EFFECT_ENEMY_SHOT] = EFFECT_CLIP("enemy-shot", 64, 2),
    [EFFECT_EXPLOSION] = EFFECT_CLIP("explosion", 96, 4),
    [EFFECT_SPARK] = EFFECT_CLIP("spark", 160, 2),
    [EFFECT_DUST] = EFFECT_CLIP("dust", 192, 2),
};

bool effects_load_art(world *game, sl_error *error)
{
    for (effect each = 0; each < EFFECT_COUNT; each++) {
        game->effect_tiles[each] = art_frames(game->scene, &CLIPS[each], error);
        if (!game->effect_tiles[each])
            return false;
    }
    return true;
}

bool effects_own_tile(const world *game, sl_tile tile)
{
    for (effect each = 0; each < EFFECT_COUNT; each++) {
        const sl_tile first = game->effect_tiles[each];
        if (tile >= first && tile < first + TILES_IN_USE)
            return true;
    }
    return false;
}

// A shot's frames loop.
static sl_tile shot_tile(const world *game, const shot *fired)
{
    const flight *path = &fired->flight;
    const int frame = looping_frame(path->age, SHOT_FRAME_TICKS, CLIPS[path->effect].frames);
    return game->effect_tiles[path->effect] + frame;
}

// A particle's frames play once, over its life.
static sl_tile particle_tile(const world *game, const particle *shown)
{
    if (shown->tile)
        return shown->tile;
    const flight *path = &shown->flight;
    const int frame = path->age * CLIPS[path->effect].frames / path->life;
    return game->effect_tiles[path->effect] + frame;
}

static void paint_flight(painter *canvas, const flight *path, sl_tile tile)
{
    const sl_vec3 at = pose_between(path->was, path->at, canvas->between);
    const sl_sprite sprite = {
        .tile = tile,
        .centre = sl_add(at, sl_vec(0, 0, EFFECT_FORWARD)),
        .width = path->size,
        .height = path->size,
        .mirrored = path->velocity.x < 0,
    };
    paint_sprite(canvas, sprite);
}

void effects_paint(painter *canvas)
{
    const world *game = canvas->world;
    for (int index = 0; index < MAX_SHOTS; index++) {
        const shot *each = &game->shots[index];
        if (!flight_is_over(&each->flight))
            paint_flight(canvas, &each->flight, shot_tile(game, each));
    }
    for (int index = 0; index < MAX_PARTICLES; index++) {
        const particle *each = &game->particles[index];
        if (!flight_is_over(&each->flight))
            paint_flight(canvas, &each->flight, particle_tile(game, each));
    }
}
