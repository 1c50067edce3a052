// The last stage tells the user what was decided and on what evidence, and what had no equivalent. It cannot fail.
#pragma once

#include "import/tiled/map.h"

void print_summary(const tiled_map *map, FILE *out);
