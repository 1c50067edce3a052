#include "play/world.h"

#include "play/actor.h"
#include "play/follow.h"
#include "play/hero.h"
#include "play/mover.h"
#include "play/moves.h"
#include "play/orders.h"
#include "play/particles.h"
#include "play/player.h"
#include "play/pose.h"
#include "play/rubble.h"
#include "play/shots.h"
#include "play/sight.h"

static actor *actor_named(const world *game, const char *name)
{
    const int index = plan_find_actor(game->plan, name);
    return index == NO_ACTOR ? NULL : &game->actors[index];
}

static void add_actor(world *game, const actor_spec *spec)
{
    actor *added = &game->actors[game->actor_count++];
    *added = (actor){
        .kind = spec->kind,
        .values = spec->values,
        .opens = actor_named(game, spec->values[ACTOR_OPENS].text),
        .namesake = actor_named(game, spec->values[ACTOR_NAME].text),
    };
    actor_begin(game, added);
}

static void count_openers(world *game)
{
    for (int index = 0; index < game->actor_count; index++)
        game->actors[index].openers_left = 0;
    for (int index = 0; index < game->actor_count; index++) {
        const actor *opener = &game->actors[index];
        if (opener->opens && !opener->done)
            opener->opens->openers_left++;
    }
}

// Actors point to each other, so they get all their room at once and never move.
static bool make_room_for_actors(world *game, sl_error *error)
{
    const size_t count = (size_t)game->plan->actors.count + 1; // never 0, for which NULL would be no failure
    game->past = sl_allocate(sizeof(world), error);
    if (!game->past)
        return false;
    game->past->actors = sl_allocate(count * sizeof(actor), error);
    game->actors = sl_allocate(count * sizeof(actor), error);
    game->movers = sl_allocate(count * sizeof(sl_mover), error);
    return game->past->actors && game->actors && game->movers;
}

static bool add_actors(world *game, sl_error *error)
{
    if (!make_room_for_actors(game, error))
        return false;
    for (int index = 0; index < game->plan->actors.count; index++)
        add_actor(game, &game->plan->actors.items[index]);
    count_openers(game);
    return true;
}

// It comes after the posing is prepared, which settles what box shows each of them.
static void list_movers(world *game)
{
    game->space.movers = game->movers;
    for (int index = 0; index < game->actor_count; index++) {
        actor *each = &game->actors[index];
        if (kind_is_mover(each->kind))
            game->movers[game->space.mover_count++] = mover_of(game, each);
    }
}

static void enter_player(world *game)
{
    player_begin(game, game->checkpoint);
    follow_begin(game);
}

static double pit_height(const sl_scene *scene, sl_vec3 start)
{
    sl_box bounds = {0};
    sl_scene_bounds(scene, &bounds);
    return fmin(bounds.min.y, start.y) - TUNING.pit_depth;
}

world *world_create(sl_scene *scene, const plan *rules, const sl_vec3 *start, sl_error *error)
{
    world *game = sl_allocate(sizeof(world), error);
    if (!game)
        return NULL;
    game->scene = scene;
    game->plan = rules;
    game->feel = plan_feel(rules);
    game->space = feel_space(&game->feel, scene);
    game->has_player = start != NULL;
    game->checkpoint = start ? *start : rules->start;
    game->night = sl_scene_atmosphere(scene).ambient;
    game->pit = pit_height(scene, game->checkpoint);

    plan_tag_tiles(rules, scene);
    if (!add_actors(game, error) || !pose_prepare(game, error)) {
        world_destroy(game);
        return NULL;
    }
    list_movers(game);
    enter_player(game);
    world_pose(game, POSE_STEPS);
    return game;
}

void world_destroy(world *game)
{
    if (!game)
        return;
    pose_clear(game);
    rubble_mend(game, 0);
    if (game->past)
        free(game->past->actors);
    free(game->past);
    SL_ARRAY_FREE(game->broken);
    free(game->actors);
    free(game->movers);
    free(game);
}

// Copies everything but what says where things are in memory and in the scene. The past needs only to know how many
// pieces were broken, since that list does nothing but grow.
static void copy_state(world *to, const world *from)
{
    actor *const actors = to->actors;
    rubble *const broken = to->broken.items;
    const int32_t broken_capacity = to->broken.capacity;
    const int sprite_end = to->sprite_end;
    const int box_end = to->box_end;
    const int light_end = to->light_end;

    *to = *from;
    memcpy(actors, from->actors, (size_t)from->actor_count * sizeof(actor));

    to->actors = actors;
    to->broken.items = broken;
    to->broken.capacity = broken_capacity;
    to->sprite_end = sprite_end;
    to->box_end = box_end;
    to->light_end = light_end;
}

void world_remember(world *game)
{
    copy_state(game->past, game);
}

void world_rewind(world *game)
{
    rubble_mend(game, game->past->broken.count);
    copy_state(game, game->past);
}

static void begin_tick(world *game, buttons held)
{
    game->pressed = held & ~game->held;
    game->held = held;
    game->heard = 0;
    game->last_boss = game->boss;
    game->boss = NULL;
    game->sign_text = NULL;
    game->player.body.was = game->player.body.at;
}

// Living enemies go back to their posts. What has been taken, opened or defeated stays so.
static void respawn(world *game)
{
    for (int index = 0; index < game->actor_count; index++) {
        actor *each = &game->actors[index];
        if (each->kind->restarts || (kind_is_enemy(each->kind) && !each->done))
            actor_begin(game, each);
    }
    shots_clear(game);
    game->dragged = NULL;
    enter_player(game);
}

static void end_tick(world *game)
{
    const player *hero = &game->player;
    if (hero->stance == STANCE_DEFEATED && hero->stance_ticks >= TUNING.respawn_ticks)
        respawn(game);
    if (hero->stance != STANCE_WON)
        game->tally.ticks++;
    game->tick++;
    hero_animate(game);
}

void world_step(world *game, buttons held)
{
    sl_allowance sight = sight_allowance();
    game->sight = &sight;
    begin_tick(game, held);
    orders_obey(game);
    count_openers(game);
    for (int index = 0; index < game->actor_count; index++)
        actor_step(game, &game->actors[index]);
    moves_step(game);
    shots_step(game);
    particles_step(game);
    follow_step(game);
    end_tick(game);
    game->sight = NULL;
}
