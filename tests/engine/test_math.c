// Angles, matrices, and rays against boxes.
#include "support/jumble.h"

static sl_mat4 random_matrix(void)
{
    sl_mat4 matrix;
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            matrix.m[column][row] = random_between(-2, 2);
    return matrix;
}

static sl_mat4 scaled(sl_mat4 matrix, double factor)
{
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            matrix.m[column][row] *= factor;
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
        for (int column = 0; column < 4; column++)
            for (int row = 0; row < 4; row++)
                assert_near(product.m[column][row], column == row ? 1 : 0, 1e-9);
    }
}

static void assert_singular(sl_mat4 matrix)
{
    sl_mat4 untouched = {.m[0][0] = 7};
    assert_false(sl_mat4_invert(&matrix, &untouched));
    assert_near(untouched.m[0][0], 7, 0);
}

TEST(singular_matrices_are_reported_whatever_their_scale)
{
    for (int trial = 0; trial < 2000; trial++) {
        const sl_mat4 unscaled = random_matrix();
        const sl_mat4 matrix = scaled(unscaled, pow(10, random_below(41) - 20));
        assert_true(sl_mat4_invert(&matrix, &(sl_mat4){0}));

        // Every pair of columns, and of rows, has its turn at being in proportion.
        const int copy = trial % 4;
        const int original = (copy + 1 + trial / 4 % 3) % 4;
        sl_mat4 with_like_columns = matrix;
        sl_mat4 with_like_rows = matrix;
        for (int k = 0; k < 4; k++) {
            with_like_columns.m[copy][k] = 0.3 * matrix.m[original][k];
            with_like_rows.m[k][copy] = 0.3 * matrix.m[k][original];
        }
        assert_singular(with_like_columns);
        assert_singular(with_like_rows);
    }
    assert_singular((sl_mat4){0});
    assert_singular((sl_mat4){.m[0][0] = NAN});
}

TEST(placing_scales_then_turns_about_x_y_z_then_moves)
{
    const sl_mat4 placed = sl_mat4_place(sl_vec(10, 20, 30), sl_vec(90, 90, 0), sl_vec(2, 3, 4));
    const sl_vec4 moved = sl_mat4_apply(&placed, sl_vec(1, 1, 1));
    assert_near(moved.x, 13, 0);
    assert_near(moved.y, 16, 0);
    assert_near(moved.z, 28, 0);
    assert_near(moved.w, 1, 0);
}

TEST(rays_meet_boxes)
{
    enum { UNTOUCHED = -1 };
    const sl_box box = {.min = sl_vec(0, 0, 0), .max = sl_vec(1, 2, 3)};
    const struct {
        sl_vec3 origin, direction;
        double enter, leave;
    } cases[] = {
        {.origin = sl_vec(0.5, 1, 5), .direction = sl_vec(0, 0, -1), .enter = 2, .leave = 5},
        {.origin = sl_vec(0.5, 1, 1), .direction = sl_vec(0, 0, 2), .enter = 0, .leave = 1},
        {.origin = sl_vec(1, 2, 5), .direction = sl_vec(0, 0, -1), .enter = 2, .leave = 5},
        {.origin = sl_vec(-1, -1, 1), .direction = sl_vec(1, 1, 0), .enter = 1, .leave = 2},
        {.origin = sl_vec(0.5, 1, 5), .direction = sl_vec(0, 0, 1), .enter = UNTOUCHED, .leave = UNTOUCHED},
        {.origin = sl_vec(1.1, 1, 5), .direction = sl_vec(0, 0, -1), .enter = UNTOUCHED, .leave = UNTOUCHED},
        {.origin = sl_vec(-1, 1.5, 1), .direction = sl_vec(1, 1, 0), .enter = UNTOUCHED, .leave = UNTOUCHED},
    };
    for (int at = 0; at < SL_LENGTH(cases); at++) {
        const sl_ray ray = {.origin = cases[at].origin, .direction = cases[at].direction};
        double enter = UNTOUCHED;
        double leave = UNTOUCHED;
        assert_int_equal(sl_ray_box(ray, box, &enter, &leave), cases[at].enter != UNTOUCHED);
        assert_near(enter, cases[at].enter, 0);
        assert_near(leave, cases[at].leave, 0);
    }
}

RUN_TESTS(T(sine_and_cosine_match_libm_and_are_exact_at_quarter_turns), T(a_matrix_times_its_inverse_is_the_identity),
          T(singular_matrices_are_reported_whatever_their_scale), T(placing_scales_then_turns_about_x_y_z_then_moves),
          T(rays_meet_boxes))
