// An image layer gives one piece. If it repeats, it gives as many as it takes to cross the whole map.
#pragma once

#include "import/tiled/map.h"

void read_image_layer(tiled_map *map, const map_layer *layer);
