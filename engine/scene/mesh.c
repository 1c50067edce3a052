#include "scene/scene.h"

#include <assert.h>

// Within these, floats are enough for a shape's tree and for texture coordinates.
static const double FARTHEST_POSITION = 1e7, FARTHEST_REACH = 1e5, FARTHEST_UV = 1e5;

static void free_geometry(sl_geometry *geometry)
{
    free(geometry->facets.items);
    sl_tree_free(&geometry->tree);
}

void sl_meshes_free(sl_meshes *meshes)
{
    for (int32_t index = 0; index < meshes->shapes.count; index++)
        free_geometry(&meshes->shapes.items[index]);
    free(meshes->shapes.items);
    free(meshes->placed.items);
    sl_map_free(&meshes->by_path);
    sl_names_free(&meshes->paths);
}

bool sl_geometry_add(sl_meshes *meshes, sl_geometry *geometry, const sl_facet *facet, sl_error *error)
{
    sl_box bounds = {sl_vec(HUGE_VAL, HUGE_VAL, HUGE_VAL), sl_vec(-HUGE_VAL, -HUGE_VAL, -HUGE_VAL)};
    for (int corner = 0; corner < 3; corner++)
        for (int axis = 0; axis < 3; axis++) {
            const sl_vertex *vertex = &facet->triangle.corners[corner];
            const double at = (double)vertex->position[axis];
            if (!(fabs(at) <= FARTHEST_POSITION && (double)(fabsf(vertex->u) + fabsf(vertex->v)) <= FARTHEST_UV))
                return sl_fail(error, "a vertex is beyond %g, or its texture coordinate beyond %g", FARTHEST_POSITION,
                               FARTHEST_UV);
            bounds.min.on[axis] = fmin(bounds.min.on[axis], at);
            bounds.max.on[axis] = fmax(bounds.max.on[axis], at);
        }
    const int32_t index = geometry->facets.count;
    if (meshes->shape_triangles + index >= SL_MAX_SHAPE_TRIANGLES)
        return sl_fail(error, "the shapes are over the limit of %d triangles in all", SL_MAX_SHAPE_TRIANGLES);
    if (!SL_RESERVE(geometry->facets, index + 1) || !sl_tree_place(&geometry->tree, index, bounds))
        return sl_fail(error, "out of memory");
    meshes->steps += 1000;
    geometry->facets.items[geometry->facets.count++] = *facet;
    return true;
}

sl_shape sl_geometry_finish(sl_meshes *meshes, sl_geometry *geometry, bool complete, sl_error *error)
{
    if (complete && (geometry->facets.count > 0 || sl_fail(error, "a shape needs a triangle")) &&
        (SL_RESERVE(meshes->shapes, meshes->shapes.count + 1) || sl_fail(error, "out of memory"))) {
        sl_tree_pack(&geometry->tree);
        meshes->shape_triangles += geometry->facets.count;
        meshes->shapes.items[meshes->shapes.count++] = *geometry;
        return meshes->shapes.count;
    }
    free_geometry(geometry);
    return 0;
}

sl_shape sl_scene_add_shape(sl_scene *scene, const sl_triangle *triangles, int count, sl_error *error)
{
    sl_geometry geometry = {0};
    bool complete = true;
    for (int index = 0; index < count && complete; index++)
        complete = sl_geometry_add(&scene->meshes, &geometry, &(sl_facet){triangles[index], SL_ABSENT}, error);
    return sl_geometry_finish(&scene->meshes, &geometry, complete, error);
}

static bool placed_bounds(const sl_geometry *geometry, const sl_mat4 *transform, sl_box *bounds, sl_error *error)
{
    const sl_box own = sl_node_box(&geometry->tree.nodes.items[geometry->tree.root]);
    for (int row = 0; row < 3; row++) {
        double low = transform->m[3][row], high = low, reach = fabs(low);
        for (int axis = 0; axis < 3; axis++) {
            const double a = transform->m[axis][row] * own.min.on[axis], b = transform->m[axis][row] * own.max.on[axis];
            low += fmin(a, b);
            high += fmax(a, b);
            reach += fmax(fabs(a), fabs(b));
        }
        if (!(reach <= FARTHEST_REACH))
            return sl_fail(error, "the mesh reaches over %g from the origin", FARTHEST_REACH);
        bounds->min.on[row] = low;
        bounds->max.on[row] = high;
    }
    return true;
}

bool sl_scene_set_mesh(sl_scene *scene, int index, sl_mesh mesh, sl_error *error)
{
    sl_meshes *meshes = &scene->meshes;
    assert(index >= 0 && index <= meshes->placed.count);
    const bool added = index == meshes->placed.count;
    if (mesh.shape < 1 || mesh.shape > meshes->shapes.count ||
        (!added && mesh.shape != sl_scene_mesh(scene, index).shape))
        return sl_fail(error, "mesh %d cannot have shape %d", index, mesh.shape);
    const sl_geometry *geometry = &meshes->shapes.items[mesh.shape - 1];
    if (added && geometry->facets.count > SL_MAX_PLACED_TRIANGLES - meshes->placed_triangles)
        return sl_fail(error, "the meshes are over the limit of %d triangles in all", SL_MAX_PLACED_TRIANGLES);
    sl_box bounds = {0};
    if (!placed_bounds(geometry, &mesh.transform, &bounds, error) ||
        !sl_scene_place(scene, sl_item(SL_MESH, index), mesh.tile, bounds, SL_RESERVE(meshes->placed, index + 1),
                        error))
        return false;
    if (added) {
        meshes->placed.items[meshes->placed.count++].triangles_before = meshes->placed_triangles;
        meshes->placed_triangles += geometry->facets.count;
    }
    meshes->placed.items[index].mesh = mesh;
    return true;
}

sl_mesh sl_scene_mesh(const sl_scene *scene, int index)
{
    assert(index >= 0 && index < scene->meshes.placed.count);
    return scene->meshes.placed.items[index].mesh;
}
