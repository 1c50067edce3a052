// The heart of the engine: finds the faces that may show in a rectangle of pixels, roughly front to back, and hands
// each to `visit` as a quad. The renderer walks once for each screen bin. The picker walks for one pixel.
// It is a header, like all that it leads to, so that each kernel builds it for its own instruction set.
#pragma once

#include "render/faces.h"

// Nothing that begins deeper than this can still show.
static float current_reach(sl_walk *walk)
{
    const float farthest = walk->farthest(walk), far_plane = (float)walk->view->camera.frustum.far_depth;
    const float depth = farthest > -INFINITY ? SL_DEPTH(walk->view, farthest) : far_plane;
    return depth + (depth + 1) * walk->beam.depth_slack;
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

__attribute__((noinline)) static void walk_chunk(sl_walk *walk, const sl_chunk *chunk, float reach)
{
    const unsigned sides = sides_toward_eye(walk->view, chunk->origin);
    uint64_t cells[SL_CHUNK_SIDE] = {0};
    for (unsigned left = sides; left; left &= left - 1)
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            cells[z] |= chunk->exposed[z][__builtin_ctz(left)];
    sl_beam_meet_cells(&walk->beam, chunk->origin, reach, cells);
    uint64_t any = 0;
    for (int z = 0; z < SL_CHUNK_SIDE; any |= cells[z++])
        __builtin_prefetch(&chunk->tiles[cells[z] ? z * 64 + __builtin_ctzll(cells[z]) : 0]);

    for (unsigned left = any ? sides : 0; left; left &= left - 1)
        for (int step = 0, side = __builtin_ctz(left); step < SL_CHUNK_SIDE; step++) {
            const int z = walk->view->camera.back.z > 0 ? SL_CHUNK_SIDE - 1 - step : step;
            for (uint64_t faces = chunk->exposed[z][side] & cells[z]; faces; faces &= faces - 1)
                offer_block_face(walk, chunk, z * 64 + __builtin_ctzll(faces), (sl_face)(SL_FACE_PLUS_X + side));
        }
}

// The scene's tree, or that of one mesh's shape, with the beam in its space.
typedef struct route {
    const sl_bvh_node *nodes;
    sl_beam beam;
    int32_t mesh; // or SL_ABSENT
} route;

SL_INLINE void fetch_lines(const void *start, int lines)
{
    for (int line = 0; line < lines; line++)
        __builtin_prefetch((const char *)start + 64 * line);
}

static void walk_node(sl_walk *walk, const route *along, const sl_bvh_node *node, float reach)
{
    const sl_scene *scene = walk->scene;
    float depths[SL_BVH_WIDTH];
    unsigned met = sl_beam_meet_children(&along->beam, node, reach, depths);
    for (unsigned left = met; left; left &= left - 1) { // much will not be in the cache, so it is all asked for at once
        const int32_t child = node->children[__builtin_ctz(left)];
        if (!node->is_leaf)
            fetch_lines(&along->nodes[child], 8);
        else if (along->mesh == SL_ABSENT && sl_item_kind(child) == SL_SPRITE)
            fetch_lines(&scene->sprites.items[sl_item_index(child)], 2);
        else if (along->mesh == SL_ABSENT && sl_item_kind(child) == SL_BLOCK)
            fetch_lines(&scene->grid.chunks.items[sl_item_index(child)], 7);
    }
    while (met) {
        int nearest = __builtin_ctz(met);
        for (unsigned left = met & (met - 1); left; left &= left - 1)
            nearest = depths[__builtin_ctz(left)] < depths[nearest] ? __builtin_ctz(left) : nearest;
        met &= ~(1U << nearest);
        const int32_t child = node->children[nearest], index = sl_item_index(child);
        const sl_kind kind = sl_item_kind(child);
        // Asking again how far the beam reaches is worth it only before something that has many faces.
        if (!node->is_leaf || (along->mesh == SL_ABSENT && (kind == SL_BLOCK || kind == SL_MESH)))
            reach = current_reach(walk);
        if (depths[nearest] > reach)
            return;
        if (!node->is_leaf) {
            walk_node(walk, along, &along->nodes[child], reach);
        } else if (along->mesh != SL_ABSENT) {
            offer_triangle(walk, along->mesh, child);
        } else if (kind == SL_MESH) {
            const sl_mesh *mesh = &scene->meshes.items[index].mesh;
            const sl_bvh_node *root = scene->shapes.items[mesh->shape].bvh.nodes.items;
            walk_node(walk, &(route){root, sl_beam_into(&walk->beam, &mesh->transform, sl_bvh_node_box(root)), index},
                      root, reach);
        } else if (kind != SL_BLOCK) {
            (kind == SL_SPRITE ? offer_sprite : offer_box)(walk, index);
        } else if (!walk->without_blocks) {
            walk_chunk(walk, &scene->grid.chunks.items[index], reach);
        }
    }
}

static inline void sl_walk_scene(sl_walk *walk, sl_pass pass, void (*visit)(sl_walk *walk, const sl_quad *quad))
{
    const sl_bvh_node *root = walk->scene->bvh.nodes.items;
    walk->pass = pass;
    walk->visit = visit;
    walk_node(walk, &(route){root, walk->beam, SL_ABSENT}, root, current_reach(walk));
}
