#include "support/jumble.h"

#include <sightline/collide.h>

extern const sl_shader unchanged, revealing;

TEST(a_shader_that_returns_its_colour_changes_nothing)
{
    jumble *j = jumble_create(1, WITH_ALL);
    const sl_camera camera = camera_of(jumble_view(j, 0));
    sl_image plain = draw(j->scene, &camera, NULL, NULL),
             shaded = draw(j->scene, &camera, NULL, &(sl_render_options){.shader = &unchanged});
    assert_same_image(plain, shaded);
    sl_image_free(&plain);
    sl_image_free(&shaded);
    jumble_destroy(j);
}

TEST(a_shader_gives_the_same_bytes_on_every_instruction_set)
{
    jumble *j = jumble_create(0, WITH_ALL);
    for (int view = 0; view < JUMBLE_VIEWS; view += 2) {
        const sl_camera camera = camera_of(jumble_view(j, view));
        assert_same_on_every_path(j->scene, &camera, &(sl_render_options){.shader = &revealing, .parameters = {16}});
    }
    jumble_destroy(j);
}

TEST(a_shader_is_told_where_the_picked_point_is_and_leaves_the_sky_alone)
{
    sl_scene *scene = load_text("sightline-level 1\nsky #123456\ntile a\nfill a 0,0,0 9,9,0\n");
    sl_scene_set_tags(scene, 1, 0x100 + 20);
    sl_scene_set_time(scene, -255);
    for (int ortho = 0; ortho <= 16; ortho += 16) {
        const sl_camera camera = camera_of((sl_camera_desc){60, 50, sl_vec(9, 8, 14), sl_vec(5, 5, 0), .ortho = ortho});
        sl_image picture = draw(scene, &camera, NULL, &(sl_render_options){.shader = &revealing, .parameters = {25}});
        for (int at = 0; at < 60 * 50; at++) {
            const sl_hit hit = sl_pick(scene, &camera, at % 60, at / 60);
            const sl_color color = picture.pixels[at];
            sl_vec3 seen;
            if (hit.object.kind == SL_NOTHING) {
                assert_int_equal(color, 0xFF123456);
                continue;
            }
            assert_true(sl_camera_project(&camera, hit.point, &seen));
            assert_near(color >> 16 & 255, hit.point.x * 25, 0.6);
            assert_near(color >> 8 & 255, hit.point.y * 25, 0.6);
            assert_near(color & 255, 20 + seen.z, 0.6);
        }
        sl_image_free(&picture);
    }
    sl_scene_destroy(scene);
}

RUN_TESTS(T(a_shader_that_returns_its_colour_changes_nothing),
          T(a_shader_gives_the_same_bytes_on_every_instruction_set),
          T(a_shader_is_told_where_the_picked_point_is_and_leaves_the_sky_alone))
