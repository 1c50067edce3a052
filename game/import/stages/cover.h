// Many maps draw their ground in one layer and mark its collision in another, which is not shown. Here those invisible
// colliders, the cover, settle the roles of the tiles under them.
#pragma once

#include "import/tiled/map.h"

// Call it when the map's colliders are those of the pieces that are not shown, and no others.
void apply_cover(tiled_map *map);
