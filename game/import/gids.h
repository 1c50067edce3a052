// The numbers in a tile layer, in each of Tiled's encodings.
#pragma once

#include "import/node.h"

// A global tile id: its top bits are flips, and 0 is an empty cell.
typedef uint32_t gid;
enum { GID_FLIP_SHIFT = 29, GID_NUMBER = (1 << 28) - 1 };

// Exactly `count` of them, from a layer or one of its chunks.
const gid *gids_read(job *j, const node *layer, const node *holder, size_t count);
