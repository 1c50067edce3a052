// The editor in a real window. A second editor, without one, says where on the screen things are.
#include "support/desktop.h"
#include "support/hands.h"

#include <signal.h>
#include <unistd.h>

static void open_both(const char *file)
{
    open_editor(file);
    open_window("edit %s --size=%dx%d", file, HANDS_WIDTH, HANDS_HEIGHT);
    xdotool("windowfocus $W mousemove --window $W 400 60");
}

static void press_widget(const char *label)
{
    const sl_event at = pointer_on_widget(SL_EVENT_PRESS, label);
    xdotool("mousemove --window $W %d %d click --delay 0 1", at.x, at.y);
}

TEST(a_level_is_built_saved_reloaded_and_won_by_mouse_and_keys)
{
    open_both("made.level");
    const sl_event from = pointer_on(SL_EVENT_PRESS, sl_vec(16.5, -0.5, 1));
    const sl_event to = pointer_on(SL_EVENT_PRESS, sl_vec(21.5, -0.5, 1));
    const sl_event goal = pointer_on(SL_EVENT_PRESS, sl_vec(19.5, 0.5, 1));
    press_widget("brick");
    xdotool("mousemove --window $W %d %d mousedown 1 mousemove --window $W %d %d mouseup 1", from.x, from.y, to.x,
            to.y);
    await_event("click");
    press_widget("exit");
    click_at(goal.x, goal.y);
    xdotool("key ctrl+s");
    await_event("saved");
    assert_int_equal(close_window(), 0);
    assert_contains(read_text("made.level"), "fill brick 16,-1,0 21,-1,0\n");
    assert_contains(read_text("made.level"), "actor exit at=20,0,0.5\n");
    assert_string_equal(run_program("check made.level")->err, "");

    open_both("made.level");
    xdotool("key shift+Tab");
    await_event("playing");
    xdotool("keydown d");
    await_event("won");
    xdotool("keyup d");
    assert_int_equal(close_window(), 0);
}

TEST(the_clipboard_and_typing_work_and_a_signal_loses_nothing)
{
    write_text("one.level", "sightline-level 1\ntile a\nblock a 0,0,0\n");
    open_editor("one.level");
    const pid_t program = open_window("edit one.level --size=%dx%d", HANDS_WIDTH, HANDS_HEIGHT);
    xdotool("windowfocus $W mousemove --window $W 500 120 key ctrl+a ctrl+c ctrl+v ctrl+shift+s t w o Return");
    await_event("saved");
    assert_contains(run_program("check two.level")->out, "2 blocks");
    xdotool("key Delete");
    click_at(400, 60);
    kill(program, SIGTERM);
    await_event("asking");
    assert_int_equal(close_window(), 0);
    assert_contains(run_program("check two.level.autosave")->out, "1 blocks");
}

RUN_TESTS(WINDOW_TEST(a_level_is_built_saved_reloaded_and_won_by_mouse_and_keys),
          WINDOW_TEST(the_clipboard_and_typing_work_and_a_signal_loses_nothing))
