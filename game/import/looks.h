// The level's tiles: one for each way in which a map's tile is flipped, tinted and collided with.
#pragma once

#include "import/map.h"

// Give it a map and a file, and leave the rest zero.
typedef struct looks {
    tiled_map *map;
    FILE *to;
    table numbers, name_uses;
    LIST(const char *) names;
} looks;

// Each gives a tile's name, and defines the tile the first time. Names need no quotes.
const char *looks_of_piece(looks *all, const piece *p);
const char *looks_invisible(looks *all, import_role role);
