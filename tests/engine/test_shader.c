// What a shader is given, and that its result does not depend on the processor.
#include "support/channels.h"
#include "support/jumble.h"

#include <sightline/collide.h>

// These are in support/shaders/sample.c.
extern const sl_shader unchanged;
extern const sl_shader revealing;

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
    const sl_render_options options = {.shader = &revealing, .parameters = {16}};
    for (int view = 0; view < JUMBLE_VIEWS; view += 2) {
        const sl_camera camera = camera_of(jumble_view(mix, view));
        assert_same_on_every_path(mix->scene, &camera, &options);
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

RUN_TESTS(T(a_shader_that_returns_its_colour_changes_nothing),
          T(a_shader_gives_the_same_bytes_on_every_instruction_set),
          T(a_shader_is_told_where_the_picked_point_is_and_leaves_the_sky_alone))
