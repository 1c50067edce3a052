// Puts blocks into a scene as a lens shows them. A span of blocks is cut into slabs, each of which has only layers that
// the lens treats alike, so that it is hidden, unpickable or ordinary as a whole.
#pragma once

#include "editor/model/cell_map.h"
#include "editor/model/lens.h"

// `tile` is the scene's tile for the span's blocks, or 0 to empty its cells.
bool slabs_put(sl_scene *scene, const level_lens *lens, cell_span span, sl_tile tile, sl_error *error);
