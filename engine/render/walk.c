#include "render/walk.h"

#include "render/faces.h"
#include "scene/scene.h"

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

static void walk_chunk(sl_walk *walk, const sl_chunk *chunk, float reach)
{
    const unsigned sides = sides_toward_eye(walk->view, chunk->origin);
    uint64_t cells[SL_CHUNK_SIDE] = {0};
    for (unsigned left = sides; left; left &= left - 1)
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            cells[z] |= chunk->exposed[z][__builtin_ctz(left)];
    sl_beam_meet_cells(&walk->beam, chunk->origin, reach, cells);

    for (int step = 0; step < SL_CHUNK_SIDE; step++) {
        const int z = walk->view->camera.back.z > 0 ? SL_CHUNK_SIDE - 1 - step : step;
        for (unsigned left = cells[z] ? sides : 0; left; left &= left - 1) {
            const int side = __builtin_ctz(left);
            for (uint64_t faces = chunk->exposed[z][side] & cells[z]; faces; faces &= faces - 1) {
                sl_offer_block_face(walk, chunk, z * 64 + __builtin_ctzll(faces), (sl_face)(SL_FACE_PLUS_X + side));
            }
        }
    }
}

// The scene's tree, or that of one mesh's shape, with the beam in its space.
typedef struct route {
    const sl_tree *tree;
    const sl_beam *beam;
    int32_t mesh; // or SL_ABSENT
} route;

static void walk_node(sl_walk *walk, const route *along, int32_t index);

static void walk_mesh(sl_walk *walk, int32_t index)
{
    const sl_mesh *mesh = &walk->scene->meshes.placed.items[index].mesh;
    const sl_tree *tree = &walk->scene->meshes.shapes.items[mesh->shape - 1].tree;
    const sl_beam beam = sl_beam_into(&walk->beam, &mesh->transform, sl_node_box(&tree->nodes.items[tree->root]));
    walk_node(walk, &(route){tree, &beam, index}, tree->root);
}

static void walk_item(sl_walk *walk, int32_t item, float reach)
{
    const int32_t index = sl_item_index(item);
    if (sl_item_kind(item) == SL_BLOCK && walk->without_blocks)
        return;
    if (sl_item_kind(item) == SL_BLOCK)
        walk_chunk(walk, &walk->scene->grid.chunks.items[index], reach);
    else if (sl_item_kind(item) == SL_BOX)
        sl_offer_box(walk, index);
    else if (sl_item_kind(item) == SL_SPRITE)
        sl_offer_sprite(walk, index);
    else
        walk_mesh(walk, index);
}

static void walk_node(sl_walk *walk, const route *along, int32_t index)
{
    const sl_node *node = &along->tree->nodes.items[index];
    float depths[SL_TREE_WIDTH];
    int order[SL_TREE_WIDTH], met = 0;
    sl_beam_meet_children(along->beam, node, depths);
    for (int slot = 0; slot < node->count; slot++)
        if (depths[slot] < INFINITY) {
            int at = met++;
            for (; at > 0 && depths[order[at - 1]] > depths[slot]; at--)
                order[at] = order[at - 1];
            order[at] = slot;
        }
    for (int at = 0; at < met; at++) {
        const float reach = current_reach(walk);
        const int32_t child = node->children[order[at]];
        if (depths[order[at]] > reach)
            return;
        if (node->height > 0)
            walk_node(walk, along, child);
        else if (along->mesh != SL_ABSENT)
            sl_offer_triangle(walk, along->mesh, child);
        else
            walk_item(walk, child, reach);
    }
}

void sl_walk_scene(sl_walk *walk)
{
    const sl_tree *tree = &walk->scene->tree;
    if (tree->root)
        walk_node(walk, &(route){tree, &walk->beam, SL_ABSENT}, tree->root);
}
