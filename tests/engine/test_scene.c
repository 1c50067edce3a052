#include "support/jumble.h"

#include "scene/scene.h"

enum { SIDE = 20, LOW = -9 };

static sl_cell random_cell(void)
{
    sl_cell cell;
    for (int axis = 0; axis < 3; axis++)
        cell.on[axis] = LOW + random_below(SIDE);
    return cell;
}

static sl_cell cell_number(int at)
{
    return (sl_cell){.x = LOW + at % SIDE, .y = LOW + at / SIDE % SIDE, .z = LOW + at / SIDE / SIDE};
}

static bool is_between(sl_cell cell, sl_cell a, sl_cell b)
{
    for (int axis = 0; axis < 3; axis++)
        if (cell.on[axis] < sl_min(a.on[axis], b.on[axis]) || cell.on[axis] > sl_max(a.on[axis], b.on[axis]))
            return false;
    return true;
}

static void assert_faces_exposed_unless_covered(const sl_scene *scene, sl_tile opaque)
{
    for (int index = 0; index < scene->grid.chunks.count; index++)
        for (int at = 0; at < SL_CHUNK_CELLS * SL_SIDE_COUNT; at++) {
            const sl_chunk *chunk = &scene->grid.chunks.items[index];
            const int side = at % SL_SIDE_COUNT, number = at / SL_SIDE_COUNT;
            sl_cell beside = sl_chunk_cell(chunk, number);
            beside.on[side / 2] += side % 2 ? -1 : 1;
            assert_int_equal(chunk->exposed[number / 64][side] >> number % 64 & 1,
                             chunk->tiles[number] && sl_scene_block(scene, beside) != opaque);
        }
}

TEST(the_grid_agrees_with_a_plain_array_after_any_edits)
{
    static sl_tile plain[SIDE * SIDE * SIDE];
    sl_scene *scene = load_text("sightline-level 1\ntile stone\ntile glass opacity=0.5\n");
    for (int edit = 0; edit < 60; edit++) {
        const sl_cell from = random_cell(), to = edit % 3 ? from : random_cell();
        const sl_tile tile = random_below(3);
        assert_true(sl_scene_fill(scene, from, to, tile, NULL));
        int count = 0;
        for (int at = 0; at < COUNT(plain); at++) {
            plain[at] = is_between(cell_number(at), from, to) ? tile : plain[at];
            count += plain[at] != 0;
            assert_int_equal(sl_scene_block(scene, cell_number(at)), plain[at]);
        }
        assert_int_equal(sl_scene_count(scene).blocks, count);
        assert_faces_exposed_unless_covered(scene, 1);
    }
    sl_scene_destroy(scene);
}

TEST(an_edit_rebuilds_only_the_chunks_that_it_touches)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\nfill a 0,0,0 63,63,63\n");
    static const struct {
        sl_cell cell;
        int chunks;
    } edits[] = {{{.on = {20, 20, 20}}, 1}, {{.on = {23, 20, 20}}, 2}, {{.on = {24, 31, 16}}, 4}};
    for (int at = 0; at < COUNT(edits); at++) {
        int stale = 0;
        assert_true(sl_scene_write_blocks(scene, edits[at].cell, edits[at].cell, 0, false, NULL));
        for (int index = scene->grid.first_stale; index; index = scene->grid.chunks.items[index].next_stale)
            stale++;
        assert_int_equal(stale, edits[at].chunks);
        assert_true(sl_scene_refresh(scene, NULL));
    }
    sl_scene_destroy(scene);
}

TEST(a_refused_edit_changes_nothing)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\nblock a 0,0,0\nbox a min=0,0,0 max=1,1,1\n");
    assert_false(sl_scene_fill(scene, (sl_cell){0}, (sl_cell){.x = 32768}, 0, NULL));
    assert_false(sl_scene_fill(scene, (sl_cell){0}, (sl_cell){.on = {999, 999, 999}}, 1, NULL));
    assert_false(sl_scene_fill(scene, (sl_cell){0}, (sl_cell){0}, 2, NULL));
    assert_false(sl_scene_set_box(scene, 0, (sl_solid){1, {sl_vec(NAN, 0, 0), sl_vec(1, 1, 1)}}, NULL));
    assert_false(sl_scene_set_sprite(scene, 0, (sl_sprite){1, .width = 1}, NULL));
    assert_false(sl_scene_set_mesh(scene, 0, (sl_mesh){1, .shape = 1}, NULL));
    assert_int_equal(sl_scene_block(scene, (sl_cell){0}), 1);
    assert_near(sl_scene_box(scene, 0).box.min.x, 0, 0);
    assert_int_equal(sl_scene_count(scene).sprites + sl_scene_count(scene).meshes, 0);
    sl_scene_destroy(scene);
}

TEST(writes_that_jump_between_many_chunks_count_as_much_more_work)
{
    int64_t steps[2];
    for (int jumping = 0; jumping < 2; jumping++) {
        sl_scene *scene = load_text("sightline-level 1\ntile a\nfill a 0,0,0 1023,0,1023\n");
        scene->steps = 1000000000;
        for (int at = 0; at < 100000; at++) {
            const int side = jumping ? 128 : 2;
            const sl_cell cell = {.x = 8 * random_below(side), .z = 8 * random_below(side)};
            assert_true(sl_scene_write_blocks(scene, cell, cell, 1, false, NULL));
        }
        steps[jumping] = scene->steps - 1000000000;
        sl_scene_destroy(scene);
    }
    assert_true(steps[1] > 10 * steps[0]);
}

TEST(the_work_of_past_edits_does_not_stop_a_shape_from_loading)
{
    sl_scene *scene = sl_scene_create(NULL);
    scene->steps = INT64_MAX / 2;
    write_text("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_int_equal(sl_scene_load_shape(scene, "a.obj", false, NULL), 1);
    sl_scene_destroy(scene);
}

// Returns the items under the node.
static int check_node(const sl_bvh *tree, int32_t index, sl_box around, const sl_box *boxes)
{
    const sl_bvh_node *node = &tree->nodes.items[index];
    int items = 0;
    for (int slot = 0; slot < node->child_count; slot++) {
        const sl_box box = !node->is_leaf ? sl_bvh_child_box(node, slot) : boxes[node->children[slot]];
        for (int axis = 0; axis < 3; axis++)
            assert_true(box.min.on[axis] >= around.min.on[axis] && box.max.on[axis] <= around.max.on[axis]);
        items += !node->is_leaf ? check_node(tree, node->children[slot], box, boxes) : 1;
    }
    assert_int_equal(node->item_count, items);
    return items;
}

TEST(the_tree_keeps_every_item_within_its_bounds_through_moves_and_removals)
{
    static sl_box boxes[3000];
    static bool present[3000];
    sl_bvh tree = {0};
    for (int step = 0, count = 0; step < 90000; step++) {
        const int item = random_below(COUNT(boxes));
        const bool keep = step / 30000 == 1 ? false : random_below(4) > 0;
        const sl_vec3 at = step % 2 ? sl_add(boxes[item].min, sl_vec(0.1, 0, 0))
                                    : random_point(sl_vec(3e4, 0, 0), sl_vec(30099, 99, item % 2));
        boxes[item] = (sl_box){at, sl_add(at, sl_vec(1, 1, 0))};
        if (keep)
            assert_true(sl_bvh_set(&tree, item, boxes[item], NULL));
        else
            sl_bvh_remove(&tree, item);
        count += keep - present[item];
        present[item] = keep;
        if (step == 5000) // until then it only lists them
            assert_true(sl_bvh_build(&tree, NULL));
        if (step % 1000 == 0 && tree.built)
            assert_int_equal(check_node(&tree, 0, sl_bvh_node_box(tree.nodes.items), boxes), count);
    }
    assert_true(tree.nodes.count < COUNT(boxes));
    sl_bvh_free(&tree);
}

static int depth_below(const sl_bvh *tree, int32_t index)
{
    const sl_bvh_node *node = &tree->nodes.items[index];
    int deepest = 0;
    for (int slot = 0; slot < node->child_count && !node->is_leaf; slot++)
        deepest = sl_max(deepest, depth_below(tree, node->children[slot]));
    return deepest + 1;
}

TEST(the_tree_stays_shallow_whatever_the_order_of_its_items)
{
    for (int order = 0; order < 4; order++) {
        sl_bvh tree = {0};
        assert_true(sl_bvh_build(&tree, NULL));
        for (int item = 0; item < 20000; item++) {
            const double x[] = {item, 7, pow(0.999, item) * 3e4, item % 2 ? item : -item};
            assert_true(sl_bvh_set(&tree, item, (sl_box){sl_vec(x[order], 0, 0), sl_vec(x[order], 1, 1)}, NULL));
            if (item % 500 == 0)
                assert_in_range(depth_below(&tree, 0), 1, 25); // a child has at most about 3/4 of the items
        }
        assert_in_range(tree.nodes.count, 20000 / SL_BVH_WIDTH, 20000 / 4);
        sl_bvh_free(&tree);
    }
}

TEST(a_sweep_never_tunnels_or_sticks_at_any_speed)
{
    for (int seed = 0; seed < 4; seed++) {
        jumble *j = jumble_create(seed, 0);
        for (sl_tile tile = 1; tile <= JUMBLE_TILES; tile++)
            sl_scene_set_tags(j->scene, tile, 1);
        for (int trial = 0; trial < 3000; trial++) {
            const sl_vec3 corner = sl_vec(j->origin.x, j->origin.y, j->origin.z),
                          at = random_point(corner, sl_add(corner, sl_vec(13, 13, 13)));
            sl_box mover = {at, sl_add(at, sl_vec(0.7, 1.4, 0.5))}, path = mover;
            const sl_axis axis = (sl_axis)(trial % 3);
            const double wanted = random_between(-30, 30), allowed = sl_scene_sweep(j->scene, mover, axis, wanted, 1);
            assert_near(sl_scene_sweep(j->scene, mover, axis, wanted, 2), wanted, 0);
            if (sl_scene_overlaps(j->scene, mover, 1))
                continue;
            (wanted > 0 ? path.max.on : path.min.on)[axis] += allowed;
            assert_false(sl_scene_overlaps(j->scene, path, 1));
            (wanted > 0 ? path.max.on : path.min.on)[axis] += copysign(1e-4, wanted);
            assert_true(allowed == wanted || sl_scene_overlaps(j->scene, path, 1));
            mover.min.on[axis] += allowed;
            mover.max.on[axis] += allowed;
            assert_near(sl_scene_sweep(j->scene, mover, axis, -allowed, 1), -allowed, 1e-9);
        }
        jumble_destroy(j);
    }
}

RUN_TESTS(T(the_grid_agrees_with_a_plain_array_after_any_edits), T(an_edit_rebuilds_only_the_chunks_that_it_touches),
          T(a_refused_edit_changes_nothing), T(writes_that_jump_between_many_chunks_count_as_much_more_work),
          T(the_work_of_past_edits_does_not_stop_a_shape_from_loading),
          T(the_tree_keeps_every_item_within_its_bounds_through_moves_and_removals),
          T(the_tree_stays_shallow_whatever_the_order_of_its_items), T(a_sweep_never_tunnels_or_sticks_at_any_speed))
