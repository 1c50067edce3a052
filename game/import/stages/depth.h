// This stage puts each layer at a z of its own, and then moves single pieces just as far as it takes for the view from
// the front to keep Tiled's order. A block that has to move becomes a box.
#pragma once

#include "import/tiled/map.h"

void arrange_depths(tiled_map *map);

// Where the front of a piece has been put.
double piece_z(const map_piece *piece);
