// The first stage lists the map's layers, each with what it inherits from its groups and what the flags say of it.
#pragma once

#include "import/tiled/map.h"

void read_layers(tiled_map *map);
