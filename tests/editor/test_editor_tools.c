// What each of the editor's smaller tools and gestures does.
#include "support/hands.h"

static void open_wall(void)
{
    write_text("wall.level",
               "sightline-level 1\ntile a\ntile b color=#ff0000\nstart at=0,0\nfill a 4,2,0 6,4,0\nblock b 8,2,0\n"
               "block b 5,3,-1 pick=no\nbox a min=1,4,0 max=2,5,1\n");
    open_editor("wall.level");
    press_keys("7");
}

static const char *tile_at(int x, int y, int z)
{
    const sl_scene *scene = hands.e->draft->view.scene;
    return sl_scene_tile_name(scene, sl_scene_block(scene, (sl_cell){.on = {x, y, z}}));
}

static bool is_selected(int x, int y, int z)
{
    return selection_has(&hands.e->selection, (item){true, {.on = {x, y, z}}});
}

TEST(shift_adds_and_alt_goes_behind_even_to_what_is_unpickable)
{
    open_wall();
    click_on(sl_vec(4.5, 2.5, 1));
    hands.modifiers = SL_SHIFT;
    click_on(sl_vec(8.5, 2.5, 1));
    assert_true(is_selected(4, 2, 0) && is_selected(8, 2, 0));
    hands.modifiers = 0;
    click_on(sl_vec(5.2, 3.2, 1));
    hands.modifiers = SL_ALT;
    click_on(sl_vec(5.8, 3.8, 1));
    assert_true(is_selected(5, 3, -1) && selection_size(&hands.e->selection) == 1);
}

TEST(the_eyedropper_takes_a_tile_that_paints_and_builds_a_line)
{
    open_wall();
    const int before = block_count();
    press_keys("I");
    click_on(sl_vec(8.5, 2.5, 1));
    press_keys("P");
    drag_between(sl_vec(4.5, 4.5, 1), sl_vec(7.5, 4.5, 1));
    assert_int_equal(block_count(), before);
    assert_string_equal(tile_at(5, 4, 0), tile_at(8, 2, 0));
    assert_string_not_equal(tile_at(5, 3, 0), tile_at(8, 2, 0));
    press_keys("B 2");
    drag_between(sl_vec(7.5, 3.5, 1), sl_vec(10.5, 6.5, 1));
    for (int step = 0; step < 4; step++)
        assert_string_equal(tile_at(7 + step, 3 + step, 0), tile_at(8, 2, 0));
    assert_int_equal(block_count(), before + 4);
}

TEST(cut_paste_and_duplicate)
{
    open_wall();
    const int before = block_count();
    click_on(sl_vec(8.5, 2.5, 1));
    press_keys("Ctrl+X");
    assert_false(block_at(8, 2, 0));
    send_event(pointer_on(SL_EVENT_MOVE, sl_vec(9.5, 5.5, 1)));
    press_keys("Ctrl+V");
    assert_true(block_at(9, 5, 0));
    press_keys("Ctrl+D");
    assert_true(block_at(9, 5, 0) && !is_selected(9, 5, 0));
    assert_int_equal(block_count(), before + 1);
}

TEST(a_drag_snaps_and_can_be_locked_to_an_axis)
{
    open_wall();
    click_on(sl_vec(1.5, 4.5, 1));
    send_event(pointer_on(SL_EVENT_PRESS, sl_vec(1.5, 4.5, 1)));
    send_event(pointer_on(SL_EVENT_MOVE, sl_vec(2.5, 5.5, 1)));
    press_keys("Y");
    send_event(pointer_on(SL_EVENT_RELEASE, sl_vec(3.6, 5.4, 1)));
    assert_contains(saved_text(), "box a min=1,5,0 max=2,6,1");
    press_keys("G");
    drag_between(sl_vec(1.5, 5.5, 1), sl_vec(2.05, 5.5, 1));
    assert_contains(saved_text(), "box a min=1.5,5,0 max=2.5,6,1");
}

TEST(space_pans_f_frames_and_9_looks_from_the_side)
{
    open_wall();
    const sl_event grabbed = pointer_on(SL_EVENT_PRESS, sl_vec(5, 3, 1));
    hands.stage.held[sl_key_named("Space")] = true;
    press_keys("Space");
    send_event(grabbed);
    send_event((sl_event){SL_EVENT_MOVE, .x = grabbed.x - 40, .y = grabbed.y + 25});
    send_event((sl_event){SL_EVENT_RELEASE, .x = grabbed.x - 40, .y = grabbed.y + 25});
    hands.stage.held[sl_key_named("Space")] = false;
    send_event((sl_event){SL_EVENT_KEY_UP, .key = sl_key_named("Space")});
    assert_near(pointer_on(SL_EVENT_MOVE, sl_vec(5, 3, 1)).x, grabbed.x - 40, 1);
    assert_near(pointer_on(SL_EVENT_MOVE, sl_vec(5, 3, 1)).y, grabbed.y + 25, 1);

    click_on(sl_vec(8.5, 2.5, 1));
    press_keys("F 9");
    assert_near(sl_length(sl_sub(hands.e->view.target, sl_vec(8.5, 2.5, 0.5))), 0, 1e-9);
    assert_true(hands.stage.camera.frustum.orthographic && fabs(hands.stage.camera.back.x) == 1);
}

RUN_TESTS(T(shift_adds_and_alt_goes_behind_even_to_what_is_unpickable),
          T(the_eyedropper_takes_a_tile_that_paints_and_builds_a_line), T(cut_paste_and_duplicate),
          T(a_drag_snaps_and_can_be_locked_to_an_axis), T(space_pans_f_frames_and_9_looks_from_the_side))
