// The walk through the scene, which drawing and picking share.
#include "support/jumble.h"

#include "render/walk.h"

static int steps;

static float count_step(sl_walk *walk)
{
    (void)walk;
    steps++;
    return -INFINITY;
}

static void ignore_quad(sl_walk *walk, const sl_quad *quad)
{
    (void)walk, (void)quad;
}

// Every node and item that a walk enters asks how far it must still look, so those calls count its work.
TEST(the_work_of_a_pick_follows_the_ray_and_not_the_number_of_objects)
{
    static sl_triangle triangles[100000];
    sl_scene *scene = load_text("sightline-level 1\ntile a\nfill a -200,-200,-3 200,200,-3\n");
    for (int index = 0; index < COUNT(triangles); index++) {
        const sl_vec3 at = random_point(sl_vec(-200, -200, -2), sl_vec(200, 200, 2));
        const float x = (float)at.x, y = (float)at.y;
        triangles[index] =
            (sl_triangle){{{.position = {x, y, 0}}, {.position = {x + 1, y, 0}}, {.position = {x, y + 1, 1}}}};
        assert_true(sl_scene_set_sprite(scene, index, (sl_sprite){1, .centre = at, 1, 1}, NULL));
    }
    const sl_mesh mesh = {1, sl_scene_add_shape(scene, triangles, COUNT(triangles), NULL),
                          .transform = sl_mat4_place(sl_vec(0, 0, 0), sl_vec(0, 0, 30), sl_vec(1, 1, 1))};
    assert_true(sl_scene_set_mesh(scene, 0, mesh, NULL));
    const sl_camera camera = camera_of((sl_camera_desc){64, 64, sl_vec(0, 0, 300), sl_vec(0, 0, 0), .fov = 40});
    const sl_view view = sl_view_of(&camera);
    for (int at = 0; at < 64; at++) {
        const sl_rect pixel = {at, at, 1, 1};
        sl_walk walk = {scene, &view, pixel, sl_beam_over(&camera, pixel, NULL), count_step};
        sl_walk_scene(&walk, SL_PASS_PICKABLE, ignore_quad);
    }
    assert_in_range(steps / 64, 3, 60);
    sl_scene_destroy(scene);
}

RUN_TESTS(T(the_work_of_a_pick_follows_the_ray_and_not_the_number_of_objects))
