// Shapes, which are triangles with a BVH of their own, and the meshes that place them in the scene.
#pragma once

#include "scene/bvh.h"
#include "sightline/mesh.h"

// Counting each shape once for each mesh that places it. The tie rule needs a rank for every one.
enum { SL_MAX_PLACED_TRIANGLES = 1 << 30 };

typedef struct sl_shape_triangle {
    sl_vertex corners[3];
    int32_t image; // if not 0, the image in the texture pool that it shows in place of the tile's texture
} sl_shape_triangle;

// The public `sl_shape` is an index into an array of these.
typedef struct sl_shape_data {
    SL_ARRAY(sl_shape_triangle) triangles;
    sl_bvh bvh; // its items are the indices of the triangles
} sl_shape_data;

typedef struct sl_placed_mesh {
    sl_mesh mesh;
    int32_t triangles_before; // in the earlier meshes, for the tie rule
} sl_placed_mesh;

static inline sl_vec3 sl_vertex_point(const sl_vertex *vertex)
{
    return sl_vec((double)vertex->position[0], (double)vertex->position[1], (double)vertex->position[2]);
}
