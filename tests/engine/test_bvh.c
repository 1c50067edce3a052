// The bounding volume hierarchy, on its own.
#include "support/support.h"

#include "scene/bvh.h"

static void assert_within(sl_box inner, sl_box outer)
{
    for (int axis = 0; axis < 3; axis++) {
        assert_true(inner.min.on[axis] >= outer.min.on[axis]);
        assert_true(inner.max.on[axis] <= outer.max.on[axis]);
    }
}

// Checks that all below a node is within the box around it, and returns how many items are there.
static int check_node(const sl_bvh *bvh, const sl_bvh_node *node, sl_box around, const sl_box *item_boxes)
{
    int items = 0;
    for (int slot = 0; slot < node->child_count; slot++) {
        const int32_t child = node->children[slot];
        if (node->is_leaf) {
            assert_within(item_boxes[child], around);
            items++;
        } else {
            const sl_box box = sl_bvh_child_box(node, slot);
            assert_within(box, around);
            items += check_node(bvh, &bvh->nodes.items[child], box, item_boxes);
        }
    }
    assert_int_equal(node->item_count, items);
    return items;
}

enum { ITEMS = 3000 };

static int count_present(const bool present[ITEMS])
{
    int count = 0;
    for (int item = 0; item < ITEMS; item++)
        if (present[item])
            count++;
    return count;
}

// Short moves and leaps take turns. They are far from the origin, where floats are coarse.
static sl_box next_box(sl_box box, int item, int step)
{
    sl_vec3 corner = sl_add(box.min, sl_vec(0.1, 0, 0));
    if (step % 2 == 0)
        corner = random_point(sl_vec(3e4, 0, 0), sl_vec(30099, 99, item % 2));
    return (sl_box){.min = corner, .max = sl_add(corner, sl_vec(1, 1, 0))};
}

TEST(the_tree_keeps_every_item_within_its_bounds_through_moves_and_removals)
{
    static sl_box boxes[ITEMS];
    static bool present[ITEMS];
    sl_bvh bvh = {0};
    for (int step = 0; step < 90000; step++) {
        const int item = random_below(ITEMS);
        const bool is_emptying = step >= 30000 && step < 60000;
        present[item] = !is_emptying && random_below(4) > 0;
        boxes[item] = next_box(boxes[item], item, step);
        if (present[item])
            assert_true(sl_bvh_set(&bvh, item, boxes[item], NULL));
        else
            sl_bvh_remove(&bvh, item);

        if (step == 5000) // until then it only lists them
            assert_true(sl_bvh_build(&bvh, NULL));
        if (step % 1000 == 0 && bvh.built) {
            const sl_bvh_node *root = sl_bvh_root(&bvh);
            assert_int_equal(check_node(&bvh, root, sl_bvh_node_box(root), boxes), count_present(present));
        }
    }
    assert_true(bvh.nodes.count < ITEMS);
    sl_bvh_free(&bvh);
}

static int depth_from(const sl_bvh *bvh, const sl_bvh_node *node)
{
    if (node->is_leaf)
        return 1;
    int deepest = 0;
    for (int slot = 0; slot < node->child_count; slot++)
        deepest = sl_max(deepest, depth_from(bvh, &bvh->nodes.items[node->children[slot]]));
    return deepest + 1;
}

static void assert_stays_shallow(double (*x_of)(int item))
{
    enum { MANY = 20000 };
    sl_bvh bvh = {0};
    assert_true(sl_bvh_build(&bvh, NULL));
    for (int item = 0; item < MANY; item++) {
        const sl_box box = {.min = sl_vec(x_of(item), 0, 0), .max = sl_vec(x_of(item), 1, 1)};
        assert_true(sl_bvh_set(&bvh, item, box, NULL));
        if (item % 500 == 0) // a child has at most about 3/4 of the items
            assert_in_range(depth_from(&bvh, sl_bvh_root(&bvh)), 1, 25);
    }
    assert_in_range(bvh.nodes.count, MANY / SL_BVH_WIDTH, MANY / 4);
    sl_bvh_free(&bvh);
}

static double in_a_row(int item)
{
    return item;
}

static double all_in_one_place(int item)
{
    (void)item;
    return 7;
}

static double ever_closer_together(int item)
{
    return pow(0.999, item) * 3e4;
}

static double at_either_end_in_turn(int item)
{
    return item % 2 ? item : -item;
}

TEST(the_tree_stays_shallow_whatever_the_order_of_its_items)
{
    assert_stays_shallow(in_a_row);
    assert_stays_shallow(all_in_one_place);
    assert_stays_shallow(ever_closer_together);
    assert_stays_shallow(at_either_end_in_turn);
}

RUN_TESTS(T(the_tree_keeps_every_item_within_its_bounds_through_moves_and_removals),
          T(the_tree_stays_shallow_whatever_the_order_of_its_items))
