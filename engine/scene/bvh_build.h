// What the two halves of the BVH share: bvh_build.c builds subtrees, and bvh.c edits them.
#pragma once

#include "scene/bvh.h"

// Gives the subtree at a node its best shape, taking in any pending items. If memory runs out it stays as it was.
bool sl_bvh_rebuild(sl_bvh *bvh, int32_t index, sl_error *error);

static inline int32_t sl_bvh_link(int32_t parent, int slot)
{
    return parent * SL_BVH_WIDTH + slot;
}

static inline int32_t sl_bvh_link_parent(int32_t link)
{
    return link / SL_BVH_WIDTH;
}

static inline int sl_bvh_link_slot(int32_t link)
{
    return link % SL_BVH_WIDTH;
}

static inline void sl_bvh_set_child_box(sl_bvh_node *node, int slot, sl_box box)
{
    for (int axis = 0; axis < 3; axis++) {
        node->bounds[SL_BVH_MIN][axis][slot] = (float)box.min.on[axis];
        node->bounds[SL_BVH_MAX][axis][slot] = (float)box.max.on[axis];
    }
}

// Puts an item in a leaf's slot, and notes where it is.
static inline void sl_bvh_hang_item(sl_bvh *bvh, int32_t link, sl_bvh_child item)
{
    sl_bvh_node *leaf = &bvh->nodes.items[sl_bvh_link_parent(link)];
    const int slot = sl_bvh_link_slot(link);
    sl_bvh_set_child_box(leaf, slot, item.box);
    leaf->children[slot] = item.id;
    bvh->item_links.items[item.id] = link;
}

// What a leaf has in one of its slots.
static inline sl_bvh_child sl_bvh_item_in(const sl_bvh_node *leaf, int slot)
{
    return (sl_bvh_child){.box = sl_bvh_child_box(leaf, slot), .id = leaf->children[slot]};
}
