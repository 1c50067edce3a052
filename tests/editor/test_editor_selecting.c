// How the selection is shown, moved, resized, twisted and edited.
#include "support/hands.h"
#include "support/pictures.h"
#include "support/stack.h"

#include "editor/model/motion.h"

#define HEAD "sightline-level 1\ntile a\ntile b color=#ff0000\nstart at=0,0\n"

static void open_text(const char *text)
{
    write_text("some.level", text);
    open_editor("some.level");
}

// No flip or turn of it is like another.
static void write_uneven_picture(const char *file)
{
    sl_color pixels[] = {0xFFFF0000, 0xFF00FF00, 0, 0xFF0000FF};
    assert_true(sl_image_save((sl_image){.pixels = pixels, .width = 2, .height = 2, .stride = 2}, file, NULL));
}

static pixel_state state_at(sl_vec3 point)
{
    const sl_event at = pointer_on(SL_EVENT_MOVE, point);
    return (pixel_state)hands.editor->highlight.states[at.y * HANDS_WIDTH + at.x];
}

static void assert_seen_just_where_it_is_picked(void)
{
    int seen = 0;
    for (int at = 0; at < HANDS_WIDTH * HANDS_HEIGHT; at++) {
        const sl_hit hit =
            sl_pick(draft_scene(edited_draft()), &hands.stage.camera, at % HANDS_WIDTH, at / HANDS_WIDTH);
        const bool is_selected = selection_has(edited_selection(), draft_item(edited_draft(), hit.object));
        assert_int_equal(hands.editor->highlight.states[at] == PIXEL_SEEN, is_selected);
        if (is_selected)
            seen++;
    }
    assert_true(seen > 0);
}

TEST(the_selection_is_tinted_just_where_it_is_seen_and_faintly_where_it_is_hidden)
{
    write_uneven_picture("uneven.png");
    write_text("m.obj", "v 0 0 0\nv 3 0 0\nv 0 3 0\nf 1 2 3\n");
    open_text(HEAD "tile art image=uneven.png\n"
                   "sprite art at=6,4,-1 size=4,4\n"
                   "mesh a file=m.obj at=10,2,-1\n"
                   "fill b 7,2,0 10,2,0\n"
                   "actor coin at=2.5,4,0.5\n");
    press_keys("7 Ctrl+A");
    hands.modifiers = SL_CTRL;
    drag_between(sl_vec(7.2, 2.2, 1), sl_vec(10.8, 2.4, 1));
    hands.modifiers = SL_SHIFT;
    click_on(sl_vec(4.5, 5.5, -1));
    assert_seen_just_where_it_is_picked();
    assert_int_equal(state_at(sl_vec(7.5, 2.5, -1)), PIXEL_HIDDEN);
    assert_int_equal(state_at(sl_vec(10.5, 2.5, -1)), PIXEL_HIDDEN);
    assert_int_equal(state_at(sl_vec(4.5, 2.5, -1)), PIXEL_UNSELECTED); // the sprite's hole
    assert_int_equal(state_at(sl_vec(9.5, 2.5, 1)), PIXEL_UNSELECTED);

    hands.modifiers = 0;
    press_keys("0 Right");
    assert_seen_just_where_it_is_picked();
}

// Drags the arrow or the square that goes this way from the middle, by an offset in space.
static void drag_handle(handle_kind kind, sl_vec3 way, sl_vec3 by)
{
    const handle_set *handles = &hands.editor->desk.bench.handles;
    for (int index = 0; index < handles->count; index++) {
        const selection_handle handle = handles->items[index];
        const bool is_wanted =
            kind == HANDLE_MOVE ? way.on[handle.axis] != 0 : sl_length(sl_sub(way, handle.side)) == 0;
        if (handle.kind != kind || !is_wanted)
            continue;
        const sl_event from = pointer_on(SL_EVENT_MOVE, handle.point);
        const sl_event to = pointer_on(SL_EVENT_MOVE, sl_add(handle.point, by));
        send_event((sl_event){.kind = SL_EVENT_PRESS, .x = handle.at.x, .y = handle.at.y});
        send_event(
            (sl_event){.kind = SL_EVENT_RELEASE, .x = handle.at.x + to.x - from.x, .y = handle.at.y + to.y - from.y});
        return;
    }
    fail_msg("there is no such handle");
}

TEST(arrows_move_along_one_axis_and_squares_resize)
{
    open_text(HEAD "box a min=2,2,0 max=4,3,1\n"
                   "sprite b at=9,4,0.5 size=2,1 turn=90\n");
    press_keys("7");
    click_on(sl_vec(3, 2.5, 1));
    drag_handle(HANDLE_MOVE, sl_vec(0, 1, 0), sl_vec(3, 2, 0));
    drag_handle(HANDLE_RESIZE, sl_vec(-1, 0, 0), sl_vec(-2, 1, 0));
    assert_contains(saved_text(), "box a min=0,4,0 max=4,5,1\n");
    drag_handle(HANDLE_RESIZE, sl_vec(1, 0, 0), sl_vec(-7, 0, 0));
    press_keys("8");
    drag_handle(HANDLE_MOVE, sl_vec(0, 0, 1), sl_vec(1, 0, -2));
    drag_handle(HANDLE_RESIZE, sl_vec(0, 0, 1), sl_vec(0, 0, 3));
    assert_contains(saved_text(), "box a min=0,4,-2 max=1,5,2\n");
    assert_int_equal(steps_done(), 5);

    press_keys("7");
    click_on(sl_vec(9, 4, 0.5));
    drag_handle(HANDLE_RESIZE, sl_vec(1, 1, 0), sl_vec(-1, 2, 0));
    assert_contains(saved_text(), "sprite b at=8.5,5,0.5 size=4,2 turn=90\n");
    hands.modifiers = SL_SHIFT;
    drag_handle(HANDLE_RESIZE, sl_vec(1, 0, 0), sl_vec(0, 2, 0));
    assert_contains(saved_text(), "sprite b at=8.5,6,0.5 size=6,3 turn=90\n");
}

TEST(a_selection_whose_middle_is_out_of_sight_still_has_arrows)
{
    open_text(HEAD "box a min=0,2,0 max=400,3,1\n");
    click_on(sl_vec(3, 2.5, 1));
    drag_handle(HANDLE_MOVE, sl_vec(0, 1, 0), sl_vec(0, 2, 0));
    assert_contains(saved_text(), "box a min=0,4,0 max=400,5,1\n");
}

TEST(sprites_and_actors_are_selected_from_the_top_and_the_side)
{
    static const char *const VIEWS[] = {"8", "9"};
    for (int view = 0; view < SL_LENGTH(VIEWS); view++) {
        open_text(HEAD "sprite a at=4,3,-2.5 size=2,2\n"
                       "sprite a at=6,5,-4.5 size=1,1 pick=no\n"
                       "actor coin at=8.5,1,2.5\n");
        press_keys(VIEWS[view]);
        const sl_event coin = pointer_on(SL_EVENT_MOVE, sl_vec(8.5, 1.5, 2.5));
        assert_int_not_equal(sl_image_row(hands.stage.frame, coin.y)[coin.x] & 0xFFFFFF, 0);
        click_on(sl_vec(8.5, 1.5, 2.5));
        assert_contains(draft_text(edited_draft(), selection_only_thing(edited_selection())), "actor coin");
        drag_between(sl_vec(8.5, 1.5, 2.5), sl_vec(8.5, 1.5, 0.5));
        assert_contains(saved_text(), "actor coin at=8.5,1,0.5");

        press_keys("Escape T");
        drag_between(sl_vec(-2, -2, -6), sl_vec(11, 8, 4));
        assert_int_equal(selected_count(), 4);
    }
}

TEST(a_flat_box_has_a_badge_and_a_rectangle_takes_what_is_too_small_for_a_pixel)
{
    open_text(HEAD "box a min=3,0,0.3 max=4,5,0.3\n"
                   "box a min=7.001,0,1.001 max=7.002,1,1.002\n");
    press_keys("8");
    click_on(sl_vec(3.5, 2, 0.3));
    assert_contains(draft_text(edited_draft(), selection_only_thing(edited_selection())), "min=3,0,0.3");
    press_keys("Escape T");
    drag_between(sl_vec(6, 0, -1), sl_vec(9, 0, 3));
    assert_contains(draft_text(edited_draft(), selection_only_thing(edited_selection())), "min=7.001");
}

static bool always(void *context)
{
    (void)context;
    return true;
}

TEST(an_interrupted_rectangle_leaves_the_selection_as_it_was)
{
    open_text(HEAD "block a 2,2,0\n"
                   "fill a 5,4,0 7,4,0\n");
    click_on(sl_vec(2.5, 2.5, 1));
    hands.stage.interrupted = always;
    drag_between(sl_vec(4.5, 6, 1), sl_vec(9, 3.5, 1));
    hands.stage.interrupted = NULL;
    assert_contains(shown_message(), "interrupted");
    assert_int_equal(selected_count(), 1);
    drag_between(sl_vec(4.5, 6, 1), sl_vec(9, 3.5, 1));
    assert_int_equal(selected_count(), 3);
}

TEST(the_same_tile_takes_sprites_and_choosing_a_tile_keeps_them_to_be_repainted)
{
    open_text(HEAD "block a 2,2,0\n"
                   "sprite a at=6,4,0.5 size=1,1\n"
                   "sprite a at=8,4,0.5 size=1,1\n"
                   "actor coin at=4.5,4,0.5\n");
    click_on(sl_vec(6, 4, 0.5));
    press_keys("S");
    assert_int_equal(selected_count(), 3);
    click_widget("b");
    click_widget("Repaint with b");
    assert_int_equal(selected_count(), 3);
    assert_contains(saved_text(), "block b 2,2,0\n"
                                  "sprite b at=6,4,0.5 size=1,1\n"
                                  "sprite b at=8,4,0.5 size=1,1\n");
}

enum { SIDE = 16 };

static sl_image picture_of_square(void)
{
    const sl_camera_desc view = {.width = SIDE, .height = SIDE, .eye = {{5, 5, 9}}, .target = {{5, 5, 0}}, .ortho = 2};
    const sl_camera camera = camera_of(view);
    return draw(draft_scene(edited_draft()), &camera, NULL, NULL);
}

static void assert_twists_art(const char *key, motion_twist twist)
{
    sl_image before = picture_of_square();
    press_keys(key);
    sl_image after = picture_of_square();
    const double middle = (SIDE - 1) / 2.0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const sl_vec3 to = twist_apply(twist, sl_vec(x - middle, middle - y, 0));
            assert_int_equal(sl_image_row(after, (int)(middle - to.y))[(int)(middle + to.x)],
                             sl_image_row(before, y)[x]);
        }
    }
    sl_image_free(&before);
    sl_image_free(&after);
}

TEST(flips_and_turns_take_the_art_with_them_and_leave_no_trace_when_they_come_round)
{
    static const char LEVEL[] = "sightline-level 1\n"
                                "tile art image=uneven.png\n"
                                "tile askew image=uneven.png turn=90 mirrored=yes\n"
                                "tile moving frames=art,askew seconds=100000\n"
                                "physics art hazard\n"
                                "block art 4,4,0\n"
                                "block moving 5,4,0\n"
                                "box askew min=4,5,0 max=5,6,1\n"
                                "sprite art at=5.5,5.5,1 size=1,1\n";
    write_uneven_picture("uneven.png");
    open_text(LEVEL);
    press_keys("Ctrl+A");
    assert_twists_art("H", TWIST_FLIP_X);
    assert_contains(saved_text(), "physics art~flipped hazard\n");
    assert_twists_art("R", TWIST_CLOCKWISE);
    assert_twists_art("Shift+H", TWIST_FLIP_Y);
    assert_twists_art("Shift+R", TWIST_ANTICLOCKWISE);
    assert_reloads_equal(edited_draft(), &hands.stage.camera);
    press_keys("R R R R");
    assert_string_equal(saved_text(), LEVEL);
}

TEST(the_inspector_edits_several_things_at_once)
{
    open_text(HEAD "sprite a at=4,4,0.5 size=1,1\n"
                   "sprite a at=8,5,0.5 size=2,1\n"
                   "block a 1,5,0\n"
                   "block b 2,5,0\n");
    drag_between(sl_vec(0.5, 7, 1), sl_vec(10, 3, 1));
    click_widget("at");
    assert_string_equal(dialog_text(shown_dialog()), "*,*,0.5");
    type_line("*, 6, -1");
    click_widget("facing");
    click_widget("up");
    assert_contains(saved_text(), "sprite a at=4,6,-1 size=1,1 facing=up\n"
                                  "sprite a at=8,6,-1 size=2,1 facing=up\n");
    click_widget("opacity");
    assert_contains(shown_dialog()->question.message, "every use");
    type_line("0.5");
    assert_contains(saved_text(), "tile a opacity=0.5\ntile b color=#ff0000 opacity=0.5\n");
    assert_int_equal(steps_done(), 3);
}

TEST(a_click_whose_pick_is_interrupted_builds_nothing)
{
    open_text(with_stack(HEAD "tile stack opacity=0.1\n", 3000, "at=3,3,2 scale=0.1"));
    press_keys("B");
    hands.stage.interrupted = always;
    click_on(sl_vec(3, 3, 2));
    assert_contains(shown_message(), "Not done");
    assert_int_equal(block_count(), 0);
    click_on(sl_vec(6, 3, 2));
    hands.stage.interrupted = NULL;
    assert_int_equal(block_count(), 1);
}

RUN_TESTS(T(the_selection_is_tinted_just_where_it_is_seen_and_faintly_where_it_is_hidden),
          T(arrows_move_along_one_axis_and_squares_resize),
          T(a_selection_whose_middle_is_out_of_sight_still_has_arrows),
          T(sprites_and_actors_are_selected_from_the_top_and_the_side),
          T(a_flat_box_has_a_badge_and_a_rectangle_takes_what_is_too_small_for_a_pixel),
          T(an_interrupted_rectangle_leaves_the_selection_as_it_was),
          T(the_same_tile_takes_sprites_and_choosing_a_tile_keeps_them_to_be_repainted),
          T(flips_and_turns_take_the_art_with_them_and_leave_no_trace_when_they_come_round),
          T(the_inspector_edits_several_things_at_once), T(a_click_whose_pick_is_interrupted_builds_nothing))
