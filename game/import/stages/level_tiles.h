// The level's `tile` statements. A level has a tile for each variant of a map's tile: for each way in which that is
// flipped, tinted and collided with.
#pragma once

#include "import/tiled/map.h"

typedef struct level_tiles {
    tiled_map *map;
    sl_string *out;
    JOB_ARRAY(const char *) names;
    sl_map *numbers;   // by variant
    sl_map *stem_uses; // how many names have been made from each stem
} level_tiles;

level_tiles level_tiles_make(tiled_map *map, sl_string *out);

// Each of these gives a tile's name, and writes the tile's definition the first time. A variant always gives the same
// pointer, and no name needs quotes. The piece must have a tile.
const char *level_tile_for_piece(level_tiles *tiles, const map_piece *piece);
const char *level_tile_invisible(level_tiles *tiles, import_role role);
