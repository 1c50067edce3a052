#pragma once

#include "scene/tiles.h"
#include "scene/tree.h"
#include "sightline/mesh.h"

enum { SL_MAX_SHAPE_TRIANGLES = 1 << 20, SL_MAX_PLACED_TRIANGLES = 1 << 30 }; // both in all

typedef struct sl_facet {
    sl_triangle triangle;
    int32_t image; // in the tiles' images, or SL_ABSENT for the tile's own texture
} sl_facet;

typedef struct sl_geometry {
    SL_ARRAY(sl_facet) facets;
    sl_tree tree; // whose items are the facets' indices
} sl_geometry;

typedef struct sl_placed_mesh {
    sl_mesh mesh;
    int32_t triangles_before; // in the earlier meshes, for the tie rule
} sl_placed_mesh;

typedef struct sl_meshes {
    SL_ARRAY(sl_geometry) shapes; // by shape - 1
    SL_ARRAY(sl_placed_mesh) placed;
    int32_t shape_triangles, placed_triangles;
    sl_map by_path; // shapes that came from files, by 2 * the index in `paths`, plus 1 with materials
    sl_names paths;
    int64_t steps; // of work on those files; see level.c
} sl_meshes;

void sl_meshes_free(sl_meshes *meshes);

bool sl_geometry_add(sl_meshes *meshes, sl_geometry *geometry, const sl_facet *facet, sl_error *error);

// Takes the geometry over, and makes it a shape if it is `complete`. Otherwise gives 0.
sl_shape sl_geometry_finish(sl_meshes *meshes, sl_geometry *geometry, bool complete, sl_error *error);

static inline sl_vec3 sl_mesh_point(const sl_mesh *mesh, const sl_vertex *vertex)
{
    const float *p = vertex->position;
    const sl_vec4 point = sl_mat4_apply(&mesh->transform, sl_vec((double)p[0], (double)p[1], (double)p[2]));
    return sl_vec(point.x, point.y, point.z);
}
