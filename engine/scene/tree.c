#include "scene/tree.h"

_Static_assert(SL_TREE_WIDTH == 16, "whole_bounds and the beam's test are written for 16");

enum { PACKED_WIDTH = 14 }; // leaves room for a few more before a split

static const sl_bounds NOTHING = {{{1e15F, 1e15F, 1e15F}, {-1e15F, -1e15F, -1e15F}}};

typedef struct entry {
    sl_bounds bounds;
    int32_t child;
} entry;

// Widened by more than a float's rounding.
static sl_bounds bounds_around(sl_box box)
{
    sl_bounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        bounds.ends[0][axis] = (float)(box.min.on[axis] - fabs(box.min.on[axis]) * 1e-7);
        bounds.ends[1][axis] = (float)(box.max.on[axis] + fabs(box.max.on[axis]) * 1e-7);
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

static float least(float a, float b)
{
    return a < b ? a : b;
}

static float most(float a, float b)
{
    return a > b ? a : b;
}

static sl_bounds join(sl_bounds a, sl_bounds b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.ends[0][axis] = least(a.ends[0][axis], b.ends[0][axis]);
        a.ends[1][axis] = most(a.ends[1][axis], b.ends[1][axis]);
    }
    return a;
}

// Unused slots hold NOTHING, so every slot can be looked at.
static sl_bounds whole_bounds(const sl_node *node)
{
    sl_bounds whole;
    for (int axis = 0; axis < 3; axis++) {
        const float *lows = node->ends[0][axis], *highs = node->ends[1][axis];
        float low[4], high[4];
        for (int n = 0; n < 4; n++) {
            low[n] = least(least(lows[n], lows[n + 4]), least(lows[n + 8], lows[n + 12]));
            high[n] = most(most(highs[n], highs[n + 4]), most(highs[n + 8], highs[n + 12]));
        }
        whole.ends[0][axis] = least(least(low[0], low[1]), least(low[2], low[3]));
        whole.ends[1][axis] = most(most(high[0], high[1]), most(high[2], high[3]));
    }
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
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++)
        set_bounds(&tree->nodes.items[index], slot, NOTHING);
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

static float centre(const entry *e, int axis)
{
    return e->bounds.ends[0][axis] + e->bounds.ends[1][axis];
}

// The axis on which a sample of some entries is most spread, and from where to where.
typedef struct spread {
    int axis;
    float low, high;
} spread;

static spread spread_of(const entry *entries, int32_t count)
{
    spread widest = {0};
    for (int axis = 0; axis < 3; axis++) {
        spread s = {axis, INFINITY, -INFINITY};
        for (int32_t at = 0; at < count; at += 1 + count / 64)
            s = (spread){axis, least(s.low, centre(&entries[at], axis)), most(s.high, centre(&entries[at], axis))};
        widest = s.high - s.low > widest.high - widest.low ? s : widest;
    }
    return widest;
}

// How many entries lie before an empty stretch in the middle, or 0 if there is none.
static int32_t before_gap(const entry *entries, int32_t count, spread s)
{
    int32_t before = 0;
    for (int32_t at = 0; at < count; at++) {
        const float off = centre(&entries[at], s.axis) - (s.low + s.high) / 2;
        if (fabsf(off) <= (s.high - s.low) / 8)
            return 0;
        before += off < 0;
    }
    return before;
}

// Brings to the front the `first` entries that are lowest along the axis.
static void partition(entry *entries, int32_t count, int32_t first, int axis)
{
    for (int32_t low = 0, high = count - 1; low < high;) { // quickselect, with a pivot that no order of input favours
        const float pivot =
            centre(&entries[low + (int32_t)((uint32_t)(low + high) * 2654435761U % (uint32_t)(high - low + 1))], axis);
        int32_t left = low, right = high;
        while (left <= right) {
            while (centre(&entries[left], axis) < pivot)
                left++;
            while (centre(&entries[right], axis) > pivot)
                right--;
            if (left <= right) {
                const entry swapped = entries[left];
                entries[left++] = entries[right];
                entries[right--] = swapped;
            }
        }
        low = first > right ? left : low;
        high = first < left ? right : high;
    }
}

// Shares the entries out among at most so many new children of a node, and so on down to the leaves. They are halved,
// or else parted at a gap, so that a distant part of a level does not spoil the bounds of a near one.
static void build(sl_tree *tree, int32_t index, entry *entries, int32_t count, int32_t slots)
{
    const int32_t height = tree->nodes.items[index].height;
    int32_t each = 1;
    for (int32_t below = 0; below < height; below++)
        each *= PACKED_WIDTH;
    const int32_t needed = (count + each - 1) / each;
    if (height == 0) {
        for (int32_t at = 0; at < count; at++)
            append(tree, index, entries[at].child, entries[at].bounds);
    } else if (needed > 1) {
        const spread s = spread_of(entries, count);
        int32_t first = slots > needed ? before_gap(entries, count, s) : 0;
        if (sl_min(first, count - first) <= each / 4)
            first = (int32_t)((int64_t)count * (needed / 2) / needed);
        partition(entries, count, first, s.axis);
        const int32_t slots_for_first = (slots + (first + each - 1) / each - (count - first + each - 1) / each) / 2;
        build(tree, index, entries, first, slots_for_first);
        build(tree, index, entries + first, count - first, slots - slots_for_first);
    } else {
        const int32_t child = new_node(tree, height - 1);
        build(tree, child, entries, count, SL_TREE_WIDTH);
        append(tree, index, child, whole_bounds(&tree->nodes.items[child]));
    }
}

void sl_tree_pack(sl_tree *tree)
{
    entry *entries = malloc((size_t)(tree->count + 1) * sizeof *entries);
    if (entries && tree->count > SL_TREE_WIDTH && SL_RESERVE(tree->nodes, tree->count / 2 + 16)) {
        int32_t count = 0, height = 0, each = 1;
        for (const sl_node *node = tree->nodes.items + 1; node < tree->nodes.items + tree->nodes.count; node++)
            for (int slot = 0; slot < node->count && node->height == 0; slot++)
                entries[count++] = (entry){get_bounds(node, slot), node->children[slot]};
        for (; each * PACKED_WIDTH < count; height++)
            each *= PACKED_WIDTH;
        tree->nodes.count = 1;
        tree->first_free = 0;
        tree->root = new_node(tree, height);
        build(tree, tree->root, entries, count, SL_TREE_WIDTH);
    }
    tree->wear = 0;
    free(entries);
}

// Shares a full node's children with a new sibling. Its parent must have room.
static void split(sl_tree *tree, int32_t index)
{
    sl_node *nodes = tree->nodes.items, *full = &nodes[index];
    entry entries[SL_TREE_WIDTH];
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++) {
        entries[slot] = (entry){get_bounds(full, slot), full->children[slot]};
        set_bounds(full, slot, NOTHING);
    }
    full->count = 0;
    partition(entries, SL_TREE_WIDTH, SL_TREE_WIDTH / 2, spread_of(entries, SL_TREE_WIDTH).axis);
    const int32_t sibling = new_node(tree, full->height);
    for (int at = 0; at < SL_TREE_WIDTH; at++)
        append(tree, at < SL_TREE_WIDTH / 2 ? index : sibling, entries[at].child, entries[at].bounds);
    set_bounds(&nodes[full->parent], slot_of(&nodes[full->parent], index), whole_bounds(full));
    append(tree, full->parent, sibling, whole_bounds(&nodes[sibling]));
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
    tree->count++;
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
    tree->count--;
    sl_node *nodes = tree->nodes.items;
    for (bool gone = true; index;) {
        sl_node *node = &nodes[index];
        const int32_t parent = node->parent;
        const int slot = slot_of(node, child);
        set_bounds(node, slot, gone ? get_bounds(node, --node->count) : whole_bounds(&nodes[child]));
        if (gone) {
            node->children[slot] = node->children[node->count];
            set_bounds(node, node->count, NOTHING);
        }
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

// Most moves are short, and leave the item in its leaf. The bounds above it only grow, until the tree is next packed.
static bool move_nearby(sl_tree *tree, int32_t item, sl_bounds bounds)
{
    int32_t index = leaf_of(tree, item);
    if (!index)
        return false;
    sl_node *nodes = tree->nodes.items;
    const int own_slot = slot_of(&nodes[index], item);
    const sl_bounds old = get_bounds(&nodes[index], own_slot);
    if (exposure(join(old, bounds)) > 2 * exposure(bounds))
        return false;
    set_bounds(&nodes[index], own_slot, bounds);
    for (; nodes[index].parent; index = nodes[index].parent) {
        sl_node *parent = &nodes[nodes[index].parent];
        const int slot = slot_of(parent, index);
        const sl_bounds before = get_bounds(parent, slot), after = join(before, bounds);
        if (memcmp(&before, &after, sizeof before) == 0) // NOLINT: equal bits are what is meant
            break;
        set_bounds(parent, slot, after);
        // A node that doubles has worn the tree as much as adding its items one by one did.
        tree->wear += (double)(exposure(after) / exposure(before) - 1) * SL_TREE_WIDTH;
    }
    return true;
}

bool sl_tree_place(sl_tree *tree, int32_t item, sl_box box)
{
    const sl_bounds bounds = bounds_around(box);
    if (!move_nearby(tree, item, bounds)) {
        const int32_t most_new_nodes = (tree->root ? tree->nodes.items[tree->root].height : 0) + 3;
        if (!SL_RESERVE(tree->nodes, tree->nodes.count + most_new_nodes) || !SL_RESERVE(tree->leaves, item + 1))
            return false;
        tree->nodes.count = sl_max(tree->nodes.count, 1);
        while (tree->leaves.count <= item)
            tree->leaves.items[tree->leaves.count++] = 0;
        sl_tree_remove(tree, item);
        insert(tree, item, bounds);
        tree->wear++;
    }
    if (tree->wear > 0.6 * tree->count + SL_TREE_WIDTH)
        sl_tree_pack(tree);
    return true;
}

void sl_tree_free(sl_tree *tree)
{
    free(tree->nodes.items);
    free(tree->leaves.items);
}
