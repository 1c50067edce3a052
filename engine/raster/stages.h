// How the stages that drawing and picking share hand over to one another. A .c file that uses them includes them in
// this order:
//
//     raster/walk.h       finds the objects that may show in a rectangle of pixels, and submits each to
//     raster/surfaces.h   which makes flat surfaces of it, and submits each to
//     raster/setup.h      which makes a quad of it, and gives that to the walk's visitor, which asks
//     raster/cover.h      which pixels the quad takes
//
// They are headers so that each build of the kernel has them for its own instruction set, inlined into one another.
// No stage includes another: each calls the next through the declarations below.
#pragma once

#include "raster/query.h"

// surfaces.h
SL_INLINE void submit_block_side(sl_walk *walk, const sl_chunk *chunk, int cell_index, sl_side side);
static void submit_box(sl_walk *walk, int32_t index);
static void submit_sprite(sl_walk *walk, int32_t index);
static void submit_mesh_triangle(sl_walk *walk, int32_t index, int32_t triangle_index);

// setup.h
SL_INLINE void submit_surface(sl_walk *walk, sl_quad *quad, const sl_texture *texture, int32_t rank);
