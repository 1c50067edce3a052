// This stage writes the level. Words from the map reach it only as tile names, quoted paths and one-line comments, so
// no map can add a statement of its own.
#pragma once

#include "import/tiled/map.h"

void write_level_text(tiled_map *map, sl_string *out);
