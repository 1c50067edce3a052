// A player that has only what a person has: buttons, and clicks on the pixels of a frame.
#pragma once

#include "play/actor.h"
#include "play/replay.h"

typedef struct bot {
    world *world;
    replay replay;
    int deadline; // the tick by which the present step must be done
    int last_click;
    int defeats;
} bot;

// Whether the step in hand should go on.
bool bot_has_time(const bot *b);
void bot_tick(bot *b, buttons held);
void bot_wait(bot *b, int ticks);

// The buttons that lead toward `x`; none once it is reached.
buttons bot_toward(const bot *b, double x);

// Each clicks if the thing shows in the frame, and says whether it did.
bool bot_click_actor(bot *b, const actor *a);
bool bot_click_block(bot *b, sl_cell cell);
void bot_drag(bot *b, const actor *a, sl_vec3 by);

// Takes a pickup that is in sight; stands and fights an enemy that is.
void bot_collect(bot *b);
void bot_fight(bot *b);
void bot_duel(bot *b, const actor *boss);
