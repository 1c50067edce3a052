// sl_scene_fill in its two halves, so that the many writes of a level can share one refresh.
#pragma once

#include "scene/grid.h"

// Changes the cells, and leaves the chunks around them stale.
bool sl_scene_write_blocks(sl_scene *scene, sl_cell_range cells, sl_tile tile, bool unpickable, sl_error *error);

// Finds the exposed faces of the stale chunks, and brings their boxes in the BVH up to date.
bool sl_scene_refresh_blocks(sl_scene *scene, sl_error *error);
