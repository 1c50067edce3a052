// This stage gives each piece its role, by weighing what the piece, its tile and its layer each say.
#pragma once

#include "import/tiled/map.h"

void decide_roles(tiled_map *map);

// The same for one layer, as if its meaning were `of_layer`.
void decide_roles_in_layer(tiled_map *map, const map_layer *layer, map_meaning of_layer);
