// Picks that are hard work keep to their allowance, and give way when they are asked to.
#include "support/pictures.h"
#include "support/stack.h"

#include "pick/allowance.h"

enum { SIDE = 16, MIDDLE = 8 };

static sl_scene *load_stack(int thousands)
{
    return load_text(with_stack("sightline-level 1\ntile stack\n", thousands, ""));
}

static sl_camera camera_on_stack(void)
{
    return camera_of((sl_camera_desc){.width = SIDE, .height = SIDE, .eye.z = 3});
}

static bool count_and_stop(void *calls)
{
    ++*(int *)calls;
    return true;
}

TEST(a_pick_is_exact_with_just_enough_work_and_finds_nothing_with_less)
{
    sl_scene *scene = load_stack(20);
    const sl_camera camera = camera_on_stack();
    sl_allowance ample = {0};
    sl_pick_within(&ample, scene, &camera, MIDDLE, MIDDLE);

    sl_allowance enough = {.most_work = ample.work};
    const sl_hit hit = sl_pick_within(&enough, scene, &camera, MIDDLE, MIDDLE);
    assert_false(enough.has_run_out);
    assert_int_equal(hit.object.index, 19);
    assert_int_equal(hit.triangle, 999);

    sl_allowance too_little = {.most_work = ample.work - 1};
    assert_int_equal(sl_pick_within(&too_little, scene, &camera, MIDDLE, MIDDLE).object.kind, SL_NOTHING);
    assert_true(too_little.has_run_out);
    sl_scene_destroy(scene);
}

TEST(picks_that_share_an_allowance_stop_soon_after_it_has_run_out)
{
    enum { MOST_WORK = 1 << 20 };
    sl_scene *scene = load_stack(200);
    const sl_camera camera = camera_on_stack();
    sl_candidate faces[4];
    sl_allowance for_points = {.most_work = MOST_WORK};
    sl_allowance for_lists = {.most_work = MOST_WORK};
    for (int pick = 0; pick < 100; pick++) {
        assert_int_equal(sl_pick_within(&for_points, scene, &camera, MIDDLE, MIDDLE).object.kind, SL_NOTHING);
        assert_int_equal(sl_pick_all_within(&for_lists, scene, &camera, MIDDLE, MIDDLE, faces, 4), 0);
    }
    assert_in_range(for_points.work, MOST_WORK, 2 * MOST_WORK);
    assert_in_range(for_lists.work, MOST_WORK, 2 * MOST_WORK);
    assert_int_equal(sl_pick_all(scene, &camera, MIDDLE, MIDDLE, faces, 4), 4);
    sl_scene_destroy(scene);
}

TEST(only_a_slow_pick_is_interrupted)
{
    sl_scene *quick = load_stack(1);
    sl_scene *slow = load_stack(3000);
    const sl_camera camera = camera_on_stack();
    int calls = 0;
    const sl_allowance impatient = {.interrupted = count_and_stop, .interrupted_context = &calls};

    sl_allowance allowance = impatient;
    assert_int_equal(sl_pick_within(&allowance, quick, &camera, MIDDLE, MIDDLE).object.kind, SL_MESH);
    assert_int_equal(calls, 0);
    assert_int_equal(sl_pick_within(&allowance, slow, &camera, MIDDLE, MIDDLE).object.kind, SL_NOTHING);
    assert_int_equal(calls, 1);
    assert_true(allowance.has_run_out);

    allowance = impatient;
    sl_candidate face;
    assert_int_equal(sl_pick_all_within(&allowance, slow, &camera, MIDDLE, MIDDLE, &face, 1), 0);
    assert_int_equal(calls, 2);

    allowance = impatient;
    sl_renderer *renderer = sl_renderer_create(&(sl_renderer_desc){.threads = 1}, NULL);
    const sl_rect all = {.width = SIDE, .height = SIDE};
    sl_object *objects;
    assert_int_equal(sl_pick_rect_within(&allowance, renderer, slow, &camera, all, SL_REACH_VISIBLE, &objects), -1);
    assert_true(allowance.has_run_out);
    sl_renderer_destroy(renderer);
    sl_scene_destroy(quick);
    sl_scene_destroy(slow);
}

RUN_TESTS(T(a_pick_is_exact_with_just_enough_work_and_finds_nothing_with_less),
          T(picks_that_share_an_allowance_stop_soon_after_it_has_run_out), T(only_a_slow_pick_is_interrupted))
