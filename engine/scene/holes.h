// Says whether a rectangle of an image has a hole, without looking at its texels. A level may cut tens of thousands of
// large tiles from one image, and searching each of them would take minutes.
//
// The map is a segment tree over the image's rows. A leaf is one row, with a bit for each texel that is a hole, and
// any other node is the OR of its two children. Any run of rows is then covered by a few dozen nodes at most.
#pragma once

#include "sightline/image.h"

// All zero is a map that has not been made.
typedef struct sl_hole_map {
    uint8_t *nodes; // node N has the children 2N and 2N + 1, and row Y is node `height` + Y
    int node_bytes;
    int height;
} sl_hole_map;

// Alpha under 128 is a hole, and that is the texel's top bit.
static inline bool sl_is_hole(sl_color texel)
{
    return texel < 0x80000000;
}

bool sl_hole_map_make(sl_hole_map *map, sl_image image, sl_error *error);
void sl_hole_map_free(sl_hole_map *map);

// The rectangle must lie within the image, and not be empty.
bool sl_hole_map_has_hole(const sl_hole_map *map, sl_rect rect);
