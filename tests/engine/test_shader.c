// What a shader is given, and that its result does not depend on the processor.
#include "support/channels.h"
#include "support/jumble.h"

#include <sightline/collide.h>

// These are in support/shaders/sample.c.
extern const sl_shader unchanged;
extern const sl_shader revealing;
extern const sl_shader normals;
extern const sl_shader coordinates;
extern const sl_shader remade;
extern const sl_shader sampled;
extern const sl_shader skyward;

static float added_to_tile = 100;

TEST(a_shader_that_returns_its_colour_changes_nothing)
{
    jumble *mix = jumble_create(1, WITH_ALL);
    const sl_camera camera = camera_of(jumble_view(mix, 0));
    const sl_render_options options = {.shader = &unchanged};
    sl_image plain = draw(mix->scene, &camera, NULL, NULL);
    sl_image shaded = draw(mix->scene, &camera, NULL, &options);
    assert_same_image(plain, shaded);
    sl_image_free(&plain);
    sl_image_free(&shaded);
    jumble_destroy(mix);
}

TEST(a_shader_gives_the_same_bytes_on_every_instruction_set)
{
    jumble *mix = jumble_create(0, WITH_ALL);
    const sl_render_options options[] = {
        {.shader = &revealing, .parameters = {16}},
        {.shader = &normals},
        {.shader = &coordinates, .user = &added_to_tile},
        {.shader = &remade},
        {.shader = &sampled, .parameters = {-0.3F, 1.45F, 1}},
        {.shader = &skyward},
    };
    for (int choice = 0; choice < SL_LENGTH(options); choice++) {
        for (int view = choice % 3; view < JUMBLE_VIEWS; view += 3) {
            const sl_camera camera = camera_of(jumble_view(mix, view));
            assert_same_on_every_path(mix->scene, &camera, &options[choice]);
        }
    }
    jumble_destroy(mix);
}

enum { COLOR_PER_UNIT = 25 };

static void assert_reveals_pick(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_color color)
{
    const sl_hit hit = sl_pick(scene, camera, x, y);
    if (hit.object.kind == SL_NOTHING) {
        assert_int_equal(color, 0xFF123456);
        return;
    }
    sl_vec3 in_frame;
    assert_true(sl_camera_project(camera, hit.point, &in_frame));
    const double depth = in_frame.z;
    assert_near(channel_of(color, CHANNEL_RED), hit.point.x * COLOR_PER_UNIT, 0.6);
    assert_near(channel_of(color, CHANNEL_GREEN), hit.point.y * COLOR_PER_UNIT, 0.6);
    // A shader is given only the lowest eight tags, and the time cancels the white texel.
    assert_near(channel_of(color, CHANNEL_BLUE), 20 + depth, 0.6);
}

static void assert_reveals_every_pick(const sl_scene *scene, sl_camera_desc desc)
{
    const sl_camera camera = camera_of(desc);
    const sl_render_options options = {.shader = &revealing, .parameters = {COLOR_PER_UNIT}};
    sl_image picture = draw(scene, &camera, NULL, &options);
    for (int y = 0; y < camera.height; y++)
        for (int x = 0; x < camera.width; x++)
            assert_reveals_pick(scene, &camera, x, y, sl_image_row(picture, y)[x]);
    sl_image_free(&picture);
}

TEST(a_shader_is_told_where_the_picked_point_is_and_leaves_the_sky_alone)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "sky #123456\n"
                                "tile a\n"
                                "fill a 0,0,0 9,9,0\n");
    sl_scene_set_tags(scene, sl_scene_find_tile(scene, "a"), 0x100 + 20);
    sl_scene_set_time(scene, -255);
    sl_camera_desc desc = {
        .width = 60,
        .height = 50,
        .eye = sl_vec(9, 8, 14),
        .target = sl_vec(5, 5, 0),
    };
    assert_reveals_every_pick(scene, desc);
    desc.ortho = 16;
    assert_reveals_every_pick(scene, desc);
    sl_scene_destroy(scene);
}

// What a shader finds out about the surface

typedef sl_color expectation(const jumble *mix, const sl_camera *camera, const sl_hit *hit);

// No tile is turned, since the coordinate in a pick is that on the face, and a shader has that in the texture.
static void assert_every_hit_shows(const sl_shader *shader, expectation *expected)
{
    const sl_render_options options = {.shader = shader, .user = &added_to_tile};
    jumble *mix = jumble_create(3, WITH_MESHES | WITH_NORMALS);
    sl_scene_set_atmosphere(mix->scene, (sl_atmosphere){0});
    for (int view = 0; view < JUMBLE_VIEWS; view++) {
        const sl_camera camera = camera_of(jumble_view(mix, view));
        sl_image picture = draw(mix->scene, &camera, NULL, &options);
        const int pixel_count = camera.width * camera.height;
        int unlike = 0;
        for (int pixel = 0; pixel < pixel_count; pixel++) {
            const sl_hit hit = sl_pick(mix->scene, &camera, pixel % camera.width, pixel / camera.width);
            if (hit.object.kind != SL_NOTHING)
                unlike += !is_alike_in_rgb(picture.pixels[pixel], expected(mix, &camera, &hit));
        }
        if (unlike > pixel_count / 1000)
            fail_msg("view %d: %d pixels differ", view, unlike);
        sl_image_free(&picture);
    }
    jumble_destroy(mix);
}

static sl_color expect_normal(const jumble *mix, const sl_camera *camera, const sl_hit *hit)
{
    const sl_vec3 normal = jumble_normal(mix, camera, hit);
    return color_of_shares(sl_scale(sl_add(normal, sl_vec(1, 1, 1)), 0.5));
}

TEST(a_shader_is_given_the_normal_of_the_picked_surface)
{
    assert_every_hit_shows(&normals, expect_normal);
}

static sl_color expect_coordinates(const jumble *mix, const sl_camera *camera, const sl_hit *hit)
{
    (void)mix;
    (void)camera;
    return color_of_shares(sl_vec(hit->u, hit->v, (hit->object.tile + (double)added_to_tile) / 255));
}

TEST(a_shader_is_given_the_picked_coordinate_and_tile_and_the_pointer_of_its_caller)
{
    assert_every_hit_shows(&coordinates, expect_coordinates);
}

// A pixel whose centre is on the line between two texels may take either.
TEST(the_sample_at_a_pixel_times_its_tint_is_its_colour)
{
    jumble *mix = jumble_create(1, WITH_TURNS | WITH_MESHES | WITH_GLASS | WITH_NORMALS | WITH_LAMPS);
    for (int index = 0; index < JUMBLE_LAMPS; index++) { // a tint goes no brighter than white
        sl_light light = sl_scene_light(mix->scene, index);
        light.power = 0.12;
        sl_scene_set_light(mix->scene, index, light, NULL);
    }
    for (int view = 0; view < JUMBLE_VIEWS; view++) {
        const sl_camera camera = camera_of(jumble_view(mix, view));
        sl_image plain = draw(mix->scene, &camera, NULL, NULL);
        sl_image shaded = draw(mix->scene, &camera, NULL, &(sl_render_options){.shader = &remade});
        const int pixel_count = camera.width * camera.height;
        int unlike = 0;
        for (int pixel = 0; pixel < pixel_count; pixel++)
            unlike += !is_alike_in_rgb(plain.pixels[pixel], shaded.pixels[pixel]);
        if (unlike > pixel_count / 100)
            fail_msg("view %d: %d pixels differ", view, unlike);
        sl_image_free(&plain);
        sl_image_free(&shaded);
    }
    jumble_destroy(mix);
}

// The tile is the middle four texels, and nothing of the white around them may be sampled.
static sl_scene *four_texels(void)
{
    const sl_color white = 0xFFFFFFFF;
    sl_color texels[4][4] = {
        {white, white, white, white},
        {white, 0xFFC80000, 0xFF00C800, white},
        {white, 0xFF0000C8, 0xFF000000, white},
        {white, white, white, white},
    };
    save_texels("four.png", texels[0], 4, 4);
    return load_text("sightline-level 1\n"
                     "tile a image=four.png rect=1,1,2,2\n"
                     "sprite a at=0,0,0 size=9,9\n");
}

TEST(a_texture_is_sampled_at_any_coordinate_and_repeats)
{
    static const struct {
        float u, v;
        sl_color nearest, bilinear;
    } CASES[] = {
        {.u = 0.25F, .v = 0.75F, .nearest = 0xC80000, .bilinear = 0xC80000},
        {.u = 0.75F, .v = 0.75F, .nearest = 0x00C800, .bilinear = 0x00C800},
        {.u = -2.75F, .v = 5.25F, .nearest = 0x0000C8, .bilinear = 0x0000C8},
        {.u = 0.375F, .v = 0.75F, .nearest = 0xC80000, .bilinear = 0x963200},
        {.u = 0.25F, .v = 0.875F, .nearest = 0xC80000, .bilinear = 0x960032},
        {.u = 0, .v = 0.5F, .nearest = 0x0000C8, .bilinear = 0x323232},
    };
    sl_scene *scene = four_texels();
    const sl_camera camera = camera_of((sl_camera_desc){.width = 9, .height = 9, .eye.z = 2});
    for (int at = 0; at < SL_LENGTH(CASES); at++) {
        for (int filtered = 0; filtered < 2; filtered++) {
            const sl_render_options options = {.shader = &sampled,
                                               .parameters = {CASES[at].u, CASES[at].v, (float)filtered}};
            sl_image picture = draw(scene, &camera, NULL, &options);
            assert_int_equal(picture.pixels[0] & RGB_MASK, filtered ? CASES[at].bilinear : CASES[at].nearest);
            sl_image_free(&picture);
        }
    }
    sl_scene_destroy(scene);
}

TEST(a_coordinate_that_makes_no_sense_is_safe_to_sample)
{
    static const float WILD[] = {NAN, INFINITY, -1e30F, 3e9F};
    sl_scene *scene = four_texels();
    const sl_camera camera = camera_of((sl_camera_desc){.width = 40, .height = 9, .eye.z = 9}); // with sky beside it
    for (int at = 0; at < SL_LENGTH(WILD); at++) {
        for (int filtered = 0; filtered < 2; filtered++) {
            const sl_render_options options = {.shader = &sampled,
                                               .parameters = {WILD[at], -WILD[at], (float)filtered}};
            assert_same_on_every_path(scene, &camera, &options);
        }
    }
    sl_scene_destroy(scene);
}

// The frame is wide enough to have bins with nothing in them.
TEST(a_shader_may_colour_the_sky)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "sky #123456\n"
                                "tile a color=#000077\n"
                                "sprite a at=0,0,0 size=3,3\n");
    const sl_camera camera = camera_of((sl_camera_desc){.width = 400, .height = 30, .eye.z = 9, .far_depth = 200});
    sl_image picture = draw(scene, &camera, NULL, &(sl_render_options){.shader = &skyward});
    for (int pixel = 0; pixel < camera.width * camera.height; pixel++) {
        const bool is_sky =
            sl_pick(scene, &camera, pixel % camera.width, pixel / camera.width).object.kind == SL_NOTHING;
        assert_int_equal(picture.pixels[pixel], is_sky ? 0xFFFFC856 : 0xFF000977);
    }
    sl_image_free(&picture);
    sl_scene_destroy(scene);
}

// A lone layer is drawn in the sheet. A sprite that cannot be seen sends every pixel by way of the veil instead.
TEST(water_has_the_same_bytes_whether_or_not_another_layer_overlaps_it)
{
    sl_color ripples[16 * 16];
    seed_random(1);
    for (int texel = 0; texel < SL_LENGTH(ripples); texel++)
        ripples[texel] = (sl_color)random_below(256) << 24 | (sl_color)random_below(1 << 24);
    save_texels("ripples.png", ripples, 16, 16);
    save_texels("clear.png", (sl_color[]){0}, 1, 1);
    sl_scene *scene = load_text("sightline-level 1\n"
                                "sky #6fa0d8\n"
                                "fog 5 60\n"
                                "occlusion 0.7\n"
                                "ambient #808080\n"
                                "light at=0,2,0 radius=9 shadows=yes\n"
                                "tile clear image=clear.png opacity=0.5\n"
                                "tile rock color=#806040\n"
                                "tile water image=ripples.png opacity=0.9 mipmap=yes\n"
                                "tile oil color=#203010 opacity=0.3\n"
                                "fill water -30,-3,-30 30,-1,30\n"
                                "fill oil -3,-3,-3 -1,-1,4\n"
                                "fill rock 1,-4,1 3,1,2\n"
                                "fill water -6,0,-6 -5,2,-5\n");
    const sl_render_options options[] = {{0}, {.shader = &coordinates, .user = &added_to_tile}, {.shader = &remade}};
    for (int view = 0; view < 4 * SL_LENGTH(options); view++) {
        const sl_render_options *chosen = &options[view % SL_LENGTH(options)];
        const sl_vec3 eye = random_point(sl_vec(-14, 4, -14), sl_vec(14, 12, 14));
        const sl_camera_desc desc = {.width = 203, .height = 141, .eye = eye, .ortho = view % 4 == 3 ? 20 : 0};
        const sl_camera camera = camera_of(desc);
        sl_image alone = draw(scene, &camera, NULL, chosen);
        assert_same_on_every_path(scene, &camera, chosen);

        const sl_sprite pane = {
            .tile = 1, .centre = sl_scale(eye, 0.9), .facing = SL_FACING_CAMERA, .width = 99, .height = 99};
        assert_true(sl_scene_set_sprite(scene, 0, pane, NULL));
        sl_image overlapped = draw(scene, &camera, NULL, chosen);
        assert_true(sl_scene_set_sprite(scene, 0, (sl_sprite){0}, NULL));
        assert_same_image(alone, overlapped);
        sl_image_free(&alone);
        sl_image_free(&overlapped);
    }
    sl_scene_destroy(scene);
}

RUN_TESTS(T(a_shader_that_returns_its_colour_changes_nothing),
          T(a_shader_gives_the_same_bytes_on_every_instruction_set),
          T(a_shader_is_told_where_the_picked_point_is_and_leaves_the_sky_alone),
          T(a_shader_is_given_the_normal_of_the_picked_surface),
          T(a_shader_is_given_the_picked_coordinate_and_tile_and_the_pointer_of_its_caller),
          T(the_sample_at_a_pixel_times_its_tint_is_its_colour), T(a_texture_is_sampled_at_any_coordinate_and_repeats),
          T(a_coordinate_that_makes_no_sense_is_safe_to_sample), T(a_shader_may_colour_the_sky),
          T(water_has_the_same_bytes_whether_or_not_another_layer_overlaps_it))
