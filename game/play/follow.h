// The camera that follows the player.
#ifndef GAME_FOLLOW_H
#define GAME_FOLLOW_H

#include "play/world.h"

#include <sightline/camera.h>

// `between` runs from 0 at the previous tick to 1 at the latest.
sl_camera_desc follow_camera(const world *w, double between, int width, int height);

#endif
