// Which pixels a frame writes: the same on every processor, each exactly once, and none outside its target.
// test_colors.c has the tests of what colour they get.
#include "support/channels.h"
#include "support/jumble.h"

#include <sightline/overlay.h>

// The same bytes everywhere

TEST(every_kernel_and_thread_count_gives_the_same_bytes_in_every_view)
{
    static const sl_show debug_views[] = {SL_SHOW_OBJECTS, SL_SHOW_WIREFRAME, SL_SHOW_DEPTH, SL_SHOW_OVERDRAW,
                                          SL_SHOW_BINS};
    for (int seed = 0; seed < 4; seed++) {
        jumble *mix = jumble_create(seed, seed == 0 ? WITH_NO_EXTRAS : WITH_ALL);
        for (int view = 0; view < JUMBLE_VIEWS; view++) {
            const sl_camera camera = camera_of(jumble_view(mix, view));
            const sl_hit in_the_middle = sl_pick(mix->scene, &camera, camera.width / 2, camera.height / 2);
            const sl_render_options with_outline = {.outlined = in_the_middle.object};
            assert_same_on_every_path(mix->scene, &camera, &with_outline);

            const sl_render_options debugging = {.show = debug_views[(view + seed) % SL_LENGTH(debug_views)]};
            assert_same_on_every_path(mix->scene, &camera, &debugging);
        }
        jumble_destroy(mix);
    }
}

// Its pixels are stored past the cache where they are aligned, and otherwise as a small frame's are.
TEST(so_does_a_large_frame)
{
    static const int aligned_and_odd_widths[] = {1104, 1105};
    jumble *mix = jumble_create(1, WITH_NO_EXTRAS);
    sl_camera_desc desc = jumble_view(mix, 0);
    for (int number = 0; number < SL_LENGTH(aligned_and_odd_widths); number++) {
        desc.width = aligned_and_odd_widths[number];
        desc.height = 951;
        const sl_camera camera = camera_of(desc);
        assert_same_on_every_path(mix->scene, &camera, NULL);
    }
    jumble_destroy(mix);
}

// No cracks and no overlaps

static sl_camera_desc random_view_from(sl_box eye_range)
{
    sl_camera_desc desc = {.width = 101, .height = 81};
    desc.eye = random_point(eye_range.min, eye_range.max);
    desc.target = random_point(sl_vec(-9, -9, -9), sl_vec(9, 9, 9));
    desc.fov = random_between(5, 110);
    return desc;
}

// It looks square on from a corner of the grid, so that edges run through pixel centres.
static sl_camera_desc square_view_near(sl_vec3 eye, int height)
{
    const double x = round(eye.x);
    const double y = round(eye.y);
    return (sl_camera_desc){
        .width = 81,
        .height = height,
        .eye = sl_vec(x, y, 0),
        .target = sl_vec(x, y, -1),
        .fov = 90,
    };
}

// The eye is inside a closed surface of half-clear white on black. A pixel drawn twice would be lighter, and a crack
// black.
static void assert_drawn_exactly_once(const sl_scene *scene, sl_box eye_range)
{
    for (int trial = 0; trial < 150; trial++) {
        sl_camera_desc desc = random_view_from(eye_range);
        if (trial % 3 == 0)
            desc = square_view_near(desc.eye, 80 + trial % 2);
        const sl_camera camera = camera_of(desc);
        sl_image picture = draw(scene, &camera, NULL, NULL);
        const sl_color grey = picture.pixels[0];
        assert_in_range(channel_of(grey, CHANNEL_BLUE), 127, 129);
        for (int pixel = 0; pixel < desc.width * desc.height; pixel++)
            assert_int_equal(picture.pixels[pixel], grey);
        sl_image_free(&picture);
    }
}

TEST(shared_edges_of_blocks_are_drawn_exactly_once)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "shading none\n"
                                "tile glass opacity=0.5\n"
                                "fill glass -40,-3,-40 39,3,39\n");
    const sl_cell hollow_from = {.x = -39, .y = -2, .z = -39};
    const sl_cell hollow_to = {.x = 38, .y = 2, .z = 38};
    assert_true(sl_scene_fill(scene, hollow_from, hollow_to, 0, NULL));
    const sl_box eye_range = {
        .min = sl_vec(-30, -1.49, -30),
        .max = sl_vec(30, 2.49, 30),
    };
    assert_drawn_exactly_once(scene, eye_range);
    sl_scene_destroy(scene);
}

enum { SPHERE_COLUMNS = 48, SPHERE_ROWS = 24 };

// The last column ends on the very vertices that the first starts on.
static sl_vertex on_sphere(int column, int row)
{
    const double around = 360.0 / SPHERE_COLUMNS * (column % SPHERE_COLUMNS);
    const double down = 180.0 / SPHERE_ROWS * row;
    const float x = (float)(sl_sin(down) * sl_cos(around));
    const float y = (float)sl_cos(down);
    const float z = (float)(sl_sin(down) * sl_sin(around));
    return (sl_vertex){.position = {x, y, z}};
}

static sl_shape add_sphere(sl_scene *scene)
{
    static sl_triangle triangles[SPHERE_COLUMNS * SPHERE_ROWS * 2];
    int count = 0;
    for (int row = 0; row < SPHERE_ROWS; row++) {
        for (int column = 0; column < SPHERE_COLUMNS; column++) {
            const sl_vertex top_left = on_sphere(column, row);
            const sl_vertex top_right = on_sphere(column + 1, row);
            const sl_vertex bottom_left = on_sphere(column, row + 1);
            const sl_vertex bottom_right = on_sphere(column + 1, row + 1);
            triangles[count++] = (sl_triangle){.corners = {top_left, bottom_left, bottom_right}};
            triangles[count++] = (sl_triangle){.corners = {top_left, top_right, bottom_right}};
        }
    }
    return sl_scene_add_shape(scene, triangles, count, NULL);
}

TEST(shared_edges_of_triangles_are_drawn_exactly_once)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "shading none\n"
                                "tile glass opacity=0.5\n");
    const sl_vec3 zero = {0};
    const sl_mesh flattened_sphere = {
        .tile = sl_scene_find_tile(scene, "glass"),
        .shape = add_sphere(scene),
        .transform = sl_mat4_place(zero, zero, sl_vec(300, 4, 200)),
    };
    assert_true(sl_scene_set_mesh(scene, 0, flattened_sphere, NULL));
    const sl_box eye_range = {
        .min = sl_vec(-30, -3, -30),
        .max = sl_vec(30, 3, 30),
    };
    assert_drawn_exactly_once(scene, eye_range);
    sl_scene_destroy(scene);
}

// The outline

// It looks down on a jumble whose origin is 0,0,0.
static sl_camera camera_over_jumble(int width, int height, double fov)
{
    return camera_of((sl_camera_desc){
        .width = width,
        .height = height,
        .eye = sl_vec(7, 9, 20),
        .target = sl_vec(7, 2, 7),
        .fov = fov,
    });
}

static bool has_color_at(sl_image image, int x, int y, sl_color color)
{
    if (x < 0 || x >= image.width || y < 0 || y >= image.height)
        return false;
    return sl_image_row(image, y)[x] == color;
}

// Whether the pixel lacks the colour, and one of the eight around it has it.
static bool borders_color(sl_image image, int x, int y, sl_color color)
{
    if (has_color_at(image, x, y, color))
        return false;
    for (int near_y = y - 1; near_y <= y + 1; near_y++)
        for (int near_x = x - 1; near_x <= x + 1; near_x++)
            if (has_color_at(image, near_x, near_y, color))
                return true;
    return false;
}

static void check_outline(const sl_scene *scene, const sl_camera *camera, sl_object object)
{
    sl_image plain = draw(scene, camera, NULL, NULL);
    sl_image objects = draw(scene, camera, NULL, &(sl_render_options){.show = SL_SHOW_OBJECTS});
    const sl_render_options with_outline = {.outlined = object, .outline_color = 0x123456};
    sl_image outlined = draw(scene, camera, NULL, &with_outline);

    const sl_color object_color = sl_object_color(scene, object);
    for (int y = 0; y < camera->height; y++) {
        for (int x = 0; x < camera->width; x++) {
            sl_color expected = sl_image_row(plain, y)[x];
            if (object.kind != SL_NOTHING && borders_color(objects, x, y, object_color))
                expected = 0xFF123456;
            assert_int_equal(sl_image_row(outlined, y)[x], expected);
        }
    }
    sl_image_free(&outlined);
    sl_image_free(&objects);
    sl_image_free(&plain);
}

TEST(the_outline_borders_exactly_the_pixels_that_pick_the_object)
{
    jumble *mix = jumble_create(0, WITH_ALL);
    const sl_camera camera = camera_over_jumble(150, 140, 40);
    for (int trial = 0; trial < 12; trial++) {
        const sl_hit hit = sl_pick(mix->scene, &camera, 63 + trial % 2, 20 + 10 * trial);
        check_outline(mix->scene, &camera, hit.object);
    }
    jumble_destroy(mix);
}

// A target inside a larger buffer

enum { BUFFER_SIDE = 80, TARGET_WIDTH = 67, TARGET_HEIGHT = 70 };

static void render_with_timing(const sl_scene *scene, const sl_camera *camera, sl_image target)
{
    double seconds[SL_STAGE_COUNT];
    for (int stage = 0; stage < SL_STAGE_COUNT; stage++)
        seconds[stage] = -1;
    sl_renderer *renderer = sl_renderer_create(NULL, NULL);
    sl_render(renderer, scene, camera, target, &(sl_render_options){.stage_seconds = seconds});
    sl_renderer_destroy(renderer);
    for (int stage = 0; stage < SL_STAGE_COUNT; stage++)
        assert_true(seconds[stage] >= 0);
}

static void draw_overlay_past_the_edges(sl_image target, sl_image source)
{
    const sl_rect beyond_every_edge = {.x = -5, .y = -5, .width = 200, .height = 200};
    const sl_rect over_top_right = {.x = 60, .y = -9, .width = 40, .height = 20};
    const sl_rect over_bottom_right = {.x = 60, .y = 60, .width = 20, .height = 20};
    sl_draw_rect(target, beyond_every_edge, 0x80FF0000);
    sl_draw_disc(target, 66, 69, 9, 0xFFFFFFFF);
    sl_draw_line(target, -1e9, -1e9, 1e9, 1e9, 3, 0xFF00FF00);
    sl_draw_image(target, over_top_right, source, over_bottom_right);
    sl_draw_text(target, 40, 64, 2, 0xFFFFFFFF, "\xC3\xA9\t~ long");
}

TEST(drawing_stays_within_a_buffer_that_has_a_stride)
{
    // The target starts at 1,1 of the buffer.
    static sl_color buffer[BUFFER_SIDE * BUFFER_SIDE];
    const sl_image target = {
        .pixels = &buffer[BUFFER_SIDE + 1],
        .width = TARGET_WIDTH,
        .height = TARGET_HEIGHT,
        .stride = BUFFER_SIDE,
    };
    jumble *mix = jumble_create(0, WITH_ALL);
    const sl_camera camera = camera_over_jumble(TARGET_WIDTH, TARGET_HEIGHT, 60);
    sl_image alone = draw(mix->scene, &camera, NULL, NULL);
    render_with_timing(mix->scene, &camera, target);
    assert_same_image(target, alone);

    draw_overlay_past_the_edges(target, alone);
    assert_int_equal(sl_image_row(target, 30)[30], 0xFF00FF00); // the line
    for (int y = 0; y < BUFFER_SIDE; y++) {
        for (int x = 0; x < BUFFER_SIDE; x++) {
            const bool is_written = buffer[y * BUFFER_SIDE + x] != 0;
            const bool is_in_target = x >= 1 && x <= TARGET_WIDTH && y >= 1 && y <= TARGET_HEIGHT;
            assert_int_equal(is_written, is_in_target);
        }
    }
    sl_image_free(&alone);
    jumble_destroy(mix);
}

RUN_TESTS(T(every_kernel_and_thread_count_gives_the_same_bytes_in_every_view), T(so_does_a_large_frame),
          T(shared_edges_of_blocks_are_drawn_exactly_once), T(shared_edges_of_triangles_are_drawn_exactly_once),
          T(the_outline_borders_exactly_the_pixels_that_pick_the_object),
          T(drawing_stays_within_a_buffer_that_has_a_stride))
