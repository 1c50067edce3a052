// Shots and particles.
#pragma once

#include "play/world.h"

// The player's shot: straight ahead, or homing on the locked enemy, at whatever depth that is.
void shots_fire(world *w, bool charged);

// An enemy's shot. Where it reaches the player's layer from behind, it bursts.
void shots_launch(world *w, sl_vec3 from, sl_vec3 toward, double speed);
void shots_step(world *w);

// Takes the place of the oldest if there are too many.
mote *particles_add(world *w, effect e, sl_vec3 at, sl_vec3 velocity, int life);
void particles_burst(world *w, effect e, sl_vec3 at, int count);
void particles_explode(world *w, sl_vec3 at, double size);
void particles_ring(world *w, sl_vec3 at);
void particles_shatter(world *w, sl_tile tile, sl_vec3 at);
void particles_step(world *w);

// From -1 to 1. Only looks depend on it.
double world_random(world *w);
