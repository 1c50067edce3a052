// Clicks on things that move, in a real window.
#include "support/channels.h"
#include "support/desktop.h"

#include <unistd.h>

enum { STRIPES = 40000 };

// A floor, before a wall of thin stripes. Stripe n has tile n and colour n.
static void write_stripes(const char *actors)
{
    FILE *file = fopen("stripes.level", "w");
    fputs("sightline-level 1\n"
          "shading none\n"
          "tile 0 color=#000000\n"
          "fill 0 -9,-1,0 9000,-1,0\n"
          "start at=0,0\n",
          file);
    fputs(actors, file);
    for (int n = 1; n < STRIPES; n++) {
        fprintf(file, "tile %d color=#%06x\n", n, n);
        fprintf(file, "sprite %d at=%g,0,-2 size=0.0625,40\n", n, n / 16.0 - 30);
    }
    fclose(file);
}

// The shim holds up the next frame when it finds the file "stall", until the file "stalled" is removed.
static void stall_next_frame(void)
{
    write_text("stall", "");
    for (int milliseconds = 0; access("stalled", F_OK) != 0; milliseconds++) {
        assert_true(milliseconds < 60000);
        assert_int_equal(usleep(1000), 0);
    }
}

static void finish_stalled_frame(void)
{
    assert_int_equal(remove("stalled"), 0);
}

static void click_without_waiting(int x, int y)
{
    xdotool("mousemove --window $W %d %d click --delay 0 1", x, y);
}

// Clicks while the next frame is being drawn, and returns the stripe that was under the pointer.
static int click_in_a_slow_frame(int x, int y)
{
    stall_next_frame();
    sl_image picture = screenshot();
    const int stripe = (int)(sl_image_row(picture, y)[x] & RGB_MASK);
    sl_image_free(&picture);
    click_without_waiting(x, y);
    finish_stalled_frame();
    return stripe;
}

// D is held throughout, so that the camera moves to the right.
static void assert_slow_frames_are_answered(const char *command)
{
    enum { CLICKS = 6 };
    write_stripes("");
    setenv("PRELOAD", SHIM, 1);
    open_window("%s --size=640x360 --no-overlay", command);
    unsetenv("PRELOAD");

    xdotool("windowfocus --sync $W keydown d");
    int seen[CLICKS];
    for (int click = 0; click < CLICKS; click++) {
        xdotool("sleep 0.1");
        seen[click] = click_in_a_slow_frame(500, 60);
        assert_int_equal(tile_in(await_event("click")), seen[click]);
    }
    xdotool("keyup d");
    assert_true(seen[0] > 0);
    assert_true(seen[CLICKS - 1] > seen[0]);
    assert_int_equal(close_window(), 0);
}

TEST(a_click_during_a_slow_frame_names_what_was_on_the_screen)
{
    assert_slow_frames_are_answered("view stripes.level");
    assert_slow_frames_are_answered("play stripes.level");
}

TEST(the_hud_takes_its_own_clicks)
{
    write_stripes("actor sign at=0,0,0.5 text=\"A notice that is in the way\"\n");
    open_window("play stripes.level --size=640x360 --record=hud.replay");
    xdotool("sleep 0.5");
    click_without_waiting(15, 15);   // the hearts
    click_without_waiting(15, 33);   // the coins
    click_without_waiting(610, 14);  // the clock
    click_without_waiting(320, 325); // the sign's text

    // The first click to be traced is the one on the scene, and it alone is recorded.
    assert_contains(click_at(200, 100), "\"x\":200,\"y\":100");
    xdotool("sleep 0.5");
    assert_int_equal(close_window(), 0);
    assert_contains(run_program("replay stripes.level hud.replay")->out, " 1 clicks");
}

RUN_TESTS(WINDOW_TEST(a_click_during_a_slow_frame_names_what_was_on_the_screen),
          WINDOW_TEST(the_hud_takes_its_own_clicks))
