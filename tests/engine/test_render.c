#include "support/jumble.h"

#include <sightline/overlay.h>

static const sl_camera_desc FRONT = {64, 64, .eye = {.on = {0.5, 0.5, 9}}, .target = {.on = {0.5, 0.5, 0}}, .fov = 20};

static sl_color color_at(const sl_scene *scene, sl_camera_desc desc, int x, int y)
{
    const sl_camera camera = camera_of(desc);
    sl_image picture = draw(scene, &camera, NULL, NULL);
    const sl_color color = sl_image_row(picture, y)[x];
    sl_image_free(&picture);
    return color & 0xFFFFFF;
}

static sl_color middle_of(const char *level, sl_vec3 eye)
{
    sl_scene *scene = load_text(level);
    const sl_color color = color_at(scene, (sl_camera_desc){65, 65, eye, sl_vec(0.5, 0.5, 0.5), .fov = 20}, 32, 32);
    sl_scene_destroy(scene);
    return color;
}

TEST(every_kernel_and_thread_count_gives_the_same_bytes_in_every_view)
{
    for (int seed = 0; seed < 4; seed++) {
        jumble *j = jumble_create(seed, seed ? WITH_ALL : 0);
        for (int view = 0; view < JUMBLE_VIEWS; view++) {
            const sl_camera camera = camera_of(jumble_view(j, view));
            const sl_object outlined = sl_pick(j->scene, &camera, camera.width / 2, camera.height / 2).object;
            assert_same_on_every_path(j->scene, &camera, &(sl_render_options){.outlined = outlined});
            assert_same_on_every_path(j->scene, &camera,
                                      &(sl_render_options){.show = (sl_show)(1 + (view + seed) % SL_SHOW_BINS)});
        }
        jumble_destroy(j);
    }
}

// The eye is inside a closed surface of half-clear white on black. A pixel drawn twice would be lighter, and a crack
// black.
static void assert_drawn_exactly_once(const sl_scene *scene, sl_vec3 low, sl_vec3 high)
{
    for (int trial = 0; trial < 150; trial++) {
        sl_camera_desc desc = {101, 81, random_point(low, high), random_point(sl_vec(-9, -9, -9), sl_vec(9, 9, 9)),
                               .fov = random_between(5, 110)};
        if (trial % 3 == 0) // edges through pixel centres
            desc = (sl_camera_desc){81, 80 + trial % 2, sl_vec(round(desc.eye.x), round(desc.eye.y), 0),
                                    sl_vec(round(desc.eye.x), round(desc.eye.y), -1), .fov = 90};
        const sl_camera camera = camera_of(desc);
        sl_image picture = draw(scene, &camera, NULL, NULL);
        for (int at = 0; at < desc.width * desc.height; at++)
            assert_int_equal(picture.pixels[at], picture.pixels[0]);
        assert_in_range(picture.pixels[0] & 255, 127, 129);
        sl_image_free(&picture);
    }
}

// Its pixels are stored past the cache where they are aligned, and otherwise as a small frame's are.
TEST(so_does_a_large_frame)
{
    jumble *j = jumble_create(1, 0);
    sl_camera_desc desc = jumble_view(j, 0);
    for (desc.width = 1104, desc.height = 951; desc.width < 1106; desc.width++) {
        const sl_camera camera = camera_of(desc);
        assert_same_on_every_path(j->scene, &camera, NULL);
    }
    jumble_destroy(j);
}

TEST(shared_edges_of_blocks_are_drawn_exactly_once)
{
    sl_scene *scene =
        load_text("sightline-level 1\nshading none\ntile glass opacity=0.5\nfill glass -40,-3,-40 39,3,39\n");
    assert_true(sl_scene_fill(scene, (sl_cell){.on = {-39, -2, -39}}, (sl_cell){.on = {38, 2, 38}}, 0, NULL));
    assert_drawn_exactly_once(scene, sl_vec(-30, -1.49, -30), sl_vec(30, 2.49, 30));
    sl_scene_destroy(scene);
}

static sl_vertex on_sphere(int around, int down)
{
    const double a = 7.5 * (around % 48), b = 7.5 * down;
    return (sl_vertex){.position = {(float)(sl_sin(b) * sl_cos(a)), (float)sl_cos(b), (float)(sl_sin(b) * sl_sin(a))}};
}

TEST(shared_edges_of_triangles_are_drawn_exactly_once)
{
    static sl_triangle triangles[48 * 24 * 2];
    for (int n = 0; n < COUNT(triangles); n++) {
        const int i = n / 2 % 48, j = n / 2 / 48;
        triangles[n] = (sl_triangle){{on_sphere(i, j), on_sphere(i + n % 2, j + 1 - n % 2), on_sphere(i + 1, j + 1)}};
    }
    sl_scene *scene = load_text("sightline-level 1\nshading none\ntile glass opacity=0.5\n");
    const sl_mesh mesh = {1, sl_scene_add_shape(scene, triangles, COUNT(triangles), NULL),
                          .transform = sl_mat4_place(sl_vec(0, 0, 0), sl_vec(0, 0, 0), sl_vec(300, 4, 200))};
    assert_true(sl_scene_set_mesh(scene, 0, mesh, NULL));
    assert_drawn_exactly_once(scene, sl_vec(-30, -3, -30), sl_vec(30, 3, 30));
    sl_scene_destroy(scene);
}

TEST(faces_are_shaded_as_the_manual_says_and_sprites_are_not)
{
    const char *block = "sightline-level 1\ntile a color=#c8c8c8\nblock a 0,0,0\n";
    static const sl_color shades[] = {140, 140, 200, 110, 170, 170};
    for (int side = 0; side < 6; side++) {
        sl_vec3 eye = sl_vec(0.5, 0.5, 0.5);
        eye.on[side / 2] += side % 2 ? -9 : 9;
        assert_int_equal(middle_of(block, eye), shades[side] * 0x010101);
    }
    assert_int_equal(
        middle_of("sightline-level 1\ntile a color=#c8c8c8\nsprite a at=0.5,0.5,0.5 size=1,1\n", FRONT.eye), 0xC8C8C8);
}

TEST(white_and_a_colour_multiply_to_exactly_that_colour)
{
    const sl_camera camera = camera_of((sl_camera_desc){256, 2, sl_vec(128, 1, 9), sl_vec(128, 1, 0), .ortho = 2});
    sl_scene *scene = load_text("sightline-level 1\nshading none\n");
    for (int value = 0; value < 512; value++) {
        char name[8];
        sl_color color = 0xFF000000 | (sl_color)(value % 256) * 0x010101;
        snprintf(name, sizeof name, "%d", value);
        const sl_tile_desc desc =
            value < 256 ? (sl_tile_desc){name, .color = color} : (sl_tile_desc){name, .image = {&color, 1, 1, 1}};
        const sl_cell cell = {.x = value % 256, .y = value / 256};
        assert_true(sl_scene_fill(scene, cell, cell, sl_scene_add_tile(scene, &desc, NULL), NULL));
    }
    sl_image picture = draw(scene, &camera, NULL, NULL);
    for (int value = 0; value < 512; value++)
        assert_int_equal(picture.pixels[value], 0xFF000000 | (sl_color)(value % 256) * 0x010101);
    sl_image_free(&picture);
    sl_scene_destroy(scene);
}

TEST(fog_runs_linearly_to_the_sky)
{
    const char *level =
        "sightline-level 1\nsky #c80000\nshading none\nfog 10 30\ntile a color=#0000c8\nblock a 0,0,0\n";
    assert_int_equal(middle_of(level, sl_vec(0.5, 0.5, 11)), 0x0000C8);
    assert_int_equal(middle_of(level, sl_vec(0.5, 0.5, 16)), 0x320096);
    assert_int_equal(middle_of(level, sl_vec(0.5, 0.5, 31)), 0xC80000);
}

TEST(the_sun_lights_the_side_toward_it_and_the_sky_runs_up_to_its_zenith)
{
    const char *level = "sightline-level 1\nsun 1,0,0\ntile a\nblock a 0,0,0\n";
    assert_int_equal(middle_of(level, sl_vec(9, 0.5, 0.5)), 0xFFFFFF);
    assert_int_equal(middle_of(level, sl_vec(-9, 0.5, 0.5)), 0x808080);
    level = "sightline-level 1\nsky #c80000 zenith=#0000c8\n";
    assert_int_equal(middle_of(level, sl_vec(0.5, 0.5, 9)), 0xC80000);
    assert_int_equal(middle_of(level, sl_vec(0.5, -8, 1)), 0x0000C8);
    assert_in_range(middle_of(level, sl_vec(0.5, -2, 10)) & 255, 80, 120);
}

TEST(occlusion_darkens_a_face_toward_each_wall_beside_it)
{
    static const int beside[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int at = 0; at < COUNT(beside); at++) {
        const int x = beside[at][0], y = beside[at][1];
        sl_scene *scene = load_text("sightline-level 1\nshading none\nocclusion 0.9\ntile a\nblock a 0,0,0\n");
        const sl_cell wall = {.x = x, .y = y, .z = 1};
        assert_true(sl_scene_fill(scene, wall, wall, 1, NULL));
        sl_camera_desc desc = FRONT;
        desc.ortho = 1;
        assert_in_range(color_at(scene, desc, 32 + 31 * x, 32 - 31 * y) & 255, 178, 183);
        assert_in_range(color_at(scene, desc, 32 - 31 * x, 32 + 31 * y) & 255, 252, 255);
        sl_scene_destroy(scene);
    }
}

TEST(mipmaps_average_from_afar_and_leave_near_views_and_holes_alone)
{
    sl_color checks[22 * 13];
    for (int at = 0; at < COUNT(checks); at++)
        checks[at] = at % 22 < 4 ? 0x00FF0000 : (at % 22 + at / 22) % 2 ? 0xFF000000 : 0xFFFFFFFF;
    sl_scene *scenes[2];
    for (int mipmap = 0; mipmap < 2; mipmap++) {
        scenes[mipmap] = load_text("sightline-level 1\nshading none\nsky #0000ff\n");
        sl_scene_add_tile(scenes[mipmap], &(sl_tile_desc){"a", .image = {checks, 22, 13, 22}, .mipmap = mipmap}, NULL);
        for (int n = 0; n < 41 * 41; n++) {
            const int x = n % 41 - 20, y = n / 41 - 20;
            assert_true(sl_scene_set_sprite(scenes[mipmap], n, (sl_sprite){1, .centre = sl_vec(x, y, 0), 1, 1}, NULL));
        }
    }
    static const double distances[] = {3, 15, 23, 47, 100};
    for (int view = 0; view < COUNT(distances); view++) {
        const sl_camera camera = camera_of((sl_camera_desc){64, 64, sl_vec(0.3, 0.2, distances[view]), .fov = 20});
        sl_image sharp = draw(scenes[0], &camera, NULL, NULL), smooth = draw(scenes[1], &camera, NULL, NULL);
        for (int at = 0; at < 64 * 64; at++)
            if (view == 0 || sharp.pixels[at] == 0xFF0000FF)
                assert_int_equal(smooth.pixels[at], sharp.pixels[at]);
            else
                assert_int_equal(smooth.pixels[at], 0xFF808080);
        sl_image_free(&sharp);
        sl_image_free(&smooth);
    }
    sl_scene_destroy(scenes[0]);
    sl_scene_destroy(scenes[1]);
}

TEST(an_animated_tile_shows_each_frame_for_its_time)
{
    sl_scene *scene =
        load_text("sightline-level 1\nshading none\nblock flash 0,0,0\ntile flash frames=red, blue seconds=1,2\n"
                  "tile red color=#ff0000\ntile blue color=#0000ff\n");
    static const double times[] = {0, 0.99, 1, 2.99, 3, 4.5, -0.5};
    for (int at = 0; at < COUNT(times); at++) {
        sl_scene_set_time(scene, times[at]);
        assert_int_equal(color_at(scene, FRONT, 32, 32), at < 2 || at == 4 ? 0xFF0000 : 0x0000FF);
    }
    sl_scene_destroy(scene);
}

TEST(any_number_of_translucent_layers_blend_back_to_front)
{
    sl_scene *scene =
        load_text("sightline-level 1\ntile red color=#ff0000 opacity=0.25\ntile blue color=#0000ff opacity=0.25\n");
    double red = 0;
    for (int layer = 0; layer < 41; layer++) { // made out of order; the nearest is red
        const int place = layer * 17 % 41;
        assert_true(sl_scene_set_sprite(
            scene, layer, (sl_sprite){1 + place % 2, .centre = sl_vec(0.5, 0.5, place * 0.1), 9, 9}, NULL));
        red += ((layer % 2 ? 0 : 255) - red) / 4;
    }
    assert_near(color_at(scene, FRONT, 32, 32) >> 16, red, 2);
    sl_scene_destroy(scene);
}

TEST(the_outline_borders_exactly_the_pixels_that_pick_the_object)
{
    jumble *j = jumble_create(0, WITH_ALL);
    const sl_camera camera = camera_of((sl_camera_desc){150, 140, sl_vec(7, 9, 20), sl_vec(7, 2, 7), .fov = 40});
    sl_image plain = draw(j->scene, &camera, NULL, NULL),
             objects = draw(j->scene, &camera, NULL, &(sl_render_options){.show = SL_SHOW_OBJECTS});
    for (int trial = 0; trial < 12; trial++) {
        const sl_object object = sl_pick(j->scene, &camera, 63 + trial % 2, 20 + 10 * trial).object;
        const sl_color own = object.kind == SL_NOTHING ? 1 : sl_object_color(j->scene, object);
        sl_image outlined =
            draw(j->scene, &camera, NULL, &(sl_render_options){.outlined = object, .outline_color = 0x123456});
        for (int at = 0; at < 150 * 140; at++) {
            bool beside = false;
            for (int near = 0; near < 9; near += near == 3 ? 2 : 1) {
                const int x = at % 150 + near % 3 - 1, y = at / 150 + near / 3 - 1;
                beside |= x >= 0 && y >= 0 && x < 150 && y < 140 && objects.pixels[y * 150 + x] == own;
            }
            assert_int_equal(outlined.pixels[at], beside && objects.pixels[at] != own ? 0xFF123456 : plain.pixels[at]);
        }
        sl_image_free(&outlined);
    }
    sl_image_free(&plain);
    sl_image_free(&objects);
    jumble_destroy(j);
}

TEST(debug_views_show_edges_depth_and_overdraw)
{
    sl_scene *scene = load_text(
        "sightline-level 1\ntile a\ntile glass opacity=0.3\nblock a 0,0,0\nsprite glass at=0.25,0.5,2 size=0.5,1\n");
    sl_camera_desc desc = FRONT;
    desc.ortho = 2;
    const sl_camera camera = camera_of(desc);
    static const sl_color expected[][4] = {// at the sky, the block's edge, under the glass, and beside it
                                           [SL_SHOW_WIREFRAME] = {0, 0x7CFFB0, 0x363636, 0x363636},
                                           [SL_SHOW_DEPTH] = {0, 0xBFBFBF, 0xBFBFBF, 0xBFBFBF},
                                           [SL_SHOW_OVERDRAW] = {0, 0x1E9E6A, 0x1E9E6A, 0x1B3C8C}};
    for (sl_show show = SL_SHOW_WIREFRAME; show <= SL_SHOW_OVERDRAW; show++) {
        sl_image picture = draw(scene, &camera, NULL, &(sl_render_options){.show = show});
        for (int at = 0; at < 4; at++)
            assert_int_equal(sl_image_row(picture, 32)[8 + 8 * at + at / 3 * 8] & 0xFFFFFF, expected[show][at]);
        sl_image_free(&picture);
    }
    sl_scene_destroy(scene);
}

TEST(drawing_stays_within_a_buffer_that_has_a_stride)
{
    jumble *j = jumble_create(0, WITH_ALL);
    const sl_camera camera = camera_of((sl_camera_desc){67, 70, sl_vec(7, 9, 20), sl_vec(7, 2, 7), .fov = 60});
    static sl_color pixels[80 * 80];
    const sl_image window = {pixels + 80 + 1, 67, 70, 80};
    sl_renderer *renderer = sl_renderer_create(NULL, NULL);
    sl_image alone = draw(j->scene, &camera, NULL, NULL);
    double seconds[SL_STAGE_COUNT] = {-1, -1, -1, -1, -1};
    sl_render(renderer, j->scene, &camera, window, &(sl_render_options){.stage_seconds = seconds});
    assert_same_image(window, alone);
    for (int stage = 0; stage < SL_STAGE_COUNT; stage++)
        assert_true(seconds[stage] >= 0);
    sl_draw_rect(window, (sl_rect){-5, -5, 200, 200}, 0x80FF0000);
    sl_draw_disc(window, 66, 69, 9, 0xFFFFFFFF);
    sl_draw_line(window, -1e9, -1e9, 1e9, 1e9, 3, 0xFF00FF00);
    sl_draw_image(window, (sl_rect){60, -9, 40, 20}, alone, (sl_rect){60, 60, 20, 20});
    sl_draw_text(window, 40, 64, 2, 0xFFFFFFFF, "\xC3\xA9\t~ long");
    assert_int_equal(sl_image_row(window, 30)[30], 0xFF00FF00);
    for (int at = 0; at < COUNT(pixels); at++)
        assert_int_equal(pixels[at] != 0, at % 80 >= 1 && at % 80 <= 67 && at / 80 >= 1 && at / 80 <= 70);
    sl_image_free(&alone);
    sl_renderer_destroy(renderer);
    jumble_destroy(j);
}

RUN_TESTS(T(every_kernel_and_thread_count_gives_the_same_bytes_in_every_view), T(so_does_a_large_frame),
          T(shared_edges_of_blocks_are_drawn_exactly_once), T(shared_edges_of_triangles_are_drawn_exactly_once),
          T(faces_are_shaded_as_the_manual_says_and_sprites_are_not),
          T(white_and_a_colour_multiply_to_exactly_that_colour), T(fog_runs_linearly_to_the_sky),
          T(the_sun_lights_the_side_toward_it_and_the_sky_runs_up_to_its_zenith),
          T(occlusion_darkens_a_face_toward_each_wall_beside_it),
          T(mipmaps_average_from_afar_and_leave_near_views_and_holes_alone),
          T(an_animated_tile_shows_each_frame_for_its_time), T(any_number_of_translucent_layers_blend_back_to_front),
          T(the_outline_borders_exactly_the_pixels_that_pick_the_object), T(debug_views_show_edges_depth_and_overdraw),
          T(drawing_stays_within_a_buffer_that_has_a_stride))
