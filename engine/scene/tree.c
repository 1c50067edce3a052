#include "scene/tree.h"

#include <stdlib.h>

static sl_bounds bounds_around(sl_box box)
{
    sl_bounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        const float low = (float)box.min.on[axis], high = (float)box.max.on[axis];
        bounds.ends[0][axis] = (double)low > box.min.on[axis] ? nextafterf(low, -INFINITY) : low;
        bounds.ends[1][axis] = (double)high < box.max.on[axis] ? nextafterf(high, INFINITY) : high;
    }
    return bounds;
}

static sl_box box_of(sl_bounds bounds)
{
    sl_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min.on[axis] = (double)bounds.ends[0][axis];
        box.max.on[axis] = (double)bounds.ends[1][axis];
    }
    return box;
}

static sl_bounds get_bounds(const sl_node *node, int slot)
{
    sl_bounds bounds;
    for (int end = 0; end < 2; end++)
        for (int axis = 0; axis < 3; axis++)
            bounds.ends[end][axis] = node->ends[end][axis][slot];
    return bounds;
}

static void set_bounds(sl_node *node, int slot, sl_bounds bounds)
{
    for (int end = 0; end < 2; end++)
        for (int axis = 0; axis < 3; axis++)
            node->ends[end][axis][slot] = bounds.ends[end][axis];
}

static sl_bounds join(sl_bounds a, sl_bounds b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.ends[0][axis] = a.ends[0][axis] < b.ends[0][axis] ? a.ends[0][axis] : b.ends[0][axis];
        a.ends[1][axis] = a.ends[1][axis] > b.ends[1][axis] ? a.ends[1][axis] : b.ends[1][axis];
    }
    return a;
}

static sl_bounds whole_bounds(const sl_node *node)
{
    sl_bounds whole = get_bounds(node, 0);
    for (int slot = 1; slot < node->count; slot++)
        whole = join(whole, get_bounds(node, slot));
    return whole;
}

// In proportion to the chance that a beam about a cell wide meets the bounds.
static float exposure(sl_bounds bounds)
{
    const float x = bounds.ends[1][0] - bounds.ends[0][0] + 1, y = bounds.ends[1][1] - bounds.ends[0][1] + 1;
    const float z = bounds.ends[1][2] - bounds.ends[0][2] + 1;
    return x * y + y * z + z * x;
}

sl_box sl_node_child_box(const sl_node *node, int slot)
{
    return box_of(get_bounds(node, slot));
}

sl_box sl_node_box(const sl_node *node)
{
    return box_of(whole_bounds(node));
}

static int slot_of(const sl_node *node, int32_t child)
{
    int slot = 0;
    while (node->children[slot] != child)
        slot++;
    return slot;
}

// Room has been reserved. Free nodes are chained through `parent`.
static int32_t new_node(sl_tree *tree, int32_t height)
{
    const int32_t index = tree->first_free ? tree->first_free : tree->nodes.count++;
    if (tree->first_free)
        tree->first_free = tree->nodes.items[index].parent;
    tree->nodes.items[index] = (sl_node){.height = height};
    return index;
}

static void append(sl_tree *tree, int32_t index, int32_t child, sl_bounds bounds)
{
    sl_node *node = &tree->nodes.items[index];
    node->children[node->count] = child;
    set_bounds(node, node->count++, bounds);
    if (node->height == 0)
        tree->leaves.items[child] = index;
    else
        tree->nodes.items[child].parent = index;
}

// Sorts the slots by their centres along an axis. Returns the exposure of the best cut, and that cut in `kept`.
static float best_cut(const sl_node *node, int axis, int order[SL_TREE_WIDTH], int *kept)
{
    const float *low = node->ends[0][axis], *high = node->ends[1][axis];
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++) {
        int at = slot;
        for (; at > 0 && low[order[at - 1]] + high[order[at - 1]] > low[slot] + high[slot]; at--)
            order[at] = order[at - 1];
        order[at] = slot;
    }
    float from_here[SL_TREE_WIDTH], least = INFINITY;
    sl_bounds before = get_bounds(node, order[0]), after = get_bounds(node, order[SL_TREE_WIDTH - 1]);
    for (int at = SL_TREE_WIDTH - 1; at >= 0; at--)
        from_here[at] = exposure(after = join(after, get_bounds(node, order[at])));
    for (int cut = 1; cut <= SL_TREE_WIDTH * 3 / 4; cut++) {
        before = join(before, get_bounds(node, order[cut - 1]));
        const float cost = exposure(before) * (float)cut + from_here[cut] * (float)(SL_TREE_WIDTH - cut);
        if (cut >= SL_TREE_WIDTH / 4 && cost < least) {
            least = cost;
            *kept = cut;
        }
    }
    return least;
}

// Shares a full node's children with a new sibling. Its parent must have room.
static void split(sl_tree *tree, int32_t index)
{
    const sl_node full = tree->nodes.items[index];
    int orders[3][SL_TREE_WIDTH], kept[3] = {0}, best = 0;
    float costs[3];
    for (int axis = 0; axis < 3; axis++) {
        costs[axis] = best_cut(&full, axis, orders[axis], &kept[axis]);
        best = costs[axis] < costs[best] ? axis : best;
    }
    const int32_t sibling = new_node(tree, full.height);
    sl_node *nodes = tree->nodes.items;
    nodes[index].count = 0;
    for (int at = 0; at < SL_TREE_WIDTH; at++) {
        const int slot = orders[best][at];
        append(tree, at < kept[best] ? index : sibling, full.children[slot], get_bounds(&full, slot));
    }
    set_bounds(&nodes[full.parent], slot_of(&nodes[full.parent], index), whole_bounds(&nodes[index]));
    append(tree, full.parent, sibling, whole_bounds(&nodes[sibling]));
}

// The child that would grow least, and of those the smallest.
static int best_slot(const sl_node *node, sl_bounds bounds)
{
    float costs[SL_TREE_WIDTH];
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++) {
        const sl_bounds child = get_bounds(node, slot);
        costs[slot] = exposure(join(child, bounds)) - exposure(child) * (63.0F / 64);
    }
    int best = 0;
    for (int slot = 1; slot < node->count; slot++)
        best = costs[slot] < costs[best] ? slot : best;
    return best;
}

// Full nodes are split on the way down, so that a split never has to climb back up.
static void insert(sl_tree *tree, int32_t item, sl_bounds bounds)
{
    sl_node *nodes = tree->nodes.items;
    if (!tree->root) {
        tree->root = new_node(tree, 0);
    } else if (nodes[tree->root].count == SL_TREE_WIDTH) {
        const int32_t old_root = tree->root;
        tree->root = new_node(tree, nodes[old_root].height + 1);
        append(tree, tree->root, old_root, whole_bounds(&nodes[old_root]));
    }
    int32_t index = tree->root;
    while (nodes[index].height > 0) {
        sl_node *node = &nodes[index];
        int slot = best_slot(node, bounds);
        if (nodes[node->children[slot]].count == SL_TREE_WIDTH) {
            split(tree, node->children[slot]);
            const sl_bounds old = get_bounds(node, slot), new = get_bounds(node, node->count - 1);
            if (exposure(join(new, bounds)) - exposure(new) < exposure(join(old, bounds)) - exposure(old))
                slot = node->count - 1;
        }
        set_bounds(node, slot, join(get_bounds(node, slot), bounds));
        index = node->children[slot];
    }
    append(tree, index, item, bounds);
}

static int32_t leaf_of(const sl_tree *tree, int32_t item)
{
    return item < tree->leaves.count ? tree->leaves.items[item] : 0;
}

void sl_tree_remove(sl_tree *tree, int32_t item)
{
    int32_t index = leaf_of(tree, item), child = item;
    if (!index)
        return;
    tree->leaves.items[item] = 0;
    sl_node *nodes = tree->nodes.items;
    for (bool gone = true; index;) {
        sl_node *node = &nodes[index];
        const int32_t parent = node->parent;
        const int slot = slot_of(node, child);
        set_bounds(node, slot, gone ? get_bounds(node, --node->count) : whole_bounds(&nodes[child]));
        if (gone)
            node->children[slot] = node->children[node->count];
        gone = node->count == 0;
        if (gone) {
            node->parent = tree->first_free;
            tree->first_free = index;
            tree->root = parent ? tree->root : 0;
        }
        child = index;
        index = parent;
    }
}

// Most moves are small: an item that stays within its leaf's bounds changes nothing above it.
static bool move_within_leaf(sl_tree *tree, int32_t item, sl_bounds bounds)
{
    const int32_t index = leaf_of(tree, item);
    if (!index)
        return false;
    sl_node *leaf = &tree->nodes.items[index];
    const sl_node *parent = &tree->nodes.items[leaf->parent];
    if (leaf->parent) {
        const sl_bounds around = get_bounds(parent, slot_of(parent, index));
        for (int axis = 0; axis < 3; axis++)
            if (bounds.ends[0][axis] < around.ends[0][axis] || bounds.ends[1][axis] > around.ends[1][axis])
                return false;
    }
    set_bounds(leaf, slot_of(leaf, item), bounds);
    return true;
}

bool sl_tree_place(sl_tree *tree, int32_t item, sl_box box)
{
    const sl_bounds bounds = bounds_around(box);
    if (move_within_leaf(tree, item, bounds))
        return true;
    const int32_t most_new_nodes = (tree->root ? tree->nodes.items[tree->root].height : 0) + 3;
    if (!SL_RESERVE(tree->nodes, tree->nodes.count + most_new_nodes) || !SL_RESERVE(tree->leaves, item + 1))
        return false;
    tree->nodes.count = sl_max(tree->nodes.count, 1);
    while (tree->leaves.count <= item)
        tree->leaves.items[tree->leaves.count++] = 0;
    sl_tree_remove(tree, item);
    insert(tree, item, bounds);
    return true;
}

void sl_tree_free(sl_tree *tree)
{
    free(tree->nodes.items);
    free(tree->leaves.items);
}
