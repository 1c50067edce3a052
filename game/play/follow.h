// The camera that follows the player. It is part of the simulation, because what a click hits depends on it.
#pragma once

#include "play/world.h"

#include <sightline/camera.h>

follower follow_begin(sl_vec3 feet);
void follow_step(world *w);

// `between` is as for world_pose.
sl_camera_desc follow_camera(const world *w, int between, int width, int height);
