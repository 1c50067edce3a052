// Moving an actor that is a box, which carries or pushes the player.
#pragma once

#include "play/state.h"

// It stays put, and returns false, rather than crush the player.
bool mover_go(world *game, actor *mover, sl_vec3 to);
