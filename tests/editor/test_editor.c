// The editor driven by events, with no window.
#include "support/hands.h"

#include <sys/stat.h>
#include <unistd.h>

// Every kind of statement, spelt as people do.
static const char RICH[] =
    "\xEF\xBB\xBF# above\r\nsightline-level 1\r\nSky #6FA0D8 zenith=#102040  # air\r\nsun 1,2,3\r\n"
    "occlusion 0.4\r\ntile a image=art/t.png rect=0,0,4,4 top=4,0,4,4 turn=90 mipmap=yes\r\n"
    "tile \"b \"\"#2\" color = #ff0000 opacity=0.6\r\ntile c frames=a,a seconds=1\r\n\r\n"
    "physics c decor\r\nFILL a 0, -1, 0   15,-1,0 # floor\r\nfill c 3,2,-1 6,4,-1 pick=no\r\n"
    "block a 9,3,0\r\nblock \"b \"\"#2\" 9,3,0\r\nbox a min=11,1,0 max=13,2,1 # first\r\n"
    "box c min=12,1,0 max=14,2,1\r\nsprite a at=7,5,0.5 size=2,1 turn=30 facing=camera\r\n"
    "mesh a file=art\\m.obj at=2,6,0 scale=2 turn=0,10,0\r\nstart at=1.5,0\r\n"
    "actor switch at=5.5,0,0.5\r\nactor door at=7.5,0,0.5\r\nactor platform at=12,5,0.5";

static void open_rich(void)
{
    mkdir("art", 0777);
    write_picture("art/t.png", 8, 4, 0xFF20C040);
    write_text("art/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write_text("rich.level", RICH);
    unlink("rich.level.autosave");
    open_editor("rich.level");
}

static int differing_lines(const char *a, const char *b)
{
    write_text("a.txt", a);
    write_text("b.txt", b);
    assert_in_range(WEXITSTATUS(system("diff a.txt b.txt | grep -c '^[<>]' > n.txt")), 0, 1);
    return atoi(read_text("n.txt"));
}

// What the editor shows is what the game would load.
static void check_scene_matches_file(void)
{
    sl_error error = {""};
    assert_true(document_save(&hands.e->draft->doc, "check.level", &error));
    draft *again = draft_open("check.level", &error);
    assert_string_equal(error.message, "");
    assert_int_equal(again->doc.blocks.count, hands.e->draft->doc.blocks.count);
    sl_image shots[2];
    draft *both[] = {hands.e->draft, again};
    sl_camera camera;
    sl_camera_make(&camera, &(sl_camera_desc){160, 120, sl_vec(9, 6, 20), sl_vec(7, 2, 0)}, NULL);
    for (int at = 0; at < 2; at++) {
        assert_true(sl_image_create(&shots[at], 160, 120, NULL) && mirror_pose(&both[at]->view, true, NULL));
        sl_render(hands.stage.renderer, both[at]->view.scene, &camera, shots[at], NULL);
    }
    assert_true(memcmp(shots[0].pixels, shots[1].pixels, sizeof(sl_color) * 160 * 120) == 0);
    assert_true(document_save(&again->doc, "check2.level", NULL));
    assert_int_equal(system("cmp -s check.level check2.level"), 0);
    sl_image_free(&shots[0]);
    sl_image_free(&shots[1]);
    draft_close(again);
}

static void do_something(void)
{
    static const char *const KEYS[] = {"V",        "V",       "V",      "B", "B",      "E",      "P",      "I",
                                       "1",        "2",       "3",      "4", "5",      "H",      "R",      "Shift+H",
                                       "Left",     "Up",      "C",      "T", "Ctrl+C", "Ctrl+V", "Ctrl+D", "Delete",
                                       "Shift+Up", "Shift+P", "Ctrl+Z", "G", "W",      "Ctrl+X"};
    static const char *const BUTTONS[] = {"a", "c", "coin", "platform", "start", "Item"};
    const sl_vec3 low = sl_vec(0, -1, 1), high = sl_vec(14, 7, 1), from = random_point(low, high);
    const int choice = random_below(10);
    if (choice < 5)
        press_keys(KEYS[random_below(COUNT(KEYS))]);
    else if (choice < 6)
        click_widget(BUTTONS[random_below(COUNT(BUTTONS))]);
    else
        drag_between(from, choice < 7 ? from : random_point(low, high));
}

TEST(random_edits_undo_to_the_identical_file_and_redo_to_the_identical_result)
{
    int steps = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        seed_random(seed);
        open_rich();
        for (int action = 1; action <= 120; action++) {
            do_something();
            if (action % 30 == 0)
                check_scene_matches_file();
        }
        char *result = strdup(saved_text());
        const int done = hands.e->draft->done;
        for (int left = done; left > 0; left--)
            press_keys("Ctrl+Z");
        assert_string_equal(saved_text(), RICH);
        check_scene_matches_file();
        for (int left = done; left > 0; left--)
            press_keys(left % 2 ? "Ctrl+Y" : "Ctrl+Shift+Z");
        assert_string_equal(saved_text(), result);
        check_scene_matches_file();
        free(result);
        steps += done;
    }
    assert_true(steps > 150);
}

TEST(one_edit_makes_a_small_diff_and_comments_stay)
{
    open_rich();
    press_keys("E");
    click_on(sl_vec(4.5, -0.5, 1));
    assert_contains(saved_text(), "fill a 0,-1,0 3,-1,0 # floor\r\nfill a 5,-1,0 15,-1,0\r\n");
    assert_int_equal(differing_lines(RICH, saved_text()), 3);
    press_keys("Ctrl+Z V");
    click_on(sl_vec(11.5, 1.5, 1));
    press_keys("Up");
    assert_contains(saved_text(), "box a min=11,2,0 max=13,3,1 # first\r\n");
    assert_int_equal(differing_lines(RICH, saved_text()), 2);
    press_keys("Delete");
    assert_contains(saved_text(), "\n# first\r\n");
}

TEST(a_fast_stroke_has_no_gaps_stays_on_its_plane_and_is_one_step)
{
    open_editor(NULL);
    const int before = block_count();
    press_keys("B [");
    drag_between(sl_vec(1.5, 4.5, 0), sl_vec(13.5, 4.5, 0));
    assert_int_equal(block_count(), before + 13);
    assert_true(block_at(7, 4, -1));
    assert_int_equal(hands.e->draft->done, 1);
    click_on(sl_vec(7.5, 4.5, 0));
    assert_true(block_at(7, 4, 0));
    press_keys("Ctrl+Z Ctrl+Z ] 4");
    drag_between(sl_vec(1.5, 3.5, 1), sl_vec(4.5, 4.5, 1));
    assert_int_equal(block_count(), before + 4 * 2 * 3);
}

TEST(selecting_by_click_rectangle_and_cycle_minds_layers)
{
    write_text("s.level",
               "sightline-level 1\ntile a\ntile b\nstart at=0,0\nfill a 4,2,0 6,4,0\nfill b 5,3,-1 5,3,-1\n");
    open_editor("s.level");
    const selection *s = &hands.e->selection;
    press_keys("7");
    drag_between(sl_vec(3.5, 1.5, 1), sl_vec(7.5, 5.5, 1));
    assert_int_equal(selection_size(s), 9);
    press_keys("Escape T");
    drag_between(sl_vec(3.5, 1.5, 1), sl_vec(7.5, 5.5, 1));
    assert_int_equal(selection_size(s), 10);
    hands.modifiers = SL_CTRL;
    click_on(sl_vec(4.5, 2.5, 1));
    assert_int_equal(selection_size(s), 9);
    hands.modifiers = 0;
    for (int click = 0; click < 3; click++) {
        click_on(sl_vec(5.5, 3.5, 1));
        assert_true(selection_size(s) == 1 && selection_has(s, (item){true, {.on = {5, 3, -(click % 2)}}}));
    }
    press_keys("S");
    assert_int_equal(selection_size(s), 9);
    press_keys("C");
    assert_int_equal(selection_size(s), 10);
    click_widget("Layers");
    click_widget("Hide");
    assert_int_equal(sl_scene_count(hands.e->draft->view.scene).blocks, 1);
    press_keys("Ctrl+A Delete");
    assert_int_equal(block_count(), 9);
    assert_contains(saved_text(), "start at=0,0\nfill a 4,2,0 6,4,0\n");
}

TEST(a_dragged_selection_follows_the_pointer_and_gives_back_what_it_passed_over)
{
    open_rich();
    const int before = block_count();
    click_on(sl_vec(9.5, 3.5, 1));
    drag_between(sl_vec(9.5, 3.5, 1), sl_vec(10.5, -0.5, 1));
    assert_int_equal(block_count(), before - 1);
    press_keys("Up");
    assert_true(block_count() == before && block_at(10, 0, 0) && !block_at(9, 3, 0));
    press_keys("Ctrl+A");
    char *start = strdup(saved_text());
    press_keys("R");
    assert_string_not_equal(saved_text(), start);
    press_keys("R R R H H");
    assert_contains(saved_text(), "box a min=11,1,0 max=13,2,1 # first");
    assert_contains(saved_text(), "sprite a at=7,5,0.5 size=2,1 turn=30 facing=camera\r");
    free(start);
}

TEST(pasting_into_another_level_brings_its_tiles)
{
    open_rich();
    press_keys("Ctrl+A Ctrl+C");
    char *copied = strdup(editor_clipboard(hands.e));
    const int blocks = block_count();
    mkdir("far", 0777);
    write_text("far/other.level", "sightline-level 1\ntile a color=#000000\n");
    open_editor("far/other.level");
    hands.e->clipboard = copied;
    press_keys("Ctrl+V Ctrl+S");
    assert_int_equal(block_count(), blocks);
    assert_contains(read_text("far/other.level"), "tile a-2 image=../art/t.png rect");
    assert_contains(read_text("far/other.level"), "tile c frames=a-2,a-2 seconds=1\n");
    assert_contains(read_text("far/other.level"), "physics c decor");
    assert_int_equal(run_program("check far/other.level")->status, 0);
}

TEST(the_inspector_edits_links_rails_physics_and_air_and_refuses_bad_values)
{
    open_rich();
    click_on(sl_vec(5.5, 0.5, 0.5));
    click_widget("opens");
    click_on(sl_vec(7.5, 1.5, 1));
    assert_contains(saved_text(), "actor switch at=5.5,0,0.5 opens=door\r\nactor door at=7.5,0,0.5 name=door");
    click_widget("seconds");
    type_line("soon");
    assert_contains(hands.e->dialog.fault.message, "seconds= must be 1 number");
    press_keys("Escape");
    click_on(sl_vec(7.5, 1.5, 1));
    drag_between(sl_vec(7.5, 4.5, 0.5), sl_vec(9.5, 1.5, 0.5));
    assert_contains(saved_text(), "name=door move=2,0");
    click_widget("a");
    click_widget("physics");
    assert_contains(saved_text(), "physics a decor");
    click_widget("Level");
    click_widget("fog to");
    type_line("70");
    click_widget("sky");
    type_line("#112233");
    assert_contains(saved_text(), "Sky #112233 zenith=#102040  # air");
    assert_near(sl_scene_atmosphere(hands.e->draft->view.scene).fog_end, 70, 0);
    assert_int_equal(hands.e->draft->done, 5);
}

TEST(a_dropped_sheet_becomes_tiles_and_reloads_when_it_changes)
{
    open_rich();
    write_picture("my sheet.png", 32, 16, 0xFF0000FF);
    send_event((sl_event){SL_EVENT_DROP, .text = "my sheet.png"});
    press_keys("Return");
    assert_contains(saved_text(), "tile \"my sheet-2\" image=\"my sheet.png\" rect=16,0,16,16");
    editor_tick(hands.e, 1);
    write_picture("my sheet.png", 32, 32, 0xFFFF0000);
    editor_tick(hands.e, 3);
    send_event((sl_event){SL_EVENT_REDRAW});
    const sl_tile tile = brush_look(hands.e, hands.e->brush);
    assert_int_equal(swatch_of(&hands.e->swatches, hands.stage.renderer, hands.e->draft->view.scene, tile).pixels[0],
                     0xFFFF0000);
}

static void pass_seconds(double from, double seconds)
{
    for (int tenth = 0; tenth <= 10 * seconds; tenth++)
        editor_tick(hands.e, from + tenth / 10.0);
    autosave_wait(&hands.e->files.autosave);
}

TEST(unsaved_work_is_autosaved_and_recovered)
{
    open_rich();
    press_keys("Ctrl+A Up");
    pass_seconds(1, 3);
    char *work = strdup(saved_text());
    assert_string_equal(read_text("rich.level.autosave"), work);
    open_editor("rich.level");
    press_keys("Escape");
    click_widget("Recover");
    assert_true(draft_is_changed(hands.e->draft));
    send_event((sl_event){SL_EVENT_QUIT});
    assert_false(hands.e->quit);
    click_widget("Save");
    assert_true(hands.e->quit && access("rich.level.autosave", F_OK) != 0);
    assert_string_equal(read_text("rich.level"), work);
    free(work);
}

TEST(no_file_is_overwritten_in_silence_and_a_failed_save_keeps_the_edits)
{
    open_rich();
    press_keys("Ctrl+A Up");
    write_text("rich.level", "theirs");
    press_keys("Ctrl+S");
    assert_contains(hands.e->dialog.question.message, "changed on disk");
    press_keys("Return");
    type_line("missing/x");
    assert_contains(hands.e->dialog.question.message, "No such file or directory");
    assert_true(draft_is_changed(hands.e->draft));
    assert_string_equal(read_text("rich.level"), "theirs");
    mkdir("sub", 0777);
    press_keys("Return");
    type_line("sub/x");
    assert_contains(read_text("sub/x.level"), "mesh a file=../art/m.obj");
    assert_int_equal(run_program("check sub/x.level")->status, 0);
    assert_contains(run_program("edit rich.level")->err, "rich.level:1: ");
}

TEST(playing_and_panels_leave_the_level_alone_and_problems_lead_to_their_place)
{
    open_rich();
    press_keys("Ctrl+A Up Tab");
    assert_true(hands.e->playing);
    pass_seconds(1, 1);
    press_keys("Tab");
    assert_true(selection_size(&hands.e->selection) > 30);
    check_scene_matches_file();
    press_keys("Ctrl+Z B");
    send_event((sl_event){SL_EVENT_PRESS, .x = hands.stage.frame.width - 3, .y = 300});
    send_event((sl_event){SL_EVENT_RELEASE, .x = hands.stage.frame.width - 3, .y = 300});
    assert_string_equal(saved_text(), RICH);
    click_widget("Problems");
    click_widget("nothing opens this door");
    assert_contains(draft_text(hands.e->draft, selection_only_line(&hands.e->selection)), "actor door");
}

TEST(the_point_in_hand_stays_under_the_pointer_while_the_view_moves)
{
    for (sl_button held = SL_BUTTON_LEFT; held <= SL_BUTTON_RIGHT; held++) {
        open_rich();
        const sl_event at = pointer_on(SL_EVENT_MOVE, sl_vec(9.5, 3.5, 1));
        send_event(at);
        const sl_vec3 point = hands.e->hover.point, eye = hands.stage.camera.eye;
        send_event(
            (sl_event){held ? SL_EVENT_PRESS : SL_EVENT_WHEEL, .button = held, .x = at.x, .y = at.y, .down = -3});
        send_event((sl_event){SL_EVENT_MOVE, .x = at.x + 40, .y = at.y + 25});
        const sl_event now = pointer_on(SL_EVENT_MOVE, point);
        assert_true(sl_length(sl_sub(eye, hands.stage.camera.eye)) > 1);
        assert_int_equal(now.x, at.x + (held == SL_BUTTON_MIDDLE ? 40 : 0));
        assert_int_equal(now.y, at.y + (held == SL_BUTTON_MIDDLE ? 25 : 0));
    }
}

RUN_TESTS(T(random_edits_undo_to_the_identical_file_and_redo_to_the_identical_result),
          T(one_edit_makes_a_small_diff_and_comments_stay),
          T(a_fast_stroke_has_no_gaps_stays_on_its_plane_and_is_one_step),

          T(selecting_by_click_rectangle_and_cycle_minds_layers),
          T(a_dragged_selection_follows_the_pointer_and_gives_back_what_it_passed_over),
          T(pasting_into_another_level_brings_its_tiles),
          T(the_inspector_edits_links_rails_physics_and_air_and_refuses_bad_values),
          T(a_dropped_sheet_becomes_tiles_and_reloads_when_it_changes), T(unsaved_work_is_autosaved_and_recovered),
          T(no_file_is_overwritten_in_silence_and_a_failed_save_keeps_the_edits),
          T(playing_and_panels_leave_the_level_alone_and_problems_lead_to_their_place),
          T(the_point_in_hand_stays_under_the_pointer_while_the_view_moves))
