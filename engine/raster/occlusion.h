// Ambient occlusion. Each corner of a block's side is darker for each of the three blocks that stand around that
// corner, in the layer of cells in front of the side. It changes colours only, so picks leave it out.
#pragma once

#include "raster/primitives.h"

// Most cells that are asked about are in the chunk at hand, which saves looking theirs up.
SL_INLINE bool is_opaque(const sl_grid *grid, const sl_chunk *at_hand, sl_cell cell)
{
    const sl_cell origin = at_hand->origin;
    const int differing_bits = (cell.x ^ origin.x) | (cell.y ^ origin.y) | (cell.z ^ origin.z);
    const bool elsewhere = (unsigned)differing_bits >= SL_CHUNK_SIDE;
    const sl_chunk *chunk = elsewhere ? sl_chunk_at(grid, cell) : at_hand;
    return sl_slabs_have(chunk->opaque, sl_cell_index(cell));
}

// How many of the three cells around a corner are opaque. The corner lies toward two sides of `front`.
SL_INLINE int count_around_corner(const sl_grid *grid, const sl_chunk *chunk, sl_cell front, sl_side one, sl_side other)
{
    const sl_cell beside_one = sl_cell_beside(front, one, 1);
    const sl_cell beside_other = sl_cell_beside(front, other, 1);
    const int beside = (int)is_opaque(grid, chunk, beside_one) + (int)is_opaque(grid, chunk, beside_other);
    if (beside == 2) // they shut the corner in, whatever is between them
        return 3;
    return beside + (int)is_opaque(grid, chunk, sl_cell_beside(beside_one, other, 1));
}

// The side toward which an attribute that runs along this axis grows.
SL_INLINE sl_side side_at_one(const sl_attribute *attribute, sl_axis axis)
{
    return sl_side_toward(axis, attribute->one_at > attribute->zero_at);
}

// `front` is the cell in front of the side, and `chunk` is the block's.
static void darken_corners(const sl_scene *scene, const sl_chunk *chunk, sl_cell front, sl_surface *surface)
{
    const side_layout *layout = &SIDE_LAYOUTS[sl_side_of_face(surface->face)];
    const sl_side right = side_at_one(&surface->u, layout->u);
    const sl_side bottom = side_at_one(&surface->v, layout->v);
    const sl_side by_s[2] = {sl_side_opposite(right), right};
    const sl_side by_t[2] = {sl_side_opposite(bottom), bottom};
    for (int corner = 0; corner < 4; corner++) {
        const int around = count_around_corner(&scene->grid, chunk, front, by_s[corner % 2], by_t[corner / 2]);
        const double brightness = 255.5 - 85 * around * scene->atmosphere.occlusion; // 85 is a third of 255
        surface->colors[corner] = 0x010101 * (sl_color)sl_clamp(brightness, 0, 255);
        surface->graded |= around > 0;
    }
    surface->s = surface->u;
    surface->t = surface->v;
}
