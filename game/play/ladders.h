// How the player takes hold of ladders, climbs them and leaves them.
#pragma once

#include "play/state.h"

// Takes the climbing stance, if up or down is held and a ladder leads that way.
void ladders_try_grab(world *game);

// One tick in the climbing stance, which ends where the ladder does.
void ladders_climb(world *game);
