// This stage guesses which layer is the ground, if nothing in the map says so. It is the only place that guesses at
// roles, and the only one that judges whether a guess is needed.
#pragma once

#include "import/tiled/map.h"

void guess_ground(tiled_map *map);
