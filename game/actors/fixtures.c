// Things that stay where they are put: checkpoints, the exit, signs and switches.
#include "play/actor.h"

enum { SIGN_TEXT = OWN_PROPERTIES };
enum { SWITCH_SECONDS = OWN_PROPERTIES };

static const double SIGN_REACH = 3, CHECKPOINT_REACH = 4.5;

// It lights when jumped over too.
static void tend_checkpoint(world *w, actor *a)
{
    const sl_vec3 way = actor_to_player(w, a);
    a->frame = a->done ? 1 + a->timer / 15 % 2 : 0;
    if (a->done || !player_is_active(&w->player) || fabs(way.x) > 1 || way.y < -1 || way.y > CHECKPOINT_REACH)
        return;
    a->done = true;
    w->checkpoint = a->body.at;
    w->player.health = TUNING.health;
    particles_burst(w, EFFECT_SPARK, body_centre(&a->body), 12);
    world_sound(w, SOUND_CHECKPOINT);
}

static void leave(world *w, actor *a)
{
    if (!actor_is_open(a))
        return;
    player_take_stance(&w->player, STANCE_WON);
    w->player.lock = NULL;
    w->player.mercy = 0;
    particles_burst(w, EFFECT_SPARK, body_centre(&a->body), 24);
    world_sound(w, SOUND_WIN);
}

static void tend_exit(world *w, actor *a)
{
    a->frame = actor_is_open(a) ? a->timer / (w->player.stance == STANCE_WON ? 5 : 24) % 2 : 0;
}

static void show_sign(world *w, actor *a)
{
    const sl_vec3 way = actor_to_player(w, a);
    if (fabs(way.x) < SIGN_REACH && fabs(way.y) < SIGN_REACH + 1)
        w->notice = a->values[SIGN_TEXT].text;
}

static void press(world *w, actor *a)
{
    a->done = true;
    a->timer = 0;
    particles_burst(w, EFFECT_SPARK, body_centre(&a->body), 8);
    world_sound(w, SOUND_SWITCH);
}

// One on a timer ticks aloud, and blinks through its last second.
static void tend_switch(world *w, actor *a)
{
    const int ticks = (int)(actor_number(a, SWITCH_SECONDS) * TICKS_PER_SECOND), left = ticks - a->timer;
    const bool running = a->done && ticks > 0;
    if (running && left % (left < TICKS_PER_SECOND ? 10 : 30) == 0)
        world_sound(w, SOUND_MENU);
    a->done = a->done && (!running || left > 0);
    a->frame = a->done && !(running && left < TICKS_PER_SECOND && left / 5 % 2);
}

const actor_kind checkpoint_kind = {
    .name = "checkpoint",
    .help = "A lamp that heals, and where the player returns.",
    .size = "1.5,1.5",
    .look = {"checkpoint", "items.png", {160, 0, 16, 16}, 3},
    .tick = tend_checkpoint,
};

const actor_kind exit_kind = {
    .name = "exit",
    .help = "Touching it wins the level. If anything opens it, that must be done first.",
    .size = "2,3",
    .look = {"exit", "goal.png", {0, 0, 32, 48}, 2},
    .margin = 0.5,
    .ends_level = true,
    .tick = tend_exit,
    .touch = leave,
};

const actor_kind sign_kind = {
    .name = "sign",
    .help = "Shows its text while the player is near.",
    .properties = {[SIGN_TEXT] = {"text", PROPERTY_TEXT, "", "what it says; {jump} and so on name the keys", 0, 0,
                                  NULL}},
    .size = "1,1",
    .look = {"sign", "items.png", {128, 32, 16, 16}, 1},
    .tick = show_sign,
};

const actor_kind switch_kind = {
    .name = "switch",
    .help = "Pressed by a click, at any depth.",
    .properties = {[SWITCH_SECONDS] = NUMBER_PROPERTY("seconds", "0", 0, 3600, "how long it stays on; 0 is for good")},
    .size = "1,1",
    .look = {"switch", "items.png", {128, 0, 16, 16}, 2},
    .verb = "Press",
    .tick = tend_switch,
    .click = press,
};
