// The colour of a pixel, against the numbers in the manual: shading, fog, light, mipmaps, animation and blending.
#include "support/channels.h"
#include "support/pictures.h"

// It looks at the front of the block 0,0,0, which is under the pixel MIDDLE, MIDDLE.
enum { MIDDLE = 32 };
static const sl_camera_desc FRONT = {
    .width = 64,
    .height = 64,
    .eye = {.x = 0.5, .y = 0.5, .z = 9},
    .target = {.x = 0.5, .y = 0.5, .z = 0},
    .fov = 20,
};

static sl_color grey(int value)
{
    return (sl_color)value * 0x010101;
}

// This and the next give the colour without its alpha.
static sl_color color_at(const sl_scene *scene, sl_camera_desc desc, int x, int y)
{
    const sl_camera camera = camera_of(desc);
    sl_image picture = draw(scene, &camera, NULL, NULL);
    const sl_color color = sl_image_row(picture, y)[x];
    sl_image_free(&picture);
    return color & RGB_MASK;
}

// What is seen on looking straight at the middle of the cell 0,0,0.
static sl_color color_from(const char *level, sl_vec3 eye)
{
    sl_scene *scene = load_text(level);
    const sl_camera_desc desc = {
        .width = 65,
        .height = 65,
        .eye = eye,
        .target = sl_vec(0.5, 0.5, 0.5),
        .fov = 20,
    };
    const sl_color color = color_at(scene, desc, MIDDLE, MIDDLE);
    sl_scene_destroy(scene);
    return color;
}

// Shading and tinting

TEST(faces_are_shaded_as_the_manual_says_and_sprites_are_not)
{
    const char *block = "sightline-level 1\n"
                        "tile a color=#c8c8c8\n"
                        "block a 0,0,0\n";
    assert_int_equal(color_from(block, sl_vec(9.5, 0.5, 0.5)), grey(140));
    assert_int_equal(color_from(block, sl_vec(-8.5, 0.5, 0.5)), grey(140));
    assert_int_equal(color_from(block, sl_vec(0.5, 9.5, 0.5)), grey(200));
    assert_int_equal(color_from(block, sl_vec(0.5, -8.5, 0.5)), grey(110));
    assert_int_equal(color_from(block, sl_vec(0.5, 0.5, 9.5)), grey(170));
    assert_int_equal(color_from(block, sl_vec(0.5, 0.5, -8.5)), grey(170));

    const char *sprite = "sightline-level 1\n"
                         "tile a color=#c8c8c8\n"
                         "sprite a at=0.5,0.5,0.5 size=1,1\n";
    assert_int_equal(color_from(sprite, FRONT.eye), 0xC8C8C8);
}

static void add_block_with_own_tile(sl_scene *scene, int x, int y, sl_tile_desc desc)
{
    char name[32];
    snprintf(name, sizeof name, "%d_%d", x, y);
    desc.name = name;
    const sl_cell cell = {.x = x, .y = y};
    assert_true(sl_scene_fill(scene, cell, cell, sl_scene_add_tile(scene, &desc, NULL), NULL));
}

// Each block is one pixel. One row has every grey as the tile's colour, and the other as its texel.
TEST(white_and_a_colour_multiply_to_exactly_that_colour)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "shading none\n");
    for (int x = 0; x < 256; x++) {
        sl_color color = FULL_ALPHA | grey(x);
        const sl_image one_texel = {.pixels = &color, .width = 1, .height = 1, .stride = 1};
        add_block_with_own_tile(scene, x, 0, (sl_tile_desc){.color = color});
        add_block_with_own_tile(scene, x, 1, (sl_tile_desc){.image = one_texel});
    }
    const sl_camera camera = camera_of((sl_camera_desc){
        .width = 256,
        .height = 2,
        .eye = sl_vec(128, 1, 9),
        .target = sl_vec(128, 1, 0),
        .ortho = 2,
    });
    sl_image picture = draw(scene, &camera, NULL, NULL);
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 256; x++)
            assert_int_equal(sl_image_row(picture, y)[x], FULL_ALPHA | grey(x));
    sl_image_free(&picture);
    sl_scene_destroy(scene);
}

// The atmosphere

TEST(fog_runs_linearly_to_the_sky)
{
    const char *level = "sightline-level 1\n"
                        "sky #c80000\n"
                        "shading none\n"
                        "fog 10 30\n"
                        "tile a color=#0000c8\n"
                        "block a 0,0,0\n";
    assert_int_equal(color_from(level, sl_vec(0.5, 0.5, 11)), 0x0000C8);
    assert_int_equal(color_from(level, sl_vec(0.5, 0.5, 16)), 0x320096);
    assert_int_equal(color_from(level, sl_vec(0.5, 0.5, 31)), 0xC80000);
}

TEST(the_sun_lights_the_side_toward_it_and_the_sky_runs_up_to_its_zenith)
{
    const char *sunlit = "sightline-level 1\n"
                         "sun 1,0,0\n"
                         "tile a\n"
                         "block a 0,0,0\n";
    assert_int_equal(color_from(sunlit, sl_vec(9, 0.5, 0.5)), 0xFFFFFF);
    assert_int_equal(color_from(sunlit, sl_vec(-9, 0.5, 0.5)), 0x808080);

    const char *empty = "sightline-level 1\n"
                        "sky #c80000 zenith=#0000c8\n";
    const sl_color horizon = color_from(empty, sl_vec(0.5, 0.5, 9));
    const sl_color overhead = color_from(empty, sl_vec(0.5, -8, 1));
    const sl_color part_way_up = color_from(empty, sl_vec(0.5, -2, 10));
    assert_int_equal(horizon, 0xC80000);
    assert_int_equal(overhead, 0x0000C8);
    assert_in_range(channel_of(part_way_up, CHANNEL_BLUE), 80, 120);
}

// The wall is one layer nearer than the block, and one step to the side of it.
static void check_occlusion(sl_cell wall)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "shading none\n"
                                "occlusion 0.9\n"
                                "tile a\n"
                                "block a 0,0,0\n");
    assert_true(sl_scene_fill(scene, wall, wall, sl_scene_find_tile(scene, "a"), NULL));
    sl_camera_desc filled_by_block = FRONT;
    filled_by_block.ortho = 1;

    // In pixels, and so with y downward.
    const int to_wall_x = 31 * wall.x;
    const int to_wall_y = -31 * wall.y;
    const sl_color by_the_wall = color_at(scene, filled_by_block, MIDDLE + to_wall_x, MIDDLE + to_wall_y);
    const sl_color opposite = color_at(scene, filled_by_block, MIDDLE - to_wall_x, MIDDLE - to_wall_y);
    assert_in_range(channel_of(by_the_wall, CHANNEL_BLUE), 178, 183);
    assert_in_range(channel_of(opposite, CHANNEL_BLUE), 252, 255);
    sl_scene_destroy(scene);
}

TEST(occlusion_darkens_a_face_toward_each_wall_beside_it)
{
    check_occlusion((sl_cell){.x = 1, .y = 0, .z = 1});
    check_occlusion((sl_cell){.x = -1, .y = 0, .z = 1});
    check_occlusion((sl_cell){.x = 0, .y = 1, .z = 1});
    check_occlusion((sl_cell){.x = 0, .y = -1, .z = 1});
}

// Mipmaps

// Black and white checks, with a strip of holes down the left. The holes are red, which must not leak into the rest.
static sl_image checked_image(void)
{
    enum { WIDTH = 22, HEIGHT = 13, HOLE_COLUMNS = 4 };
    static sl_color texels[WIDTH * HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const sl_color check = (x + y) % 2 == 1 ? 0xFF000000 : 0xFFFFFFFF;
            texels[y * WIDTH + x] = x < HOLE_COLUMNS ? 0x00FF0000 : check;
        }
    }
    return (sl_image){.pixels = texels, .width = WIDTH, .height = HEIGHT, .stride = WIDTH};
}

static sl_scene *wall_of_sprites(sl_tile_desc desc)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "shading none\n"
                                "sky #0000ff\n");
    const sl_tile tile = sl_scene_add_tile(scene, &desc, NULL);
    int index = 0;
    for (int y = -20; y <= 20; y++) {
        for (int x = -20; x <= 20; x++) {
            const sl_sprite sprite = {
                .tile = tile,
                .centre = sl_vec(x, y, 0),
                .width = 1,
                .height = 1,
            };
            assert_true(sl_scene_set_sprite(scene, index, sprite, NULL));
            index++;
        }
    }
    return scene;
}

static sl_image draw_wall_from(const sl_scene *scene, double distance)
{
    const sl_camera_desc desc = {
        .width = 64,
        .height = 64,
        .eye = sl_vec(0.3, 0.2, distance),
        .fov = 20,
    };
    const sl_camera camera = camera_of(desc);
    return draw(scene, &camera, NULL, NULL);
}

static void assert_grey_with_same_holes(sl_image smooth, sl_image sharp)
{
    const sl_color sky = 0xFF0000FF;
    for (int pixel = 0; pixel < sharp.width * sharp.height; pixel++) {
        const bool is_hole = sharp.pixels[pixel] == sky;
        assert_int_equal(smooth.pixels[pixel], is_hole ? sky : 0xFF808080);
    }
}

TEST(mipmaps_average_from_afar_and_leave_near_views_and_holes_alone)
{
    enum { CLOSE_UP = 3 };
    static const int distances[] = {CLOSE_UP, 15, 23, 47, 100};
    sl_scene *plain = wall_of_sprites((sl_tile_desc){.name = "a", .image = checked_image()});
    sl_scene *mipmapped = wall_of_sprites((sl_tile_desc){.name = "a", .image = checked_image(), .mipmap = true});
    for (int view = 0; view < SL_LENGTH(distances); view++) {
        sl_image sharp = draw_wall_from(plain, distances[view]);
        sl_image smooth = draw_wall_from(mipmapped, distances[view]);
        if (distances[view] == CLOSE_UP)
            assert_same_image(smooth, sharp);
        else
            assert_grey_with_same_holes(smooth, sharp);
        sl_image_free(&sharp);
        sl_image_free(&smooth);
    }
    sl_scene_destroy(plain);
    sl_scene_destroy(mipmapped);
}

// Animation and blending

static sl_color color_at_time(sl_scene *scene, double seconds)
{
    sl_scene_set_time(scene, seconds);
    return color_at(scene, FRONT, MIDDLE, MIDDLE);
}

TEST(an_animated_tile_shows_each_frame_for_its_time)
{
    enum { RED = 0xFF0000, BLUE = 0x0000FF };
    sl_scene *scene = load_text("sightline-level 1\n"
                                "shading none\n"
                                "block flash 0,0,0\n"
                                "tile flash frames=red, blue seconds=1,2\n"
                                "tile red color=#ff0000\n"
                                "tile blue color=#0000ff\n");
    assert_int_equal(color_at_time(scene, 0), RED);
    assert_int_equal(color_at_time(scene, 0.99), RED);
    assert_int_equal(color_at_time(scene, 1), BLUE);
    assert_int_equal(color_at_time(scene, 2.99), BLUE);
    assert_int_equal(color_at_time(scene, 3), RED);
    assert_int_equal(color_at_time(scene, 4.5), BLUE);
    assert_int_equal(color_at_time(scene, -0.5), BLUE);
    sl_scene_destroy(scene);
}

// The layers are red and blue in turn, and both the farthest and the nearest are red.
TEST(any_number_of_translucent_layers_blend_back_to_front)
{
    enum { LAYERS = 41 };
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile red color=#ff0000 opacity=0.25\n"
                                "tile blue color=#0000ff opacity=0.25\n");
    for (int index = 0; index < LAYERS; index++) {
        const int layer = index * 17 % LAYERS; // so that they are made out of order
        const sl_tile tile = sl_scene_find_tile(scene, layer % 2 == 0 ? "red" : "blue");
        const sl_sprite sprite = {
            .tile = tile,
            .centre = sl_vec(0.5, 0.5, layer * 0.1),
            .width = 9,
            .height = 9,
        };
        assert_true(sl_scene_set_sprite(scene, index, sprite, NULL));
    }

    double expected_red = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        const double layer_red = layer % 2 == 0 ? 255 : 0;
        expected_red += (layer_red - expected_red) * 0.25;
    }
    const sl_color color = color_at(scene, FRONT, MIDDLE, MIDDLE);
    assert_near(channel_of(color, CHANNEL_RED), expected_red, 2);
    sl_scene_destroy(scene);
}

// The debug views

// What a view shows at three places along the middle row.
typedef struct debug_colors {
    sl_show show;
    sl_color block_edge, under_glass, beside_glass;
} debug_colors;

TEST(debug_views_show_edges_depth_and_overdraw)
{
    static const debug_colors views[] = {
        {.show = SL_SHOW_WIREFRAME, .block_edge = 0x7CFFB0, .under_glass = 0x363636, .beside_glass = 0x363636},
        {.show = SL_SHOW_DEPTH, .block_edge = 0xBFBFBF, .under_glass = 0xBFBFBF, .beside_glass = 0xBFBFBF},
        {.show = SL_SHOW_OVERDRAW, .block_edge = 0x1E9E6A, .under_glass = 0x1E9E6A, .beside_glass = 0x1B3C8C},
    };
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile a\n"
                                "tile glass opacity=0.3\n"
                                "block a 0,0,0\n"
                                "sprite glass at=0.25,0.5,2 size=0.5,1\n");
    sl_camera_desc desc = FRONT;
    desc.ortho = 2;
    const sl_camera camera = camera_of(desc);
    for (int number = 0; number < SL_LENGTH(views); number++) {
        const debug_colors *expected = &views[number];
        sl_image picture = draw(scene, &camera, NULL, &(sl_render_options){.show = expected->show});
        const sl_color *row = sl_image_row(picture, MIDDLE);
        assert_int_equal(row[8] & RGB_MASK, 0); // the sky
        assert_int_equal(row[16] & RGB_MASK, expected->block_edge);
        assert_int_equal(row[24] & RGB_MASK, expected->under_glass);
        assert_int_equal(row[40] & RGB_MASK, expected->beside_glass);
        sl_image_free(&picture);
    }
    sl_scene_destroy(scene);
}

RUN_TESTS(T(faces_are_shaded_as_the_manual_says_and_sprites_are_not),
          T(white_and_a_colour_multiply_to_exactly_that_colour), T(fog_runs_linearly_to_the_sky),
          T(the_sun_lights_the_side_toward_it_and_the_sky_runs_up_to_its_zenith),
          T(occlusion_darkens_a_face_toward_each_wall_beside_it),
          T(mipmaps_average_from_afar_and_leave_near_views_and_holes_alone),
          T(an_animated_tile_shows_each_frame_for_its_time), T(any_number_of_translucent_layers_blend_back_to_front),
          T(debug_views_show_edges_depth_and_overdraw))
