// The one spatial index, a bounding volume hierarchy (BVH): a tree in which each node holds a box around each of its
// children. The scene has one over all that can be seen, and each shape has one over its triangles.
//
// An item is a small number that the owner chooses. An edit refits the boxes above the item, and a subtree that edits
// have worn out of shape is rebuilt.
#pragma once

#include "base/array.h"
#include "sightline/math.h"

enum { SL_BVH_WIDTH = 16, SL_BVH_ROOT = 0, SL_ABSENT = -1 };

// The first index of a node's `bounds`.
enum { SL_BVH_MIN, SL_BVH_MAX };

// The children's boxes lie side by side, so that testing them all is a few vector operations.
// A "link" says where a node or an item hangs: it is its parent's index times SL_BVH_WIDTH, plus its slot there.
typedef struct sl_bvh_node {
    float bounds[2][3][SL_BVH_WIDTH]; // by end, axis and slot; rounded outward
    int32_t children[SL_BVH_WIDTH];   // items in a leaf, and otherwise the indices of nodes
    int32_t child_count;
    bool is_leaf;
    int32_t link;       // in a free node, the index of the next free one or 0
    int32_t item_count; // anywhere below it
    float wear;         // since it was built; adding an item counts as about 1
} sl_bvh_node;

// An item or a node, with the box around it.
typedef struct sl_bvh_child {
    sl_box box;
    int32_t id;
} sl_bvh_child;

// All zero is an empty BVH. Until it is first built it only lists its items, which makes loading much quicker.
typedef struct sl_bvh {
    SL_ARRAY(sl_bvh_node) nodes;
    int32_t first_free_node; // or 0
    bool built;
    SL_ARRAY(sl_bvh_child) pending; // the items that the next build takes in
    SL_ARRAY(int32_t) item_links;   // by item: its link, its position in `pending`, or SL_ABSENT
} sl_bvh;

// Adds the item or moves it. If memory runs out it stays as it was.
bool sl_bvh_set(sl_bvh *bvh, int32_t item, sl_box box, sl_error *error);
void sl_bvh_remove(sl_bvh *bvh, int32_t item);

// Gives the whole tree its best shape, or leaves it as it was if memory runs out.
bool sl_bvh_build(sl_bvh *bvh, sl_error *error);

// Makes an empty tree only list its items again, until the next build. A tree that has items is left as it is.
void sl_bvh_defer(sl_bvh *bvh);

void sl_bvh_free(sl_bvh *bvh);

// The box around one of a node's children, and the box around them all.
sl_box sl_bvh_child_box(const sl_bvh_node *node, int slot);
sl_box sl_bvh_node_box(const sl_bvh_node *node);

// Only a tree that has been built has a root.
static inline const sl_bvh_node *sl_bvh_root(const sl_bvh *bvh)
{
    return &bvh->nodes.items[SL_BVH_ROOT];
}

// Joined with any box, it gives that box.
static const sl_box SL_EMPTY_BOX = {
    .min = {.x = 1e15, .y = 1e15, .z = 1e15},
    .max = {.x = -1e15, .y = -1e15, .z = -1e15},
};

// The smallest box that holds both. Unlike fmin and fmax, these comparisons are one instruction each.
static inline sl_box sl_box_join(sl_box a, sl_box b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.min.on[axis] = a.min.on[axis] < b.min.on[axis] ? a.min.on[axis] : b.min.on[axis];
        a.max.on[axis] = a.max.on[axis] > b.max.on[axis] ? a.max.on[axis] : b.max.on[axis];
    }
    return a;
}
