// Tiled's shapes as axis-aligned colliders, which are all that the game collides with. Slopes become steps.
#pragma once

#include "import/map.h"

// Adds the colliders of a piece: from its own shape, or its tile's collision shapes, or else its art.
void shapes_add_colliders(tiled_map *m, const piece *p);
