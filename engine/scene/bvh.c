#include "scene/bvh.h"

enum { WIDTH = SL_BVH_WIDTH, FEWEST_IN_LEAF = 4, USUAL_FILL = 12 };

sl_box sl_bvh_child_box(const sl_bvh_node *node, int slot)
{
    const float(*low)[WIDTH] = node->bounds[0], (*high)[WIDTH] = node->bounds[1];
    return (sl_box){sl_vec((double)low[0][slot], (double)low[1][slot], (double)low[2][slot]),
                    sl_vec((double)high[0][slot], (double)high[1][slot], (double)high[2][slot])};
}

sl_box sl_bvh_node_box(const sl_bvh_node *node)
{
    sl_box whole = SL_EMPTY_BOX;
    for (int slot = 0; slot < node->child_count; slot++)
        whole = sl_box_join(whole, sl_bvh_child_box(node, slot));
    return whole;
}

// In proportion to the chance that a beam about a cell wide meets the box.
static double exposure(sl_box box)
{
    const sl_vec3 size = sl_add(sl_sub(box.max, box.min), sl_vec(1, 1, 1));
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static bool is_near(sl_box a, sl_box b)
{
    const sl_vec3 low = sl_sub(a.min, b.min), high = sl_sub(a.max, b.max);
    return sl_dot(low, low) + sl_dot(high, high) < 2;
}

static sl_box box_at(const sl_bvh *tree, int32_t place)
{
    return sl_bvh_child_box(&tree->nodes.items[place / WIDTH], place % WIDTH);
}

static void put(sl_bvh *tree, int32_t place, sl_bvh_child e)
{
    sl_bvh_node *node = &tree->nodes.items[place / WIDTH];
    for (int axis = 0; axis < 3; axis++) {
        node->bounds[0][axis][place % WIDTH] = (float)e.box.min.on[axis];
        node->bounds[1][axis][place % WIDTH] = (float)e.box.max.on[axis];
    }
    node->children[place % WIDTH] = e.id;
    *(!node->is_leaf ? &tree->nodes.items[e.id].link : &tree->item_links.items[e.id]) = place;
}

// Parts the entries at their mean, along the axis on which they vary most, and returns how many now come before it.
// Unlike a median, a mean falls in the gaps of a level, so that a distant part does not spoil the box of a near one.
static int32_t halve(sl_bvh_child *entries, int32_t count)
{
    sl_vec3 mean = {0}, spread = {0};
    for (int32_t at = 0; at < count; at++)
        for (int axis = 0; axis < 3; axis++) {
            const double centre = entries[at].box.min.on[axis] + entries[at].box.max.on[axis];
            mean.on[axis] += centre;
            spread.on[axis] += centre * centre;
        }
    mean = sl_scale(mean, 1.0 / count);
    spread = sl_sub(sl_scale(spread, 1.0 / count), sl_vec(mean.x * mean.x, mean.y * mean.y, mean.z * mean.z));
    const int axis = spread.x > fmax(spread.y, spread.z) ? SL_AXIS_X : spread.y > spread.z ? SL_AXIS_Y : SL_AXIS_Z;
    int32_t before = 0;
    for (int32_t at = 0; at < count; at++) {
        const sl_bvh_child next = entries[at];
        entries[at] = entries[before];
        entries[before] = next;
        before += next.box.min.on[axis] + next.box.max.on[axis] < mean.on[axis];
    }
    return before % count ? sl_min(sl_max(before, FEWEST_IN_LEAF), count - FEWEST_IN_LEAF) : count / 2;
}

// Halves the largest group of entries until each would fill a branch one level lower, or there is one for each slot.
// Room has been reserved.
static void build(sl_bvh *tree, int32_t index, sl_bvh_child *entries, int32_t count)
{
    sl_bvh_node *nodes = tree->nodes.items, *node = &nodes[index];
    *node = (sl_bvh_node){.child_count = count < WIDTH ? count : 1, .is_leaf = count < WIDTH, .link = node->link};
    node->item_count = count;
    int32_t starts[WIDTH] = {0}, sizes[WIDTH] = {count};
    int32_t most = WIDTH - 1;
    while (most * USUAL_FILL < count)
        most *= USUAL_FILL;
    for (int largest = 0; node->child_count < WIDTH && sizes[largest] > most;) {
        const int32_t first = halve(entries + starts[largest], sizes[largest]);
        starts[node->child_count] = starts[largest] + first;
        sizes[node->child_count++] = sizes[largest] - first;
        sizes[largest] = first;
        for (int slot = 0; slot < node->child_count; slot++)
            largest = sizes[slot] > sizes[largest] ? slot : largest;
    }
    for (int slot = 0; slot < node->child_count && node->is_leaf; slot++)
        put(tree, index * WIDTH + slot, entries[slot]);
    for (int slot = 0; slot < node->child_count && !node->is_leaf; slot++) {
        const int32_t child = tree->first_free_node ? tree->first_free_node : tree->nodes.count++;
        tree->first_free_node = tree->first_free_node ? nodes[child].link : 0;
        build(tree, child, entries + starts[slot], sizes[slot]);
        put(tree, index * WIDTH + slot, (sl_bvh_child){sl_bvh_node_box(&nodes[child]), child});
    }
}

// Lists the items below a node, and frees the nodes below it. Room has been reserved.
static void take_apart(sl_bvh *tree, const sl_bvh_node *node)
{
    for (int slot = 0; slot < node->child_count && node->is_leaf; slot++)
        tree->pending.items[tree->pending.count++] = (sl_bvh_child){sl_bvh_child_box(node, slot), node->children[slot]};
    for (int slot = 0; slot < node->child_count && !node->is_leaf; slot++) {
        take_apart(tree, &tree->nodes.items[node->children[slot]]);
        tree->nodes.items[node->children[slot]].link = tree->first_free_node;
        tree->first_free_node = node->children[slot];
    }
}

static bool rebuild(sl_bvh *tree, int32_t index, sl_error *error)
{
    if ((tree->nodes.count == 0 && !SL_PUSH(tree->nodes, (sl_bvh_node){0}, error)) ||
        !SL_RESERVE(tree->pending, tree->nodes.items[index].item_count, error) ||
        !SL_RESERVE(tree->nodes, 2 * (tree->pending.count + tree->nodes.items[index].item_count) / FEWEST_IN_LEAF,
                    error))
        return false;
    take_apart(tree, &tree->nodes.items[index]);
    build(tree, index, tree->pending.items, tree->pending.count);
    free(tree->pending.items);
    memset(&tree->pending, 0, sizeof tree->pending);
    return tree->built = true;
}

bool sl_bvh_build(sl_bvh *tree, sl_error *error)
{
    return rebuild(tree, SL_BVH_ROOT, error);
}

// Carries the change of an item up from its leaf: it was added (1), moved (0) or removed (-1). Only a removal shrinks
// the boxes above it. Returns the highest node that is now worn out, or SL_ABSENT.
static inline __attribute__((always_inline)) int32_t mend(sl_bvh *tree, int32_t index, int added, sl_box box)
{
    int32_t worn = SL_ABSENT;
    for (double wear = abs(added);; index = tree->nodes.items[index].link / WIDTH) {
        sl_bvh_node *node = &tree->nodes.items[index];
        node->item_count += added;
        node->wear += (float)wear;
        worn = node->wear > 0.5F * (float)node->item_count + WIDTH ? index : worn;
        if (index == 0)
            return worn;
        const sl_box before = box_at(tree, node->link);
        const sl_box after = added < 0 ? sl_bvh_node_box(node) : sl_box_join(before, box);
        if (!added && memcmp(&before, &after, sizeof before) == 0) // NOLINT: equal bits are what is meant
            return worn;
        put(tree, node->link, (sl_bvh_child){after, index});
        // Moves that grow a box by half wear the tree about as much as adding its children did.
        wear += added ? 0 : 2 * WIDTH * (exposure(after) / exposure(before) - 1);
    }
}

void sl_bvh_remove(sl_bvh *tree, int32_t item)
{
    const int32_t place = item < tree->item_links.count ? tree->item_links.items[item] : SL_ABSENT;
    if (place == SL_ABSENT)
        return;
    if (tree->built) {
        sl_bvh_node *leaf = &tree->nodes.items[place / WIDTH];
        leaf->child_count--;
        put(tree, place, (sl_bvh_child){sl_bvh_child_box(leaf, leaf->child_count), leaf->children[leaf->child_count]});
        mend(tree, place / WIDTH, -1, SL_EMPTY_BOX);
    } else {
        tree->pending.items[place] = tree->pending.items[--tree->pending.count];
        tree->item_links.items[tree->pending.items[place].id] = place;
    }
    tree->item_links.items[item] = SL_ABSENT;
}

// Goes down by the children that would grow least, and of those the smallest. SL_ABSENT on failure.
static int32_t leaf_with_room(sl_bvh *tree, int32_t index, sl_box box, sl_error *error)
{
    const sl_bvh_node *node = &tree->nodes.items[index];
    if (node->is_leaf && node->child_count < WIDTH)
        return index;
    if (node->is_leaf)
        return rebuild(tree, index, error) ? leaf_with_room(tree, index, box, error) : SL_ABSENT;
    double least = HUGE_VAL;
    for (int slot = 0; slot < node->child_count; slot++) {
        const sl_box child = sl_bvh_child_box(node, slot);
        const double cost = exposure(sl_box_join(child, box)) - exposure(child) * (63.0 / 64);
        index = cost < least ? node->children[slot] : index;
        least = cost < least ? cost : least;
    }
    return leaf_with_room(tree, index, box, error);
}

bool sl_bvh_set(sl_bvh *tree, int32_t item, sl_box box, sl_error *error)
{
    for (int axis = 0; axis < 3; axis++) { // by more than a float's rounding
        box.min.on[axis] -= fabs(box.min.on[axis]) * 1e-7;
        box.max.on[axis] += fabs(box.max.on[axis]) * 1e-7;
    }
    while (tree->item_links.count <= item)
        if (!SL_PUSH(tree->item_links, SL_ABSENT, error))
            return false;
    if (!tree->built) {
        sl_bvh_remove(tree, item);
        const bool listed = SL_PUSH(tree->pending, ((sl_bvh_child){box, item}), error);
        tree->item_links.items[item] = listed ? tree->pending.count - 1 : SL_ABSENT;
        return listed;
    }
    // Most moves are short, and leave the item in its leaf.
    int32_t place = tree->item_links.items[item];
    const bool stays = place != SL_ABSENT && is_near(box_at(tree, place), box);
    if (!stays) {
        const int32_t leaf = leaf_with_room(tree, 0, box, error);
        if (leaf == SL_ABSENT)
            return false;
        sl_bvh_remove(tree, item);
        place = leaf * WIDTH + tree->nodes.items[leaf].child_count++;
    }
    put(tree, place, (sl_bvh_child){box, item});
    const int32_t worn = mend(tree, place / WIDTH, !stays, box);
    if (worn != SL_ABSENT)
        rebuild(tree, worn, NULL); // a worn tree is slower, but still right
    return true;
}

void sl_bvh_free(sl_bvh *tree)
{
    free(tree->nodes.items);
    free(tree->pending.items);
    free(tree->item_links.items);
}
