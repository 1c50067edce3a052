// Shapes, and the meshes that place them.
#include "scene/scene.h"

#include <assert.h>

enum { MAX_TRIANGLES = 1 << 20 };

// Within these, floats are enough for a shape's tree and for texture coordinates.
static const double FARTHEST_POSITION = 1e7, FARTHEST_REACH = 1e5, FARTHEST_UV = 1e5;

bool sl_geometry_add(sl_scene *scene, sl_shape_data *geometry, sl_shape_triangle facet, sl_error *error)
{
    sl_box bounds = SL_EMPTY_BOX;
    for (const sl_vertex *v = facet.corners; v < facet.corners + 3; v++) {
        const sl_vec3 at = sl_vertex_point(v);
        if (!(fabs(at.x) <= FARTHEST_POSITION && fabs(at.y) <= FARTHEST_POSITION && fabs(at.z) <= FARTHEST_POSITION &&
              (double)(fabsf(v->u) + fabsf(v->v)) <= FARTHEST_UV))
            return sl_fail(error, "a vertex is beyond %g, or its texture coordinate beyond %g", FARTHEST_POSITION,
                           FARTHEST_UV);
        bounds = sl_box_join(bounds, (sl_box){at, at});
    }
    if (scene->shape_triangles + geometry->triangles.count >= MAX_TRIANGLES)
        return sl_fail(error, "the shapes are over the limit of %d triangles in all", MAX_TRIANGLES);
    scene->steps += 1000;
    return sl_bvh_set(&geometry->bvh, geometry->triangles.count, bounds, error) &&
           SL_PUSH(geometry->triangles, facet, error);
}

sl_shape sl_geometry_finish(sl_scene *scene, sl_shape_data *geometry, bool complete, sl_error *error)
{
    if (complete && sl_bvh_build(&geometry->bvh, error) && SL_PUSH(scene->shapes, *geometry, error)) {
        scene->shape_triangles += geometry->triangles.count;
        return scene->shapes.count - 1;
    }
    sl_geometry_free(geometry);
    return 0;
}

void sl_geometry_free(sl_shape_data *geometry)
{
    free(geometry->triangles.items);
    sl_bvh_free(&geometry->bvh);
}

sl_shape sl_scene_add_shape(sl_scene *scene, const sl_triangle *triangles, int count, sl_error *error)
{
    sl_shape_data geometry = {0};
    bool complete = count > 0 || sl_fail(error, "a shape needs a triangle");
    for (int index = 0; index < count && complete; index++)
        complete = sl_geometry_add(scene, &geometry,
                                   (sl_shape_triangle){{triangles[index].corners[0], triangles[index].corners[1],
                                                        triangles[index].corners[2]}},
                                   error);
    return sl_geometry_finish(scene, &geometry, complete, error);
}

bool sl_scene_set_mesh(sl_scene *scene, int index, sl_mesh mesh, sl_error *error)
{
    assert(index >= 0 && index <= scene->meshes.count);
    const bool added = index == scene->meshes.count;
    if (mesh.shape < 1 || mesh.shape >= scene->shapes.count ||
        (!added && mesh.shape != sl_scene_mesh(scene, index).shape))
        return sl_fail(error, "mesh %d cannot have shape %d", index, mesh.shape);
    const sl_shape_data *geometry = &scene->shapes.items[mesh.shape];
    if (added && geometry->triangles.count > SL_MAX_PLACED_TRIANGLES - scene->placed_triangles)
        return sl_fail(error, "the meshes are over the limit of %d triangles in all", SL_MAX_PLACED_TRIANGLES);
    double(*m)[4] = mesh.transform.m;
    const sl_vec3 at = sl_vec(m[3][0], m[3][1], m[3][2]);
    sl_box own = sl_bvh_node_box(geometry->bvh.nodes.items), bounds = {at, at};
    for (int row = 0; row < 3; row++) {
        double reach = fabs(at.on[row]);
        for (int axis = 0; axis < 3; axis++) {
            const double a = m[axis][row] * own.min.on[axis], b = m[axis][row] * own.max.on[axis];
            bounds.min.on[row] += fmin(a, b);
            bounds.max.on[row] += fmax(a, b);
            reach += fmax(fabs(a), fabs(b));
        }
        if (!(reach <= FARTHEST_REACH))
            return sl_fail(error, "the mesh reaches over %g from the origin", FARTHEST_REACH);
    }
    if (!SL_RESERVE(scene->meshes, 1, error) || !sl_scene_place(scene, SL_MESH, index, mesh.tile, bounds, error))
        return false;
    if (added) {
        scene->meshes.items[scene->meshes.count++].triangles_before = scene->placed_triangles;
        scene->placed_triangles += geometry->triangles.count;
    }
    scene->meshes.items[index].mesh = mesh;
    return true;
}

sl_mesh sl_scene_mesh(const sl_scene *scene, int index)
{
    assert(index >= 0 && index < scene->meshes.count);
    return scene->meshes.items[index].mesh;
}
