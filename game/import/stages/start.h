// This stage chooses where the player starts: where the flag or the map says, or else somewhere safe.
#pragma once

#include "import/tiled/map.h"

void choose_start(tiled_map *map);
