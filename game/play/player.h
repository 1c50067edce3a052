// Wick, the lamplighter: running, jumping, sliding, climbing, shooting and getting hurt.
#pragma once

#include "play/world.h"

sl_box player_box_at(sl_vec3 feet, bool sliding);

// With full health, at the first free place from `feet` upward.
void player_begin(world *w, sl_vec3 feet);
void player_step(world *w);

// Whether the player is neither defeated nor at the exit.
bool player_is_active(const player *p);

// Takes a heart and knocks the player away from `source`, unless that has just happened. Says whether it did.
bool player_hurt(world *w, sl_vec3 source);
void player_take_stance(player *p, stance s);
