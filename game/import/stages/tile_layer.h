// A tile layer gives a piece for each cell that is not empty, in the map's render order.
#pragma once

#include "import/tiled/map.h"

void read_tile_layer(tiled_map *map, const map_layer *layer);
