// `view` in a real window, with a real pointer.
#include "support/desktop.h"
#include "support/jumble.h"

#include <sightline/file.h>

#define CAMERA "--eye=7,9,22 --target=6,3,0"

enum { TILES = 400, ORANGE = 0xFF8A1E };

// A wall of blocks with sprites before it. Tile n is named n and has colour n.
static void write_level(void)
{
    FILE *file = fopen("wall.level", "w");
    fputs("sightline-level 1\nshading none\n", file);
    for (int n = 1; n <= TILES; n++) {
        fprintf(file, "tile %d color=#%06x\n", n, n);
        if (n % 8)
            fprintf(file, "block %d %d,%d,%d\n", n, n % 30 - 9, n / 30 - 3, n % 3);
        else
            fprintf(file, "sprite %d at=%g,%d,5 size=1.3,0.7 turn=%d facing=camera\n", n, n % 30 / 2.0, n / 30, n);
    }
    fclose(file);
}

// The corners, and pixels on either side of a boundary.
static void assert_clicks_name_what_is_shown(int width, int height)
{
    sl_image shot = screenshot();
    assert_int_equal(shot.width, width);
    assert_int_equal(shot.height, height);
    int hits = 0;
    for (int click = 0; click < 24; click++) {
        int x = click < 4 ? click % 2 * (width - 1) : random_below(width / 2) + width / 8;
        const int y = click < 4 ? click / 2 * (height - 1) : random_below(height / 4) + height * 3 / 8;
        const sl_color *row = sl_image_row(shot, y);
        while (click >= 4 && x < width - 2 && row[x] == row[x + 1])
            x++;
        x += click >= 4 && click % 2;
        assert_int_equal(tile_in(click_at(x, y)), row[x] & 0xFFFFFF);
        hits += (row[x] & 0xFFFFFF) != 0;
    }
    assert_true(hits > 10);
    sl_image_free(&shot);
}

TEST(the_window_shows_what_render_saves_and_loads_no_gpu_library)
{
    write_level();
    const pid_t id = open_window("view wall.level --size=403x301 --no-overlay " CAMERA);
    sl_image shown = screenshot(), saved;
    assert_int_equal(run_program("render wall.level --size=403x301 -o saved.png " CAMERA)->status, 0);
    assert_true(sl_image_load(&saved, "saved.png", NULL));
    assert_same_image(shown, saved);
    char command[256];
    snprintf(command, sizeof command,
             "grep -q libX11 /proc/%d/maps && ! grep -E 'libGL|libEGL|libvulkan|_dri' /proc/%d/maps", id, id);
    assert_int_equal(system(command), 0);
    assert_int_equal(close_window(), 0);
    sl_image_free(&shown);
    sl_image_free(&saved);
}

TEST(clicks_are_exact_at_odd_sizes_and_every_scale_also_after_a_resize)
{
    write_level();
    for (int scale = 1; scale <= 4; scale++) {
        open_window("view wall.level --size=503x302 --scale=%d --no-overlay " CAMERA, scale);
        assert_clicks_name_what_is_shown(503, 302);
        xdotool("windowsize $W 341 467");
        await_event("ready");
        assert_clicks_name_what_is_shown(341, 467);
        assert_int_equal(close_window(), 0);
    }
}

static bool has_dot_at_pointer(sl_image shot, const sl_image *before)
{
    (void)before;
    return (sl_image_row(shot, 150)[200] & 0xFFFFFF) == ORANGE;
}

static sl_color beside_the_dot(sl_image shot)
{
    return sl_image_row(shot, 150)[206];
}

static bool has_dot_on_another_block(sl_image shot, const sl_image *before)
{
    return has_dot_at_pointer(shot, NULL) && beside_the_dot(shot) != beside_the_dot(*before);
}

// The pixels of the outline on the pointer's row: one on each side of what it is on.
static void assert_outline_surrounds_pointer(sl_image shot)
{
    int before = 0, after = 0;
    for (int x = 0; x < shot.width; x++)
        *(x < 200 ? &before : &after) += sl_image_row(shot, 150)[x] == 0xFFFFF6E0;
    assert_in_range(before + after, 1, 2); // the dot can hide one
    assert_true(before <= 1 && after <= 1);
}

TEST(hover_follows_a_camera_that_moves_under_a_still_pointer)
{
    write_text("row.level", "sightline-level 1\nshading none\ntile a color=#400000\ntile b color=#004000\n"
                            "block a 0,0,0\nfill b 1,0,0 9000,0,0\n");
    open_window("view row.level --size=400x300 --eye=0.5,0.5,5 --target=0.5,0.5,0");
    xdotool("mousemove --window $W 10 10 mousemove --window $W 200 150");
    sl_image first = await_picture(has_dot_at_pointer, NULL);
    assert_outline_surrounds_pointer(first);
    xdotool("keydown d");
    sl_image second = await_picture(has_dot_on_another_block, &first);
    xdotool("keyup d");
    assert_outline_surrounds_pointer(second);
    sl_image_free(&first);
    sl_image_free(&second);
}

TEST(a_click_is_right_after_the_window_moves_under_a_still_pointer)
{
    write_level();
    open_window("view wall.level --size=400x300 --no-overlay " CAMERA);
    xdotool("windowmove --sync $W 100 100");
    assert_contains(click_at(200, 150), "\"x\":200,\"y\":150");
    xdotool("windowmove --sync $W 130 80 click 1");
    assert_contains(await_event("click"), "\"x\":170,\"y\":170");
}

TEST(a_click_that_comes_with_a_resize_names_what_was_shown_before_it)
{
    write_level();
    open_window("view wall.level --size=503x302 --no-overlay " CAMERA);
    sl_image shot = screenshot();
    freeze_window(true);
    xdotool("windowsize --sync $W 341 467 mousemove --window $W 200 140 click 1");
    freeze_window(false);
    const int named = tile_in(await_event("click"));
    assert_true(named > 0 && named == (int)(sl_image_row(shot, 140)[200] & 0xFFFFFF));
    await_event("ready");
    assert_int_not_equal(tile_in(click_at(200, 140)), named);
    sl_image_free(&shot);
}

TEST(clicks_are_exact_in_fullscreen)
{
    write_level();
    start_window_manager();
    open_window("view wall.level --size=400x300 --scale=3 --no-overlay " CAMERA);
    xdotool("windowfocus --sync $W key F11");
    await_event("ready");
    assert_clicks_name_what_is_shown(1400, 1000);
}

// The window's units are coarser than its pixels, so a click names the pixel at the middle of its unit.
TEST(clicks_are_exact_on_dense_screens_also_when_the_density_changes)
{
    static const char *const densities[] = {"1.25", "1.5", "2", "1"};
    write_level();
    for (int scale = 1; scale <= 3; scale += 2) {
        write_text("density", "1");
        setenv("PRELOAD", SHIM, 1);
        open_window("view wall.level --size=600x420 --scale=%d --no-overlay " CAMERA, scale);
        unsetenv("PRELOAD");
        sl_image shot = screenshot();
        for (int at = 0; at < COUNT(densities); at++) {
            const double density = atof(densities[at]);
            assert_true(sl_file_write("density", densities[at], strlen(densities[at]), NULL));
            xdotool("mousemove --window $W %d 1", at);
            await_event("ready");
            for (int click = 0; click < 8; click++) {
                const int y = (int)((int)(random_between(150, 270) / density) * density + density / 2);
                int x = 100 + random_below(300);
                while (x < 590 && sl_image_row(shot, y)[x] == sl_image_row(shot, y)[x + 1])
                    x++;
                const int middle = (int)((floor((x + click % 2 + 0.5) / density) + 0.5) * density);
                assert_int_equal(tile_in(click_at(x + click % 2, y)), sl_image_row(shot, y)[middle] & 0xFFFFFF);
            }
        }
        sl_image_free(&shot);
        assert_int_equal(close_window(), 0);
    }
}

static bool has_no_dot(sl_image shot, const sl_image *before)
{
    (void)before;
    for (int at = 0; at < shot.width * shot.height; at++)
        if ((shot.pixels[at] & 0xFFFFFF) == ORANGE)
            return false;
    return true;
}

static bool has_dot(sl_image shot, const sl_image *before)
{
    return !has_no_dot(shot, before);
}

TEST(all_four_borders_are_picked_and_nothing_beyond_them)
{
    static const int borders[][4] = {{0, 90, -1, 90}, {200, 90, 201, 90}, {70, 0, 70, -1}, {70, 150, 70, 151}};
    write_text("full.level", "sightline-level 1\ntile 7\nfill 7 -50,-50,0 50,50,0\n");
    open_window("view full.level --size=201x151 --scale=2 --eye=0,0,9 --target=0,0,0");
    xdotool("windowmove --sync $W 100 100");
    for (int at = 0; at < COUNT(borders); at++) {
        assert_int_equal(tile_in(click_at(borders[at][0], borders[at][1])), 7);
        sl_image inside = await_picture(has_dot, NULL);
        xdotool("mousedown 1 mousemove %d %d", 100 + borders[at][2], 100 + borders[at][3]); // a drag goes on outside
        await_event("click");
        sl_image outside = await_picture(has_no_dot, NULL);
        xdotool("mouseup 1");
        sl_image_free(&inside);
        sl_image_free(&outside);
    }
}

// sdl2-compat doubles the first click after the pointer enters, and SDL drops the one that brings the focus.
TEST(the_click_that_enters_and_focuses_the_window_counts_once)
{
    write_level();
    open_window("view wall.level --size=400x300 --no-overlay " CAMERA);
    for (int round = 0; round < 3; round++) {
        lose_focus();
        freeze_window(true);
        xdotool("mousemove --window $W 50 60 windowfocus $W click --delay 0 1");
        freeze_window(false);
        assert_contains(await_event("click"), "\"x\":50,\"y\":60");
        assert_contains(click_at(70, 80), "\"x\":70,\"y\":80");
    }
}

TEST(each_debug_key_changes_what_is_shown)
{
    static const char *const keys[] = {"F7", "F8", "F5", "F5", "F5", "F5", "F5", "F5", "F6"};
    write_level();
    open_window("view wall.level --size=400x300 " CAMERA);
    xdotool("mousemove --window $W 10 10 mousemove --window $W 200 150");
    sl_image before = await_picture(has_dot_at_pointer, NULL);
    for (int at = 0; at < COUNT(keys); at++) {
        xdotool("key %s", keys[at]);
        const sl_image after = await_picture(differs, &before);
        sl_image_free(&before);
        before = after;
    }
    sl_image_free(&before);
    assert_int_equal(close_window(), 0);
}

RUN_TESTS(WINDOW_TEST(the_window_shows_what_render_saves_and_loads_no_gpu_library),
          WINDOW_TEST(clicks_are_exact_at_odd_sizes_and_every_scale_also_after_a_resize),
          WINDOW_TEST(hover_follows_a_camera_that_moves_under_a_still_pointer),
          WINDOW_TEST(a_click_is_right_after_the_window_moves_under_a_still_pointer),
          WINDOW_TEST(a_click_that_comes_with_a_resize_names_what_was_shown_before_it),
          WINDOW_TEST(clicks_are_exact_in_fullscreen),
          WINDOW_TEST(clicks_are_exact_on_dense_screens_also_when_the_density_changes),
          WINDOW_TEST(all_four_borders_are_picked_and_nothing_beyond_them),
          WINDOW_TEST(the_click_that_enters_and_focuses_the_window_counts_once),
          WINDOW_TEST(each_debug_key_changes_what_is_shown))
