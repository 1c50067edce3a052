// The one spatial index: a tree of boxes around everything that can be seen, be it a chunk of blocks, a box, a sprite
// or a mesh. An edit mends the boxes above it, and a branch that edits have worn out of shape is built anew.
#pragma once

#include "base/array.h"
#include "sightline/math.h"

enum { SL_TREE_WIDTH = 16, SL_ABSENT = -1 };

// The children's boxes lie side by side, so that testing them all is a few vector operations.
typedef struct sl_node {
    float ends[2][3][SL_TREE_WIDTH]; // low and high, by axis; rounded outward
    int32_t children[SL_TREE_WIDTH];
    int32_t count;
    bool inner;    // its children are nodes; a leaf's are items
    int32_t place; // its parent's index times SL_TREE_WIDTH, plus its slot there
    int32_t items; // anywhere below it
    float wear;    // since it was built, in about items added
} sl_node;

typedef struct sl_entry {
    sl_box box;
    int32_t child;
} sl_entry;

// Node 0 is the root. Until it is first built, a tree only lists its items, which makes loading much quicker.
typedef struct sl_tree {
    SL_ARRAY(sl_node) nodes;
    int32_t first_free; // free nodes are chained through `place`
    bool built;
    SL_ARRAY(sl_entry) list;  // of the items that are about to be built in
    SL_ARRAY(int32_t) places; // of the items, as of the nodes or in the list; or SL_ABSENT
} sl_tree;

// Adds the item or moves it. If memory runs out it stays as it was.
bool sl_tree_place(sl_tree *tree, int32_t item, sl_box box, sl_error *error);
void sl_tree_remove(sl_tree *tree, int32_t item);

// Gives the branch at a node its best shape, or leaves it as it was if memory runs out.
bool sl_tree_build(sl_tree *tree, int32_t index, sl_error *error);
void sl_tree_free(sl_tree *tree);

// Joined with any box, it gives that box.
static const sl_box SL_NO_BOX = {{.on = {1e15, 1e15, 1e15}}, {.on = {-1e15, -1e15, -1e15}}};

static inline sl_box sl_box_join(sl_box a, sl_box b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.min.on[axis] = a.min.on[axis] < b.min.on[axis] ? a.min.on[axis] : b.min.on[axis];
        a.max.on[axis] = a.max.on[axis] > b.max.on[axis] ? a.max.on[axis] : b.max.on[axis];
    }
    return a;
}

sl_box sl_node_child_box(const sl_node *node, int slot);
sl_box sl_node_box(const sl_node *node);
