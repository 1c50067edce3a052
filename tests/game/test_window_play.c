// Clicks on things that move, in a real window.
#include "support/desktop.h"

#include <unistd.h>

// A floor, before a wall of thin stripes. Stripe n has tile n and colour n.
static void write_stripes(const char *actors)
{
    FILE *file = fopen("stripes.level", "w");
    fprintf(file, "sightline-level 1\nshading none\ntile 0 color=#000000\nfill 0 -9,-1,0 9000,-1,0\nstart at=0,0\n%s",
            actors);
    for (int n = 1; n < 40000; n++)
        fprintf(file, "tile %d color=#%06x\nsprite %d at=%g,0,-2 size=0.0625,40\n", n, n, n, n / 16.0 - 30);
    fclose(file);
}

// Clicks while the next frame is being drawn, and returns the colour that was under the pointer.
static int click_in_a_slow_frame(int x, int y)
{
    write_text("stall", "");
    for (int tries = 0; access("stalled", F_OK) != 0; tries++)
        assert_true(tries < 60000 && usleep(1000) == 0);
    sl_image shot = screenshot();
    const int seen = (int)(sl_image_row(shot, y)[x] & 0xFFFFFF);
    sl_image_free(&shot);
    xdotool("mousemove --window $W %d %d click --delay 0 1", x, y);
    assert_int_equal(remove("stalled"), 0);
    return seen;
}

static void assert_slow_frames_are_answered(const char *command)
{
    write_stripes("");
    setenv("PRELOAD", SHIM, 1);
    open_window("%s --size=640x360 --no-overlay", command);
    unsetenv("PRELOAD");
    xdotool("windowfocus --sync $W keydown d");
    int first = 0, seen = 0;
    for (int round = 0; round < 6; round++) {
        xdotool("sleep 0.1");
        seen = click_in_a_slow_frame(500, 60);
        first = first ? first : seen;
        assert_int_equal(tile_in(await_event("click")), seen);
    }
    xdotool("keyup d");
    assert_true(seen > first);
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
    static const int places[][2] = {{15, 15}, {15, 33}, {610, 14}, {320, 325}}; // hearts, coins, clock and notice
    for (int at = 0; at < COUNT(places); at++)
        xdotool("mousemove --window $W %d %d click --delay 0 1", places[at][0], places[at][1]);
    assert_contains(click_at(200, 100), "\"x\":200,\"y\":100");
    xdotool("sleep 0.5");
    assert_int_equal(close_window(), 0);
    assert_contains(run_program("replay stripes.level hud.replay")->out, " 1 clicks");
}

RUN_TESTS(WINDOW_TEST(a_click_during_a_slow_frame_names_what_was_on_the_screen),
          WINDOW_TEST(the_hud_takes_its_own_clicks))
