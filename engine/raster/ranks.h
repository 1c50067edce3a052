// The tie rule. Where two surfaces have exactly the same nearness, the one with the higher rank is seen. No two that
// can overlap have the same rank, so the order of drawing never matters.
//
// A sprite beats a mesh, a mesh beats a box, and a box beats a block. Within a kind, the higher index wins.
#pragma once

#include "raster/quad.h"

enum { RANKS_PER_BOX = 8, BLOCK_RANK_BITS = 9 }; // a rank for each side; the low bits of each coordinate

// Each kind has a range of its own, which starts where the one before ends.
enum {
    FIRST_BLOCK_RANK = INT32_MIN,
    FIRST_BOX_RANK = FIRST_BLOCK_RANK + (RANKS_PER_BOX << 3 * BLOCK_RANK_BITS),
    FIRST_MESH_RANK = FIRST_BOX_RANK + RANKS_PER_BOX * SL_MAX_OBJECTS,
    FIRST_SPRITE_RANK = FIRST_MESH_RANK + SL_MAX_PLACED_TRIANGLES,
};

// Blocks never overlap in one plane, but along their edges they too need an order that does not depend on the walk's.
SL_INLINE int32_t block_rank(sl_cell cell, sl_side side)
{
    const int32_t low_bits = (1 << BLOCK_RANK_BITS) - 1;
    int32_t order = cell.x & low_bits;
    order = order << BLOCK_RANK_BITS | (cell.y & low_bits);
    order = order << BLOCK_RANK_BITS | (cell.z & low_bits);
    return FIRST_BLOCK_RANK + order * RANKS_PER_BOX + (int32_t)sl_face_of_side(side);
}

SL_INLINE int32_t box_rank(int32_t index, sl_side side)
{
    return FIRST_BOX_RANK + index * RANKS_PER_BOX + (int32_t)sl_face_of_side(side);
}

SL_INLINE int32_t mesh_rank(const sl_placed_mesh *mesh, int32_t triangle_index)
{
    return FIRST_MESH_RANK + mesh->triangles_before + triangle_index;
}

SL_INLINE int32_t sprite_rank(int32_t index)
{
    return FIRST_SPRITE_RANK + index;
}
