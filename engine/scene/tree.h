// The one spatial index: an R-tree of everything that can be seen, be it a chunk of blocks, a box, a sprite or a mesh.
// It stays balanced under edits, so there is never anything to rebuild before a frame or a pick.
#pragma once

#include "base/containers.h"
#include "sightline/scene.h"

enum { SL_TREE_WIDTH = 16 };

// Floats, rounded outward.
typedef struct sl_bounds {
    float ends[2][3]; // low and high, by axis
} sl_bounds;

// The children's bounds lie side by side, so that testing them all is a few vector operations.
typedef struct sl_node {
    float ends[2][3][SL_TREE_WIDTH];
    int32_t children[SL_TREE_WIDTH]; // items at height 0, and nodes above
    int32_t count, height, parent;
} sl_node;

// All zero is an empty tree. Node 0 is never used, so that 0 can mean none.
typedef struct sl_tree {
    SL_ARRAY(sl_node) nodes;
    SL_ARRAY(int32_t) leaves; // by item
    int32_t root, first_free, count;
    double wear; // since it was last packed, in about items added
} sl_tree;

// In the scene's tree an item is a kind and an index. Kind SL_BLOCK stands for a whole chunk.
static inline int32_t sl_item(sl_kind kind, int32_t index)
{
    return index * 4 + (int32_t)kind - SL_BLOCK;
}

static inline sl_kind sl_item_kind(int32_t item)
{
    return (sl_kind)((item & 3) + SL_BLOCK);
}

static inline int32_t sl_item_index(int32_t item)
{
    return item >> 2;
}

// Adds the item or moves it. False, with nothing changed, if memory ran out.
bool sl_tree_place(sl_tree *tree, int32_t item, sl_box box);
void sl_tree_remove(sl_tree *tree, int32_t item);

// Builds the tree anew, in its best shape. sl_tree_place does so when edits have worn it, which costs each edit little.
void sl_tree_pack(sl_tree *tree);
void sl_tree_free(sl_tree *tree);

sl_box sl_node_child_box(const sl_node *node, int slot);
sl_box sl_node_box(const sl_node *node);
