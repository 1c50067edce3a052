#include "play/world.h"

#include "play/actor.h"
#include "play/follow.h"
#include "play/orders.h"
#include "play/player.h"
#include "play/pose.h"
#include "play/shots.h"

#include <stdlib.h>
#include <string.h>

static actor *actor_named(const world *w, const char *name)
{
    const int index = plan_find_actor(w->plan, name);
    return index < 0 ? NULL : &w->actors[index];
}

static void add_actor(world *w, const actor_spec *spec)
{
    actor *a = &w->actors[w->actor_count++];
    *a = (actor){.kind = spec->kind,
                 .values = spec->values,
                 .opens = actor_named(w, spec->values[ACTOR_OPENS].text),
                 .namesake = actor_named(w, spec->values[ACTOR_NAME].text)};
    if (a->kind->form != FORM_SPRITE)
        w->movers[w->mover_count++] = a;
    actor_begin(w, a);
}

static void count_links(world *w)
{
    for (int index = 0; index < w->actor_count; index++)
        w->actors[index].waiting = 0;
    for (int index = 0; index < w->actor_count; index++)
        if (w->actors[index].opens && !w->actors[index].done)
            w->actors[index].opens->waiting++;
}

static bool populate(world *w, sl_error *error)
{
    const size_t count = (size_t)w->plan->actors.count + 1;
    w->actors = calloc(count, sizeof(actor));
    w->movers = calloc(count, sizeof(actor *));
    w->past = calloc(1, sizeof *w->past);
    if (!w->actors || !w->movers || !w->past || !(w->past->actors = calloc(count, sizeof(actor))))
        return sl_fail(error, "out of memory");
    for (int index = 0; index < w->plan->actors.count; index++)
        add_actor(w, &w->plan->actors.items[index]);
    count_links(w);
    return pose_prepare(w, error);
}

static void enter_player(world *w)
{
    player_begin(w, w->checkpoint);
    w->camera = follow_begin(w->player.body.at);
}

world *world_create(sl_scene *scene, const plan *p, const sl_vec3 *start, sl_error *error)
{
    world *w = calloc(1, sizeof *w);
    if (!w) {
        sl_fail(error, "out of memory");
        return NULL;
    }
    sl_box bounds = {0};
    sl_scene_bounds(scene, &bounds);
    *w = (world){.scene = scene, .plan = p, .has_player = start, .checkpoint = start ? *start : p->start};
    w->pit = fmin(bounds.min.y, w->checkpoint.y) - TUNING.pit_depth;
    plan_tag_tiles(p, scene);
    if (!populate(w, error)) {
        world_destroy(w);
        return NULL;
    }
    enter_player(w);
    world_pose(w, POSE_STEPS);
    return w;
}

void world_destroy(world *w)
{
    if (!w)
        return;
    pose_clear(w);
    orders_mend(w, 0);
    if (w->past)
        free(w->past->actors);
    free(w->past);
    free(w->broken);
    free(w->actors);
    free(w->movers);
    free(w);
}

// What says where things are in memory and in the scene stays as it is.
static void copy_state(world *to, const world *from)
{
    actor *actors = to->actors;
    rubble *broken = to->broken;
    const int sprite_end = to->sprite_end, box_end = to->box_end;
    *to = *from;
    to->actors = memcpy(actors, from->actors, (size_t)from->actor_count * sizeof *actors);
    to->broken = broken;
    to->sprite_end = sprite_end;
    to->box_end = box_end;
}

void world_remember(world *w)
{
    copy_state(w->past, w);
}

void world_rewind(world *w)
{
    orders_mend(w, w->past->broken_count);
    copy_state(w, w->past);
}

// What has been taken, opened or defeated stays so.
static void respawn(world *w)
{
    for (int index = 0; index < w->actor_count; index++)
        if (w->actors[index].kind->health && !w->actors[index].done)
            actor_begin(w, &w->actors[index]);
    for (int index = 0; index < MAX_SHOTS; index++)
        w->shots[index].life = 0;
    w->dragged = NULL;
    enter_player(w);
}

void world_step(world *w, buttons held)
{
    pose_withdraw(w);
    w->pressed = held & ~w->held;
    w->held = held;
    w->heard = 0;
    w->boss = NULL;
    w->notice = NULL;
    w->player.body.was = w->player.body.at;
    orders_obey(w);
    count_links(w);
    for (int index = 0; index < w->actor_count; index++)
        actor_step(w, &w->actors[index]);
    player_step(w);
    shots_step(w);
    particles_step(w);
    follow_step(w);
    if (w->player.stance == STANCE_DEFEATED && w->player.stance_ticks >= TUNING.respawn_ticks)
        respawn(w);
    w->tally.ticks += w->player.stance != STANCE_WON;
    w->tick++;
}
