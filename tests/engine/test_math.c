#include "support/jumble.h"

static sl_mat4 random_matrix(void)
{
    sl_mat4 matrix;
    for (int at = 0; at < 16; at++)
        matrix.m[at / 4][at % 4] = random_between(-2, 2);
    return matrix;
}

TEST(sine_and_cosine_match_libm_and_are_exact_at_quarter_turns)
{
    for (int trial = 0; trial < 10000; trial++) {
        const double degrees = random_between(-720, 720);
        assert_near(sl_sin(degrees), sin(degrees * M_PI / 180), 1e-14);
        assert_near(sl_cos(degrees), cos(degrees * M_PI / 180), 1e-14);
    }
    for (int quarter = -8; quarter <= 8; quarter++)
        assert_near(sl_sin(90 * quarter), round(sin(quarter * M_PI / 2)), 0);
}

TEST(a_matrix_times_its_inverse_is_the_identity)
{
    for (int trial = 0; trial < 2000; trial++) {
        const sl_mat4 matrix = random_matrix();
        sl_mat4 inverse;
        assert_true(sl_mat4_invert(&matrix, &inverse));
        const sl_mat4 product = sl_mat4_multiply(&matrix, &inverse);
        for (int at = 0; at < 16; at++)
            assert_near(product.m[at / 4][at % 4], at % 5 == 0, 1e-9);
    }
}

TEST(singular_matrices_are_reported_whatever_their_scale)
{
    for (int trial = 0; trial < 2000; trial++) {
        sl_mat4 matrix = random_matrix(), inverse = {{{7}}};
        const double scale = pow(10, random_below(41) - 20);
        for (int at = 0; at < 16; at++)
            matrix.m[at / 4][at % 4] *= scale;
        assert_true(sl_mat4_invert(&matrix, &(sl_mat4){0}));
        const int a = trial % 4, b = (a + 1 + trial / 4 % 3) % 4;
        for (int k = 0; k < 4; k++)
            *(trial % 24 < 12 ? &matrix.m[a][k] : &matrix.m[k][a]) =
                0.3 * (trial % 24 < 12 ? matrix.m[b][k] : matrix.m[k][b]);
        assert_false(sl_mat4_invert(&matrix, &inverse));
        assert_near(inverse.m[0][0], 7, 0);
    }
    assert_false(sl_mat4_invert(&(sl_mat4){0}, &(sl_mat4){0}));
    assert_false(sl_mat4_invert(&(sl_mat4){{{NAN}}}, &(sl_mat4){0}));
}

TEST(placing_scales_then_turns_about_x_y_z_then_moves)
{
    const sl_mat4 placed = sl_mat4_place(sl_vec(10, 20, 30), sl_vec(90, 90, 0), sl_vec(2, 3, 4));
    const sl_vec4 moved = sl_mat4_apply(&placed, sl_vec(1, 1, 1));
    assert_true(moved.x == 13 && moved.y == 16 && moved.z == 28 && moved.w == 1);
}

TEST(rays_meet_boxes)
{
    const sl_box box = {sl_vec(0, 0, 0), sl_vec(1, 2, 3)};
    static const struct {
        sl_ray ray;
        double enter, leave;
    } cases[] = {
        {{{.on = {0.5, 1, 5}}, {.on = {0, 0, -1}}}, 2, 5},  {{{.on = {0.5, 1, 1}}, {.on = {0, 0, 2}}}, 0, 1},
        {{{.on = {1, 2, 5}}, {.on = {0, 0, -1}}}, 2, 5},    {{{.on = {-1, -1, 1}}, {.on = {1, 1, 0}}}, 1, 2},
        {{{.on = {0.5, 1, 5}}, {.on = {0, 0, 1}}}, -1, -1}, {{{.on = {1.1, 1, 5}}, {.on = {0, 0, -1}}}, -1, -1},
        {{{.on = {-1, 1.5, 1}}, {.on = {1, 1, 0}}}, -1, -1}};
    for (int at = 0; at < COUNT(cases); at++) {
        double enter = -1, leave = -1;
        assert_int_equal(sl_ray_box(cases[at].ray, box, &enter, &leave), cases[at].enter >= 0);
        assert_near(enter, cases[at].enter, 0);
        assert_near(leave, cases[at].leave, 0);
    }
}

static sl_camera random_camera(int trial)
{
    const sl_vec3 eye = random_point(sl_vec(-32768, -32768, -32768), sl_vec(32768, 32768, 32768));
    sl_camera_desc desc = {1 + random_below(3000),
                           600 + random_below(900),
                           eye,
                           sl_add(eye, random_point(sl_vec(-1, -1, -1), sl_vec(1, 1, 1))),
                           .fov = random_between(1, 150),
                           .ortho = trial % 2 * random_between(1, 300)};
    if (trial % 4 >= 2) {
        desc.left = random_between(-0.3, 0.2);
        desc.right = desc.left + random_between(0.01, 0.3);
        desc.bottom = random_between(-0.3, 0.2);
        desc.top = desc.bottom + random_between(0.01, 0.3);
    }
    return camera_of(desc);
}

TEST(both_rays_agree_and_project_back_to_their_pixel_also_off_centre)
{
    for (int trial = 0; trial < 4000; trial++) {
        const sl_camera camera = random_camera(trial);
        const int x = random_below(camera.width), y = random_below(camera.height);
        const sl_ray ray = sl_camera_ray(&camera, x, y), other = sl_camera_ray_inverse(&camera, x, y);
        assert_near(sl_length(sl_sub(ray.origin, other.origin)), 0, 1e-7);
        assert_near(sl_length(sl_sub(ray.direction, other.direction)), 0, 1e-11);
        assert_near(sl_length(ray.direction), 1, 1e-15);
        sl_vec3 seen;
        assert_true(sl_camera_project(&camera, ray.origin, &seen));
        assert_near(seen.z, 0.125, 1e-9);
        assert_true(sl_camera_project(&camera, sl_add(ray.origin, sl_scale(ray.direction, 50)), &seen));
        assert_near(seen.x, x + 0.5, 1e-2);
        assert_near(seen.y, y + 0.5, 1e-2);
        assert_false(sl_camera_project(&camera, sl_add(camera.eye, camera.back), &seen));
    }
}

TEST(an_asymmetric_frustum_maps_its_corners_to_those_of_clip_space)
{
    for (int ortho = 0; ortho < 2; ortho++) {
        const sl_mat4 matrix = sl_frustum_matrix(&(sl_frustum){-1, 3, 2, 7, 2, 10, ortho});
        const double growth = ortho ? 1 : 5;
        const sl_vec4 low = sl_mat4_apply(&matrix, sl_vec(-1, 2, -2)),
                      high = sl_mat4_apply(&matrix, sl_vec(3 * growth, 7 * growth, -10));
        assert_near(sl_length(sl_add(sl_vec(low.x, low.y, low.z), sl_vec(low.w, low.w, low.w))), 0, 1e-14);
        assert_near(sl_length(sl_sub(sl_vec(high.x, high.y, high.z), sl_vec(high.w, high.w, high.w))), 0, 1e-14);
    }
}

TEST(the_field_of_view_spans_the_shorter_side_and_right_is_x_from_above)
{
    const sl_camera wide = camera_of((sl_camera_desc){200, 100, sl_vec(0, 5, 0), .fov = 90});
    const sl_camera tall = camera_of((sl_camera_desc){100, 200, sl_vec(0, -5, 0), .ortho = 8});
    assert_true(wide.frustum.top == 0.125 && wide.frustum.right == 0.25 && wide.right.x == 1 && wide.up.z == -1);
    assert_true(tall.frustum.top == 8 && tall.frustum.right == 4 && tall.right.x == 1 && tall.up.z == 1);
}

TEST(degenerate_cameras_are_refused)
{
    const sl_vec3 eye = sl_vec(0, 0, 1);
    const sl_camera_desc bad[] = {{0, 9, eye, .fov = 60},
                                  {9, 8193, eye, .fov = 60},
                                  {9, 9, .fov = 60},
                                  {9, 9, eye, .fov = 180},
                                  {9, 9, eye, .fov = NAN},
                                  {9, 9, eye, .ortho = -1},
                                  {9, 9, sl_vec(NAN, 0, 0), .fov = 60},
                                  {9, 9, eye, .left = 1, .right = 1, .top = 1},
                                  {9, 9, eye, .right = 1, .bottom = 2, .top = 1}};
    for (int at = 0; at < COUNT(bad); at++) {
        sl_error error = {""};
        assert_false(sl_camera_make(&(sl_camera){0}, &bad[at], &error));
        assert_true(error.message[0]);
    }
}

RUN_TESTS(T(sine_and_cosine_match_libm_and_are_exact_at_quarter_turns), T(a_matrix_times_its_inverse_is_the_identity),
          T(singular_matrices_are_reported_whatever_their_scale), T(placing_scales_then_turns_about_x_y_z_then_moves),
          T(rays_meet_boxes), T(both_rays_agree_and_project_back_to_their_pixel_also_off_centre),
          T(an_asymmetric_frustum_maps_its_corners_to_those_of_clip_space),
          T(the_field_of_view_spans_the_shorter_side_and_right_is_x_from_above), T(degenerate_cameras_are_refused))
