// The heart of the engine: finds the faces that may show in a rectangle of pixels, roughly front to back, and hands
// each to `visit` as a quad. The renderer walks once for each screen bin. The picker walks for one pixel.
// It is a header, like all that it leads to, so that each kernel builds it for its own instruction set.
#pragma once

#include "render/faces.h"

static float current_reach(sl_walk *walk)
{
    const float farthest = walk->farthest(walk), far_plane = (float)walk->view->camera.frustum.far_depth;
    return sl_beam_reach(&walk->beam, farthest > -INFINITY ? sl_view_depth(walk->view, farthest) : far_plane);
}

// A bit for each side that could face the eye somewhere in the chunk.
static unsigned sides_toward_eye(const sl_view *view, sl_cell origin)
{
    unsigned sides = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double eye = view->camera.eye.on[axis] - origin.on[axis], back = view->camera.back.on[axis];
        const bool plus = view->orthographic ? back > 0 : eye > 1;
        const bool minus = view->orthographic ? back < 0 : eye < SL_CHUNK_SIDE - 1;
        sides |= ((unsigned)plus | (unsigned)minus << 1) << 2 * axis;
    }
    return sides;
}

// Returns how many are left: none.
SL_INLINE int visit_all(sl_walk *walk, const sl_quad *quads, int count)
{
    for (int at = 0; at < count; at++)
        walk->visit(walk, &quads[at]);
    return 0;
}

__attribute__((noinline)) static void walk_chunk(sl_walk *walk, const sl_chunk *chunk, float reach)
{
    const unsigned sides = sides_toward_eye(walk->view, chunk->origin);
    uint64_t cells[SL_CHUNK_SIDE] = {0};
    for (unsigned left = sides; left; left &= left - 1)
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            cells[z] |= chunk->exposed[z][__builtin_ctz(left)];
    sl_beam_meet_cells(&walk->beam, chunk->origin, reach, cells);
    uint64_t any = 0;
    for (int z = 0; z < SL_CHUNK_SIDE; z++)
        any |= cells[z];
    if (!any)
        return;
    for (int z = 0; z < SL_CHUNK_SIDE; z++)
        __builtin_prefetch(&chunk->tiles[cells[z] ? z * 64 + __builtin_ctzll(cells[z]) : 0]);

    // Faces are set up several in a row, because the processor can then overlap their long chains of arithmetic.
    enum { QUEUE = 16 };
    sl_surface surfaces[QUEUE];
    sl_quad quads[QUEUE];
    int queued = 0;
    for (unsigned left = sides; left; left &= left - 1) {
        const int side = __builtin_ctz(left);
        for (int step = 0; step < SL_CHUNK_SIDE; step++) {
            const int z = walk->view->camera.back.z > 0 ? SL_CHUNK_SIDE - 1 - step : step;
            for (uint64_t faces = chunk->exposed[z][side] & cells[z]; faces; faces &= faces - 1) {
                queued += set_up_block_face(walk, chunk, z * 64 + __builtin_ctzll(faces),
                                            (sl_face)(SL_FACE_PLUS_X + side), &surfaces[queued], &quads[queued]);
                if (queued == QUEUE)
                    queued = visit_all(walk, quads, queued);
            }
        }
    }
    visit_all(walk, quads, queued);
}

// The scene's tree, or that of one mesh's shape, with the beam in its space.
typedef struct route {
    const sl_tree *tree;
    const sl_beam *beam;
    int32_t mesh; // or SL_ABSENT
} route;

static void walk_node(sl_walk *walk, const route *along, int32_t index, float reach);

static void walk_mesh(sl_walk *walk, int32_t index, float reach)
{
    const sl_mesh *mesh = &walk->scene->meshes.placed.items[index].mesh;
    const sl_tree *tree = &walk->scene->meshes.shapes.items[mesh->shape - 1].tree;
    const sl_beam beam = sl_beam_into(&walk->beam, &mesh->transform, sl_node_box(&tree->nodes.items[tree->root]));
    walk_node(walk, &(route){tree, &beam, index}, tree->root, reach);
}

SL_INLINE void fetch_lines(const void *start, int lines)
{
    for (int line = 0; line < lines; line++)
        __builtin_prefetch((const char *)start + 64 * line);
}

// Much of the scene will not be in the cache, so what will be needed is asked for all at once.
SL_INLINE void fetch_ahead(const sl_scene *scene, const route *along, const sl_node *node, int32_t child)
{
    if (node->height > 0)
        fetch_lines(&along->tree->nodes.items[child], 8);
    else if (along->mesh == SL_ABSENT && sl_item_kind(child) == SL_SPRITE)
        fetch_lines(&scene->sprites.items[sl_item_index(child)], 2);
    else if (along->mesh == SL_ABSENT && sl_item_kind(child) == SL_BLOCK)
        fetch_lines(&scene->grid.chunks.items[sl_item_index(child)], 7);
}

static void walk_node(sl_walk *walk, const route *along, int32_t index, float reach)
{
    const sl_node *node = &along->tree->nodes.items[index];
    float depths[SL_TREE_WIDTH];
    unsigned met = sl_beam_meet_children(along->beam, node, reach, depths);
    for (unsigned left = met; left; left &= left - 1)
        fetch_ahead(walk->scene, along, node, node->children[__builtin_ctz(left)]);
    while (met) {
        int nearest = __builtin_ctz(met);
        for (unsigned left = met & (met - 1); left; left &= left - 1)
            nearest = depths[__builtin_ctz(left)] < depths[nearest] ? __builtin_ctz(left) : nearest;
        met &= ~(1U << nearest);
        const int32_t child = node->children[nearest], item = sl_item_index(child);
        const sl_kind kind = sl_item_kind(child);
        // Asking again how far the beam reaches is worth it only before something that has many faces.
        if (node->height > 0 || (along->mesh == SL_ABSENT && (kind == SL_BLOCK || kind == SL_MESH)))
            reach = current_reach(walk);
        if (depths[nearest] > reach)
            return;
        if (node->height > 0)
            walk_node(walk, along, child, reach);
        else if (along->mesh != SL_ABSENT)
            offer_triangle(walk, along->mesh, child);
        else if (kind == SL_SPRITE)
            offer_sprite(walk, item);
        else if (kind == SL_BOX)
            offer_box(walk, item);
        else if (kind == SL_MESH)
            walk_mesh(walk, item, reach);
        else if (!walk->without_blocks)
            walk_chunk(walk, &walk->scene->grid.chunks.items[item], reach);
    }
}

static inline void sl_walk_scene(sl_walk *walk)
{
    const sl_tree *tree = &walk->scene->tree;
    if (tree->root)
        walk_node(walk, &(route){tree, &walk->beam, SL_ABSENT}, tree->root, current_reach(walk));
}
