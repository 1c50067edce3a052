// Edits the BVH. An item is added, moved or removed in its leaf, and the boxes above it are refitted. Each edit wears
// the nodes that it passes, and the highest that is worn out is rebuilt.
#include "scene/bvh.h"

#include "scene/bvh_build.h"

// More than a float's rounding, as a share of the number.
static const double FLOAT_MARGIN = 1e-7;

// A move is short if the squares of the distances that the box's two corners go add up to less than this.
static const double SHORT_MOVE = 2;

// Moves that grow a box by half wear the tree about as much as adding its children did.
static const double WEAR_PER_GROWTH = 2 * SL_BVH_WIDTH;

// Boxes --------------------------------------------------------------------------------------------------------------

sl_box sl_bvh_child_box(const sl_bvh_node *node, int slot)
{
    sl_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min.on[axis] = (double)node->bounds[SL_BVH_MIN][axis][slot];
        box.max.on[axis] = (double)node->bounds[SL_BVH_MAX][axis][slot];
    }
    return box;
}

sl_box sl_bvh_node_box(const sl_bvh_node *node)
{
    sl_box whole = SL_EMPTY_BOX;
    for (int slot = 0; slot < node->child_count; slot++)
        whole = sl_box_join(whole, sl_bvh_child_box(node, slot));
    return whole;
}

static sl_box box_at(const sl_bvh *bvh, int32_t link)
{
    return sl_bvh_child_box(&bvh->nodes.items[sl_bvh_link_parent(link)], sl_bvh_link_slot(link));
}

static void set_box_at(sl_bvh *bvh, int32_t link, sl_box box)
{
    sl_bvh_set_child_box(&bvh->nodes.items[sl_bvh_link_parent(link)], sl_bvh_link_slot(link), box);
}

// The box will be kept in floats, and must still hold all that it did.
static sl_box with_float_margin(sl_box box)
{
    for (int axis = 0; axis < 3; axis++) {
        box.min.on[axis] -= fabs(box.min.on[axis]) * FLOAT_MARGIN;
        box.max.on[axis] += fabs(box.max.on[axis]) * FLOAT_MARGIN;
    }
    return box;
}

// Half the surface area of the box once it is a cell larger. That is in proportion to the chance that a beam about a
// cell wide meets it.
static double padded_area(sl_box box)
{
    const sl_vec3 size = sl_add(sl_sub(box.max, box.min), sl_vec(1, 1, 1));
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static bool is_short_move(sl_box from, sl_box to)
{
    const sl_vec3 min_step = sl_sub(from.min, to.min);
    const sl_vec3 max_step = sl_sub(from.max, to.max);
    return sl_dot(min_step, min_step) + sl_dot(max_step, max_step) < SHORT_MOVE;
}

static bool is_same_box(const sl_box *a, const sl_box *b)
{
    return memcmp(a, b, sizeof *a) == 0; // NOLINT: equal bits are what is meant
}

// Refitting, from a leaf up to the root. Only a removal shrinks the boxes. --------------------------------------------

static bool is_worn_out(const sl_bvh_node *node)
{
    return node->wear > 0.5F * (float)node->item_count + SL_BVH_WIDTH;
}

// Returns the highest node that is now worn out, or SL_ABSENT.
static int32_t refit_after_adding(sl_bvh *bvh, int32_t index, sl_box box)
{
    int32_t worn_out = SL_ABSENT;
    for (;;) {
        sl_bvh_node *node = &bvh->nodes.items[index];
        node->item_count++;
        node->wear += 1;
        if (is_worn_out(node))
            worn_out = index;
        if (index == SL_BVH_ROOT)
            return worn_out;
        set_box_at(bvh, node->link, sl_box_join(box_at(bvh, node->link), box));
        index = sl_bvh_link_parent(node->link);
    }
}

// The same for a move within a leaf, which can stop at the first box that holds the item already.
static int32_t refit_after_moving(sl_bvh *bvh, int32_t index, sl_box box)
{
    int32_t worn_out = SL_ABSENT;
    double wear = 0;
    for (;;) {
        sl_bvh_node *node = &bvh->nodes.items[index];
        node->wear += (float)wear;
        if (is_worn_out(node))
            worn_out = index;
        if (index == SL_BVH_ROOT)
            return worn_out;
        const sl_box before = box_at(bvh, node->link);
        const sl_box after = sl_box_join(before, box);
        if (is_same_box(&before, &after))
            return worn_out;
        set_box_at(bvh, node->link, after);
        wear += WEAR_PER_GROWTH * (padded_area(after) / padded_area(before) - 1);
        index = sl_bvh_link_parent(node->link);
    }
}

static void refit_after_removing(sl_bvh *bvh, int32_t index)
{
    for (;;) {
        sl_bvh_node *node = &bvh->nodes.items[index];
        node->item_count--;
        node->wear += 1;
        if (index == SL_BVH_ROOT)
            return;
        set_box_at(bvh, node->link, sl_bvh_node_box(node));
        index = sl_bvh_link_parent(node->link);
    }
}

// If memory runs out the subtree stays worn, which is slower but still right.
static void rebuild_if_any(sl_bvh *bvh, int32_t worn_out)
{
    if (worn_out != SL_ABSENT)
        sl_bvh_rebuild(bvh, worn_out, NULL);
}

// Removing. The last of the leaf's items, or of the pending ones, fills the gap. --------------------------------------

static void remove_from_leaf(sl_bvh *bvh, int32_t link)
{
    const int32_t index = sl_bvh_link_parent(link);
    sl_bvh_node *leaf = &bvh->nodes.items[index];
    leaf->child_count--;
    sl_bvh_hang_item(bvh, link, sl_bvh_item_in(leaf, leaf->child_count));
    refit_after_removing(bvh, index);
}

static void remove_from_pending(sl_bvh *bvh, int32_t position)
{
    bvh->pending.count--;
    const sl_bvh_child last = bvh->pending.items[bvh->pending.count];
    bvh->pending.items[position] = last;
    bvh->item_links.items[last.id] = position;
}

void sl_bvh_remove(sl_bvh *bvh, int32_t item)
{
    if (item >= bvh->item_links.count || bvh->item_links.items[item] == SL_ABSENT)
        return;
    if (bvh->built)
        remove_from_leaf(bvh, bvh->item_links.items[item]);
    else
        remove_from_pending(bvh, bvh->item_links.items[item]);
    bvh->item_links.items[item] = SL_ABSENT;
}

// Adding and moving --------------------------------------------------------------------------------------------------

// The child that would grow least by taking the box. A little of each child's own area is left in its cost, so that of
// those that would not grow at all the smallest is chosen.
static int32_t best_child(const sl_bvh_node *node, sl_box box)
{
    int32_t best = node->children[0];
    double least_cost = HUGE_VAL;
    for (int slot = 0; slot < node->child_count; slot++) {
        const sl_box child = sl_bvh_child_box(node, slot);
        const double cost = padded_area(sl_box_join(child, box)) - padded_area(child) * (63.0 / 64);
        if (cost < least_cost) {
            least_cost = cost;
            best = node->children[slot];
        }
    }
    return best;
}

// Goes down from the root. Rebuilding a full leaf splits it, and the descent goes on. SL_ABSENT on failure.
static int32_t find_leaf_with_room(sl_bvh *bvh, sl_box box, sl_error *error)
{
    int32_t index = SL_BVH_ROOT;
    for (;;) {
        const sl_bvh_node *node = &bvh->nodes.items[index];
        if (!node->is_leaf)
            index = best_child(node, box);
        else if (node->child_count < SL_BVH_WIDTH)
            return index;
        else if (!sl_bvh_rebuild(bvh, index, error))
            return SL_ABSENT;
    }
}

// The item leaves its old leaf only once a new one is found, so that a failure changes nothing.
static bool insert(sl_bvh *bvh, sl_bvh_child item, sl_error *error)
{
    const int32_t leaf = find_leaf_with_room(bvh, item.box, error);
    if (leaf == SL_ABSENT)
        return false;
    sl_bvh_remove(bvh, item.id);
    const int slot = bvh->nodes.items[leaf].child_count++;
    sl_bvh_hang_item(bvh, sl_bvh_link(leaf, slot), item);
    rebuild_if_any(bvh, refit_after_adding(bvh, leaf, item.box));
    return true;
}

static void move_within_leaf(sl_bvh *bvh, int32_t link, sl_box box)
{
    set_box_at(bvh, link, box);
    rebuild_if_any(bvh, refit_after_moving(bvh, sl_bvh_link_parent(link), box));
}

static bool add_to_pending(sl_bvh *bvh, sl_bvh_child item, sl_error *error)
{
    sl_bvh_remove(bvh, item.id);
    if (!SL_PUSH(bvh->pending, item, error))
        return false;
    bvh->item_links.items[item.id] = bvh->pending.count - 1;
    return true;
}

static bool make_room_for_link(sl_bvh *bvh, int32_t item, sl_error *error)
{
    while (bvh->item_links.count <= item)
        if (!SL_PUSH(bvh->item_links, SL_ABSENT, error))
            return false;
    return true;
}

bool sl_bvh_set(sl_bvh *bvh, int32_t item, sl_box box, sl_error *error)
{
    if (!make_room_for_link(bvh, item, error))
        return false;
    const sl_bvh_child child = {.box = with_float_margin(box), .id = item};
    if (!bvh->built)
        return add_to_pending(bvh, child, error);

    // Most moves are short, and leave the item in its leaf. Padding its box, to save refitting, gains nothing.
    const int32_t link = bvh->item_links.items[item];
    if (link != SL_ABSENT && is_short_move(box_at(bvh, link), child.box)) {
        move_within_leaf(bvh, link, child.box);
        return true;
    }
    return insert(bvh, child, error);
}

void sl_bvh_defer(sl_bvh *bvh)
{
    if (bvh->built && sl_bvh_root(bvh)->item_count == 0)
        bvh->built = false;
}

void sl_bvh_free(sl_bvh *bvh)
{
    free(bvh->nodes.items);
    free(bvh->pending.items);
    free(bvh->item_links.items);
    *bvh = (sl_bvh){0};
}
