// Builds a subtree of the BVH from the top down. Its items are split into groups that lie close together, and each
// group becomes a child.
#include "scene/bvh_build.h"

enum {
    FEWEST_IN_LEAF = 4,
    MOST_IN_NEW_LEAF = SL_BVH_WIDTH - 1, // so that the next item to be added finds room
    USUAL_CHILD_COUNT = 12,              // of the nodes that this makes
};

// A run of the pending items.
typedef struct group {
    sl_bvh_child *items;
    int32_t count;
} group;

// Splitting items into groups ----------------------------------------------------------------------------------------

// Centres are only compared with each other, so there is no need to halve them.
static double twice_centre(const sl_bvh_child *item, int axis)
{
    return item->box.min.on[axis] + item->box.max.on[axis];
}

static sl_axis greatest_axis(sl_vec3 vector)
{
    if (vector.x > fmax(vector.y, vector.z))
        return SL_AXIS_X;
    return vector.y > vector.z ? SL_AXIS_Y : SL_AXIS_Z;
}

typedef struct split_plane {
    sl_axis axis;
    double position; // as twice_centre gives them
} split_plane;

// The plane goes through the mean of the centres, across the axis on which they vary most. Unlike a median, a mean
// falls in the gaps of a level, so that a distant part does not spoil the box of a near one.
static split_plane choose_plane(group whole)
{
    sl_vec3 sum = {0};
    sl_vec3 sum_of_squares = {0};
    for (int32_t at = 0; at < whole.count; at++) {
        for (int axis = 0; axis < 3; axis++) {
            const double centre = twice_centre(&whole.items[at], axis);
            sum.on[axis] += centre;
            sum_of_squares.on[axis] += centre * centre;
        }
    }
    const sl_vec3 mean = sl_scale(sum, 1.0 / whole.count);
    const sl_vec3 mean_of_squares = sl_scale(sum_of_squares, 1.0 / whole.count);
    const sl_vec3 square_of_mean = sl_vec(mean.x * mean.x, mean.y * mean.y, mean.z * mean.z);
    const sl_axis axis = greatest_axis(sl_sub(mean_of_squares, square_of_mean));
    return (split_plane){.axis = axis, .position = mean.on[axis]};
}

// Brings the items that lie before the plane to the front, and returns how many they are. Every item is swapped,
// wherever it lies, because a branch here would be mispredicted half of the time.
static int32_t partition(group whole, split_plane plane)
{
    int32_t before = 0;
    for (int32_t at = 0; at < whole.count; at++) {
        const sl_bvh_child item = whole.items[at];
        const bool lies_before = twice_centre(&whole.items[at], (int)plane.axis) < plane.position;
        whole.items[at] = whole.items[before];
        whole.items[before] = item;
        before += lies_before ? 1 : 0;
    }
    return before;
}

// Leaves the first part in `whole`, and returns the second.
static group split_in_two(group *whole)
{
    const int32_t count = whole->count;
    const int32_t before = partition(*whole, choose_plane(*whole));
    if (before == 0 || before == count) // the centres are all in one place
        whole->count = count / 2;
    else
        whole->count = sl_clamp_int(before, FEWEST_IN_LEAF, count - FEWEST_IN_LEAF);
    return (group){.items = whole->items + whole->count, .count = count - whole->count};
}

// How many items a subtree holds that is one level lower than one for `count` items.
static int32_t items_per_child(int32_t count)
{
    int32_t items = MOST_IN_NEW_LEAF;
    while (items * USUAL_CHILD_COUNT < count)
        items *= USUAL_CHILD_COUNT;
    return items;
}

// Splits the largest group again and again, until each is small enough for a child or there is one for each slot.
// Returns how many there are.
static int split_for_children(group whole, group groups[SL_BVH_WIDTH])
{
    const int32_t small_enough = items_per_child(whole.count);
    groups[0] = whole;
    int count = 1;
    int largest = 0;
    while (count < SL_BVH_WIDTH && groups[largest].count > small_enough) {
        groups[count] = split_in_two(&groups[largest]);
        count++;
        for (int at = 0; at < count; at++)
            if (groups[at].count > groups[largest].count)
                largest = at;
    }
    return count;
}

// Making and freeing nodes. Room for them has been reserved, so pointers to nodes last. -------------------------------

static int32_t allocate_node(sl_bvh *bvh)
{
    const int32_t reused = bvh->first_free_node;
    if (!reused)
        return bvh->nodes.count++;
    bvh->first_free_node = bvh->nodes.items[reused].link;
    return reused;
}

static void free_node(sl_bvh *bvh, int32_t index)
{
    bvh->nodes.items[index].link = bvh->first_free_node;
    bvh->first_free_node = index;
}

static void build_node(sl_bvh *bvh, int32_t index, int32_t link, group whole)
{
    sl_bvh_node *node = &bvh->nodes.items[index];
    *node = (sl_bvh_node){.is_leaf = whole.count <= MOST_IN_NEW_LEAF, .link = link, .item_count = whole.count};
    if (node->is_leaf) {
        node->child_count = whole.count;
        for (int slot = 0; slot < whole.count; slot++)
            sl_bvh_hang_item(bvh, sl_bvh_link(index, slot), whole.items[slot]);
        return;
    }

    group groups[SL_BVH_WIDTH];
    node->child_count = split_for_children(whole, groups);
    for (int slot = 0; slot < node->child_count; slot++) {
        const int32_t child = allocate_node(bvh);
        build_node(bvh, child, sl_bvh_link(index, slot), groups[slot]);
        node->children[slot] = child;
        sl_bvh_set_child_box(node, slot, sl_bvh_node_box(&bvh->nodes.items[child]));
    }
}

// Makes the items below a node pending, and frees the nodes below it.
static void take_apart(sl_bvh *bvh, int32_t index)
{
    const sl_bvh_node *node = &bvh->nodes.items[index];
    for (int slot = 0; slot < node->child_count; slot++) {
        if (node->is_leaf) {
            bvh->pending.items[bvh->pending.count++] = sl_bvh_item_in(node, slot);
        } else {
            take_apart(bvh, node->children[slot]);
            free_node(bvh, node->children[slot]);
        }
    }
}

bool sl_bvh_rebuild(sl_bvh *bvh, int32_t index, sl_error *error)
{
    const int32_t items_below = bvh->nodes.items[index].item_count;
    const int32_t item_count = bvh->pending.count + items_below;
    const int32_t most_nodes = 2 * item_count / FEWEST_IN_LEAF; // there are fewer inner nodes than leaves
    if (!SL_RESERVE(bvh->pending, items_below, error) || !SL_RESERVE(bvh->nodes, most_nodes, error))
        return false;

    take_apart(bvh, index);
    const group whole = {.items = bvh->pending.items, .count = bvh->pending.count};
    build_node(bvh, index, bvh->nodes.items[index].link, whole);
    SL_ARRAY_FREE(bvh->pending);
    return true;
}

bool sl_bvh_build(sl_bvh *bvh, sl_error *error)
{
    if (bvh->nodes.count == 0 && !SL_PUSH(bvh->nodes, (sl_bvh_node){.is_leaf = true}, error))
        return false;
    if (!sl_bvh_rebuild(bvh, SL_BVH_ROOT, error))
        return false;
    bvh->built = true;
    return true;
}
