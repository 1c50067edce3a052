// The shots of the player and of enemies.
#pragma once

#include "play/state.h"

// The player's shot, plain or charged. It goes straight ahead, or homes on the locked enemy at whatever depth that is.
void shots_fire(world *game, shot_kind kind);

// An enemy's shot. Where it reaches the player's layer from behind, it bursts.
void shots_launch(world *game, sl_vec3 from, sl_vec3 toward, double speed);

void shots_step(world *game);
void shots_clear(world *game);
