// This stage gives each piece its form in the level, and colliders where that form is not what should be collided with.
#pragma once

#include "import/tiled/map.h"

void build_bodies(tiled_map *map);
