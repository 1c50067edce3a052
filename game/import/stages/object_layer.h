// An object layer gives a piece for each object, in the layer's draw order.
#pragma once

#include "import/tiled/map.h"

void read_object_layer(tiled_map *map, const map_layer *layer);
