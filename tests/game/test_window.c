// `view` in a real window, with a real pointer.
#include "support/channels.h"
#include "support/desktop.h"
#include "support/pictures.h"

#include <sightline/file.h>

#define CAMERA "--eye=7,9,22 --target=6,3,0"

enum { TILES = 400, SKY = 0, DOT_COLOR = 0xFF8A1E, OUTLINE_COLOR = 0xFFF6E0 };

// A wall of blocks with sprites before it. Tile n is named n and has colour n, so a pixel says what a click must name.
static void write_wall(void)
{
    enum { COLUMNS = 30, SPRITE_EVERY = 8 };
    FILE *file = fopen("wall.level", "w");
    fputs("sightline-level 1\n"
          "shading none\n",
          file);
    for (int n = 1; n <= TILES; n++) {
        const int column = n % COLUMNS;
        const int row = n / COLUMNS;
        fprintf(file, "tile %d color=#%06x\n", n, n);
        if (n % SPRITE_EVERY == 0)
            fprintf(file, "sprite %d at=%g,%d,5 size=1.3,0.7 turn=%d facing=camera\n", n, column / 2.0, row, n);
        else
            fprintf(file, "block %d %d,%d,%d\n", n, column - 9, row - 3, n % 3);
    }
    fclose(file);
}

static int color_at(sl_image picture, int x, int y)
{
    return (int)(sl_image_row(picture, y)[x] & RGB_MASK);
}

// From x rightward, the first pixel that differs from the next, or else `last`.
static int before_boundary(sl_image picture, int x, int y, int last)
{
    while (x < last && color_at(picture, x, y) == color_at(picture, x + 1, y))
        x++;
    return x;
}

// Exact clicks --------------------------------------------------------------------------------------------------------

// Adds one to `hits` unless the pixel is of the sky.
static void assert_click_names_pixel(sl_image picture, int x, int y, int *hits)
{
    const int shown = color_at(picture, x, y);
    assert_int_equal(tile_in(click_at(x, y)), shown);
    if (shown != SKY)
        (*hits)++;
}

// Clicks the corners, and pixels on either side of a boundary in turn.
static void assert_clicks_name_what_is_shown(int width, int height)
{
    sl_image picture = screenshot();
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.height, height);

    int hits = 0;
    assert_click_names_pixel(picture, 0, 0, &hits);
    assert_click_names_pixel(picture, width - 1, 0, &hits);
    assert_click_names_pixel(picture, 0, height - 1, &hits);
    assert_click_names_pixel(picture, width - 1, height - 1, &hits);
    for (int click = 0; click < 20; click++) {
        const int from_x = width / 8 + random_below(width / 2);
        const int y = height * 3 / 8 + random_below(height / 4);
        const int side = click % 2;
        const int x = before_boundary(picture, from_x, y, width - 2) + side;
        assert_click_names_pixel(picture, x, y, &hits);
    }
    assert_true(hits > 10);
    sl_image_free(&picture);
}

static void assert_loads_x11_but_no_gpu_library(pid_t process)
{
    char command[256];
    snprintf(command, sizeof command, "grep -q libX11 /proc/%d/maps", process);
    assert_int_equal(system(command), 0);
    snprintf(command, sizeof command, "! grep -E 'libGL|libEGL|libvulkan|_dri' /proc/%d/maps", process);
    assert_int_equal(system(command), 0);
}

TEST(the_window_shows_what_render_saves_and_loads_no_gpu_library)
{
    write_wall();
    const pid_t process = open_window("view wall.level --size=403x301 --no-overlay " CAMERA);
    sl_image shown = screenshot();
    sl_image saved;
    assert_int_equal(run_program("render wall.level --size=403x301 -o saved.png " CAMERA)->status, 0);
    assert_true(sl_image_load(&saved, "saved.png", NULL));
    assert_same_image(shown, saved);
    assert_loads_x11_but_no_gpu_library(process);
    assert_int_equal(close_window(), 0);
    sl_image_free(&shown);
    sl_image_free(&saved);
}

TEST(clicks_are_exact_at_odd_sizes_and_every_scale_also_after_a_resize)
{
    write_wall();
    for (int scale = 1; scale <= 4; scale++) {
        open_window("view wall.level --size=503x302 --scale=%d --no-overlay " CAMERA, scale);
        assert_clicks_name_what_is_shown(503, 302);
        xdotool("windowsize $W 341 467");
        await_event("ready");
        assert_clicks_name_what_is_shown(341, 467);
        assert_int_equal(close_window(), 0);
    }
}

TEST(a_click_is_right_after_the_window_moves_under_a_still_pointer)
{
    write_wall();
    open_window("view wall.level --size=400x300 --no-overlay " CAMERA);
    xdotool("windowmove --sync $W 100 100");
    assert_contains(click_at(200, 150), "\"x\":200,\"y\":150");
    xdotool("windowmove --sync $W 130 80 click 1");
    assert_contains(await_event("click"), "\"x\":170,\"y\":170");
}

TEST(a_click_that_comes_with_a_resize_names_what_was_shown_before_it)
{
    write_wall();
    open_window("view wall.level --size=503x302 --no-overlay " CAMERA);
    sl_image before = screenshot();
    suspend_program();
    xdotool("windowsize --sync $W 341 467 mousemove --window $W 200 140 click 1");
    resume_program();

    const int named = tile_in(await_event("click"));
    assert_int_not_equal(named, SKY);
    assert_int_equal(named, color_at(before, 200, 140));
    await_event("ready");
    assert_int_not_equal(tile_in(click_at(200, 140)), named);
    sl_image_free(&before);
}

TEST(clicks_are_exact_in_fullscreen)
{
    write_wall();
    start_window_manager();
    open_window("view wall.level --size=400x300 --scale=3 --no-overlay " CAMERA);
    xdotool("windowfocus --sync $W key F11");
    await_event("ready");
    assert_clicks_name_what_is_shown(1400, 1000);
}

// The shim reads the screen's density from this file. A move of the pointer makes the window look again.
static void change_density(const char *density, int new_pointer_x)
{
    assert_true(sl_file_write("density", density, strlen(density), NULL));
    xdotool("mousemove --window $W %d 1", new_pointer_x);
    await_event("ready");
}

// The pixel at the middle of the window's unit that holds this position.
static int middle_of_unit(double position, double density)
{
    return (int)((floor(position / density) + 0.5) * density);
}

// The window's units are coarser than its pixels, so a click names the pixel at the middle of its unit.
static void assert_clicks_name_middles(sl_image picture, double density)
{
    for (int click = 0; click < 8; click++) {
        const int y = middle_of_unit(random_between(150, 270), density);
        const int from_x = 100 + random_below(300);
        const int side = click % 2;
        const int x = before_boundary(picture, from_x, y, 590) + side;
        const int named_x = middle_of_unit(x + 0.5, density);
        assert_int_equal(tile_in(click_at(x, y)), color_at(picture, named_x, y));
    }
}

static void assert_clicks_are_exact_at_each_density(int scale)
{
    static const char *const DENSITIES[] = {"1.25", "1.5", "2", "1"};
    write_text("density", "1");
    setenv("PRELOAD", SHIM, 1);
    open_window("view wall.level --size=600x420 --scale=%d --no-overlay " CAMERA, scale);
    unsetenv("PRELOAD");
    sl_image picture = screenshot();
    for (int index = 0; index < SL_LENGTH(DENSITIES); index++) {
        change_density(DENSITIES[index], index);
        assert_clicks_name_middles(picture, atof(DENSITIES[index]));
    }
    sl_image_free(&picture);
    assert_int_equal(close_window(), 0);
}

TEST(clicks_are_exact_on_dense_screens_also_when_the_density_changes)
{
    write_wall();
    assert_clicks_are_exact_at_each_density(1);
    assert_clicks_are_exact_at_each_density(3);
}

// sdl2-compat doubles the first click after the pointer enters, and SDL drops the one that brings the focus.
TEST(the_click_that_enters_and_focuses_the_window_counts_once)
{
    write_wall();
    open_window("view wall.level --size=400x300 --no-overlay " CAMERA);
    for (int round = 0; round < 3; round++) {
        lose_focus();
        suspend_program();
        xdotool("mousemove --window $W 50 60 windowfocus $W click --delay 0 1");
        resume_program();
        assert_contains(await_event("click"), "\"x\":50,\"y\":60");
        assert_contains(click_at(70, 80), "\"x\":70,\"y\":80");
    }
}

// The hover -----------------------------------------------------------------------------------------------------------

enum { POINTER_X = 200, POINTER_Y = 150, BESIDE_DOT_X = 206 };

// It comes from elsewhere, so that the window sees it move.
static void place_pointer(void)
{
    xdotool("mousemove --window $W 10 10 mousemove --window $W %d %d", POINTER_X, POINTER_Y);
}

static bool has_dot_at_pointer(sl_image picture, const sl_image *before)
{
    (void)before;
    return color_at(picture, POINTER_X, POINTER_Y) == DOT_COLOR;
}

static bool has_dot_on_another_block(sl_image picture, const sl_image *before)
{
    const int block_now = color_at(picture, BESIDE_DOT_X, POINTER_Y);
    const int block_before = color_at(*before, BESIDE_DOT_X, POINTER_Y);
    return has_dot_at_pointer(picture, NULL) && block_now != block_before;
}

static bool has_dot(sl_image picture, const sl_image *before)
{
    (void)before;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (color_at(picture, x, y) == DOT_COLOR)
                return true;
    return false;
}

static bool has_no_dot(sl_image picture, const sl_image *before)
{
    return !has_dot(picture, before);
}

// On the pointer's row.
static int outline_pixels_between(sl_image picture, int from_x, int to_x)
{
    int count = 0;
    for (int x = from_x; x < to_x; x++)
        if (color_at(picture, x, POINTER_Y) == OUTLINE_COLOR)
            count++;
    return count;
}

// There is one pixel of it on each side of what the pointer is on, though the dot can hide one of the two.
static void assert_outline_surrounds_pointer(sl_image picture)
{
    const int left = outline_pixels_between(picture, 0, POINTER_X);
    const int right = outline_pixels_between(picture, POINTER_X, picture.width);
    assert_in_range(left, 0, 1);
    assert_in_range(right, 0, 1);
    assert_in_range(left + right, 1, 2);
}

TEST(hover_follows_a_camera_that_moves_under_a_still_pointer)
{
    write_text("row.level", "sightline-level 1\n"
                            "shading none\n"
                            "tile a color=#400000\n"
                            "tile b color=#004000\n"
                            "block a 0,0,0\n"
                            "fill b 1,0,0 9000,0,0\n");
    open_window("view row.level --size=400x300 --eye=0.5,0.5,5 --target=0.5,0.5,0");
    place_pointer();
    sl_image first = await_picture(has_dot_at_pointer, NULL);
    assert_outline_surrounds_pointer(first);

    xdotool("keydown d");
    sl_image second = await_picture(has_dot_on_another_block, &first);
    xdotool("keyup d");
    assert_outline_surrounds_pointer(second);
    sl_image_free(&first);
    sl_image_free(&second);
}

// Where the window is put on the desktop.
enum { WINDOW_X = 100, WINDOW_Y = 100 };

// Clicks a pixel on the border, and then drags one step beyond it, since only a drag goes on outside the window.
static void assert_border_is_picked(int x, int y, int step_x, int step_y)
{
    assert_int_equal(tile_in(click_at(x, y)), 7);
    sl_image inside = await_picture(has_dot, NULL);
    xdotool("mousedown 1 mousemove %d %d", WINDOW_X + x + step_x, WINDOW_Y + y + step_y);
    await_event("click");
    sl_image outside = await_picture(has_no_dot, NULL);
    xdotool("mouseup 1");
    sl_image_free(&inside);
    sl_image_free(&outside);
}

TEST(all_four_borders_are_picked_and_nothing_beyond_them)
{
    write_text("full.level", "sightline-level 1\n"
                             "tile 7\n"
                             "fill 7 -50,-50,0 50,50,0\n");
    open_window("view full.level --size=201x151 --scale=2 --eye=0,0,9 --target=0,0,0");
    xdotool("windowmove --sync $W %d %d", WINDOW_X, WINDOW_Y);
    assert_border_is_picked(0, 90, -1, 0);
    assert_border_is_picked(200, 90, 1, 0);
    assert_border_is_picked(70, 0, 0, -1);
    assert_border_is_picked(70, 150, 0, 1);
}

TEST(each_debug_key_changes_what_is_shown)
{
    static const char *const KEYS[] = {"F7", "F8", "F5", "F5", "F5", "F5", "F5", "F5", "F6"};
    write_wall();
    open_window("view wall.level --size=400x300 " CAMERA);
    place_pointer();
    sl_image before = await_picture(has_dot_at_pointer, NULL);
    for (int index = 0; index < SL_LENGTH(KEYS); index++) {
        xdotool("key %s", KEYS[index]);
        const sl_image after = await_picture(differs, &before);
        sl_image_free(&before);
        before = after;
    }
    sl_image_free(&before);
    assert_int_equal(close_window(), 0);
}

RUN_TESTS(WINDOW_TEST(the_window_shows_what_render_saves_and_loads_no_gpu_library),
          WINDOW_TEST(clicks_are_exact_at_odd_sizes_and_every_scale_also_after_a_resize),
          WINDOW_TEST(a_click_is_right_after_the_window_moves_under_a_still_pointer),
          WINDOW_TEST(a_click_that_comes_with_a_resize_names_what_was_shown_before_it),
          WINDOW_TEST(clicks_are_exact_in_fullscreen),
          WINDOW_TEST(clicks_are_exact_on_dense_screens_also_when_the_density_changes),
          WINDOW_TEST(the_click_that_enters_and_focuses_the_window_counts_once),
          WINDOW_TEST(hover_follows_a_camera_that_moves_under_a_still_pointer),
          WINDOW_TEST(all_four_borders_are_picked_and_nothing_beyond_them),
          WINDOW_TEST(each_debug_key_changes_what_is_shown))
