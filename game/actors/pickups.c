// Things to take, by touch or from afar with a click.
#include "play/actor.h"

enum { FLIGHT_TICKS = 16, HEALING = 3 };

static void take(world *w, actor *a, sound s)
{
    a->done = a->gone = true;
    const sl_vec3 centre = body_centre(&a->body);
    mote *token = particles_add(w, EFFECT_SPARK, centre, sl_vec(0, 0, 0), FLIGHT_TICKS);
    token->tile = a->look;
    token->size = 0.7;
    token->homeward = true;
    particles_burst(w, EFFECT_SPARK, centre, s == SOUND_COIN ? 3 : 10);
    world_sound(w, s);
}

// So that a row of coins turns in a wave, and is never all edge-on.
static void stagger(world *w, actor *a)
{
    (void)w;
    a->timer = (int)(fabs(actor_home(a).x) * 6);
}

static void take_coin(world *w, actor *a)
{
    w->tally.coins++;
    take(w, a, SOUND_COIN);
}

static void take_gem(world *w, actor *a)
{
    w->tally.gems++;
    take(w, a, SOUND_TREASURE);
}

static void take_heart(world *w, actor *a)
{
    w->player.health = (int)fmin(w->player.health + HEALING, TUNING.health);
    take(w, a, SOUND_TREASURE);
}

const actor_kind coin_kind = {
    .name = "coin",
    .help = "Counted; taken by touch or click.",
    .size = "1,1",
    .look = {"coin", "items.png", {0, 0, 16, 16}, 4},
    .ticks_per_frame = 8,
    .verb = "Take",
    .begin = stagger,
    .touch = take_coin,
    .click = take_coin,
};

const actor_kind gem_kind = {
    .name = "gem",
    .help = "A hidden treasure; taken by touch or click.",
    .size = "1,1",
    .look = {"gem", "items.png", {96, 0, 16, 16}, 2},
    .ticks_per_frame = 20,
    .verb = "Take",
    .touch = take_gem,
    .click = take_gem,
};

const actor_kind heart_kind = {
    .name = "heart",
    .help = "Gives back three hearts; taken by touch or click.",
    .size = "1,1",
    .look = {"heart", "items.png", {64, 0, 16, 16}, 2},
    .ticks_per_frame = 20,
    .verb = "Heal",
    .touch = take_heart,
    .click = take_heart,
};
