// This stage turns what each layer holds into pieces, in the order that Tiled draws them.
#pragma once

#include "import/tiled/map.h"

void read_pieces(tiled_map *map);
