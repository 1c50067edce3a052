// Each kind of drawable, as flat faces. A new kind needs a function here and a place in the tree; it is then both
// drawn and picked.
#ifndef SL_FACES_H
#define SL_FACES_H

#include "render/walk.h"
#include "scene/grid.h"

void sl_offer_block_face(sl_walk *walk, const sl_chunk *chunk, int cell_number, sl_face face);
void sl_offer_box(sl_walk *walk, int32_t index);
void sl_offer_sprite(sl_walk *walk, int32_t index);
void sl_offer_triangle(sl_walk *walk, int32_t mesh_index, int32_t triangle);

static inline sl_axis sl_face_axis(sl_face face)
{
    return (sl_axis)((face - SL_FACE_PLUS_X) / 2);
}

static inline bool sl_face_is_plus(sl_face face)
{
    return (face - SL_FACE_PLUS_X) % 2 == 0;
}

#endif
