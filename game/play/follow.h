// The camera that follows the player. It is part of the simulation, because what a click hits depends on it.
#pragma once

#include "play/between.h"
#include "play/state.h"

#include <sightline/camera.h>

follower follow_begin(sl_vec3 feet);
void follow_step(world *game);

// The camera for a frame of this size.
sl_camera_desc follow_camera(const world *game, int between, int width, int height);
