// What the player's buttons do: running, jumping, sliding and shooting. Climbing is in ladders.h.
#pragma once

#include "play/state.h"

// One tick of the player.
void moves_step(world *game);
