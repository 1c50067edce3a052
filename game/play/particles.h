// Sparks, dust and explosions, and the random numbers that scatter them.
#pragma once

#include "play/state.h"

// From -1 to 1. Only looks depend on it.
double world_random(world *game);

// One particle, for the caller to adjust. It takes the place of the oldest if there are too many.
particle *particles_add(world *game, effect look, sl_vec3 at, sl_vec3 velocity, int life);

void particles_sparks(world *game, sl_vec3 at, int count);
void particles_dust(world *game, sl_vec3 ground, int count);

// A fireball and sparks, with their sound.
void particles_explode(world *game, sl_vec3 at, double size);

// Fireballs that fly out every way.
void particles_ring(world *game, sl_vec3 at);

// Chips of a tile, and dust.
void particles_shatter(world *game, sl_tile tile, sl_vec3 at);

void particles_step(world *game);
