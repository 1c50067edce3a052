#include "sightline/camera.h"

#include "sightline/image.h"

#include <assert.h>

static const double NEAR_DEPTH = 0.125, FAR_DEPTH = 1024, DEFAULT_FOV = 60;

// Bounds within which the culling margins of render/beam.c hold.
static const double FARTHEST_EYE = 100000, NARROWEST_EXTENT = 1e-9, WIDEST_EXTENT = 1e6;

sl_mat4 sl_frustum_matrix(const sl_frustum *frustum)
{
    const double l = frustum->left, r = frustum->right, b = frustum->bottom, t = frustum->top;
    const double n = frustum->near_depth, f = frustum->far_depth;
    // Each line is a column. Perspective's off-centre terms go in the third, because they grow with depth.
    if (frustum->orthographic)
        return (sl_mat4){{{2 / (r - l), 0, 0, 0},
                          {0, 2 / (t - b), 0, 0},
                          {0, 0, -2 / (f - n), 0},
                          {-(r + l) / (r - l), -(t + b) / (t - b), -(f + n) / (f - n), 1}}};
    return (sl_mat4){{{2 * n / (r - l), 0, 0, 0},
                      {0, 2 * n / (t - b), 0, 0},
                      {(r + l) / (r - l), (t + b) / (t - b), -(f + n) / (f - n), -1},
                      {0, 0, -2 * f * n / (f - n), 0}}};
}

static sl_frustum frustum_of(const sl_camera_desc *desc)
{
    const bool orthographic = desc->ortho != 0;
    if (desc->left != 0 || desc->right != 0 || desc->bottom != 0 || desc->top != 0)
        return (sl_frustum){desc->left, desc->right, desc->bottom, desc->top, NEAR_DEPTH, FAR_DEPTH, orthographic};
    const double half_fov = (desc->fov != 0 ? desc->fov : DEFAULT_FOV) / 2;
    const double half = orthographic ? desc->ortho / 2 : NEAR_DEPTH * (sl_sin(half_fov) / sl_cos(half_fov));
    const double shorter = fmin(desc->width, desc->height);
    const double x = half * (desc->width / shorter), y = half * (desc->height / shorter);
    return (sl_frustum){-x, x, -y, y, NEAR_DEPTH, FAR_DEPTH, orthographic};
}

static bool is_sound_extent(double low, double high)
{
    return high - low >= NARROWEST_EXTENT && low >= -WIDEST_EXTENT && high <= WIDEST_EXTENT;
}

static sl_mat4 view_matrix(const sl_camera *camera, sl_vec3 eye)
{
    const sl_vec3 r = camera->right, u = camera->up, b = camera->back;
    return (sl_mat4){{{r.x, u.x, b.x, 0},
                      {r.y, u.y, b.y, 0},
                      {r.z, u.z, b.z, 0},
                      {-sl_dot(r, eye), -sl_dot(u, eye), -sl_dot(b, eye), 1}}};
}

bool sl_camera_make(sl_camera *camera, const sl_camera_desc *desc, sl_error *error)
{
    if (desc->width < 1 || desc->height < 1 || desc->width > SL_IMAGE_MAX_SIDE || desc->height > SL_IMAGE_MAX_SIDE)
        return sl_fail(error, "a frame is 1 to %d pixels a side, not %dx%d", SL_IMAGE_MAX_SIDE, desc->width,
                       desc->height);
    if (!(desc->fov >= 0 && desc->fov < 180))
        return sl_fail(error, "the field of view must be above 0 and below 180 degrees, not %g", desc->fov);
    for (int axis = 0; axis < 3; axis++)
        if (!(fabs(desc->eye.on[axis]) <= FARTHEST_EYE && fabs(desc->target.on[axis]) <= 1e100))
            return sl_fail(error, "the eye must be within %g of the origin, and the target finite", FARTHEST_EYE);
    if (sl_length(sl_sub(desc->eye, desc->target)) < 1e-100)
        return sl_fail(error, "the eye and the target are the same point");

    sl_camera made = {.width = desc->width, .height = desc->height, .eye = desc->eye, .frustum = frustum_of(desc)};
    made.back = sl_unit(sl_sub(desc->eye, desc->target));
    const sl_vec3 level = sl_cross(sl_vec(0, 1, 0), made.back);
    made.right = sl_length(level) > 1e-100 ? sl_unit(level) : sl_vec(1, 0, 0);
    made.up = sl_cross(made.back, made.right);
    made.view = view_matrix(&made, made.eye);

    const sl_frustum *f = &made.frustum;
    const sl_mat4 projection = sl_frustum_matrix(f), rotation = view_matrix(&made, sl_vec(0, 0, 0));
    made.view_projection = sl_mat4_multiply(&projection, &rotation);
    sl_mat4 inverse;
    if (!is_sound_extent(f->left, f->right) || !is_sound_extent(f->bottom, f->top) ||
        !sl_mat4_invert(&made.view_projection, &inverse))
        return sl_fail(error, "the frustum is degenerate: left %g, right %g, bottom %g, top %g", f->left, f->right,
                       f->bottom, f->top);
    *camera = made;
    return true;
}

// A pixel's centre in -1..1, with y up.
static sl_vec3 normalised(const sl_camera *camera, int x, int y, double z)
{
    return sl_vec((2.0 * x + 1) / camera->width - 1, 1 - (2.0 * y + 1) / camera->height, z);
}

sl_ray sl_camera_ray(const sl_camera *camera, int x, int y)
{
    const sl_frustum *f = &camera->frustum;
    const sl_vec3 at = normalised(camera, x, y, 0);
    const sl_vec3 right = sl_scale(camera->right, (f->right + f->left + at.x * (f->right - f->left)) / 2);
    const sl_vec3 up = sl_scale(camera->up, (f->top + f->bottom + at.y * (f->top - f->bottom)) / 2);
    const sl_vec3 on_near_plane = sl_add(sl_add(right, up), sl_scale(camera->back, -f->near_depth));
    return (sl_ray){sl_add(camera->eye, on_near_plane),
                    f->orthographic ? sl_scale(camera->back, -1) : sl_unit(on_near_plane)};
}

static sl_vec3 unproject(const sl_mat4 *matrix, sl_vec3 point)
{
    sl_mat4 inverse = {0};
    const bool inverted = sl_mat4_invert(matrix, &inverse);
    assert(inverted && "sl_camera_make refuses singular matrices");
    (void)inverted;
    const sl_vec4 result = sl_mat4_apply(&inverse, point);
    return sl_vec(result.x / result.w, result.y / result.w, result.z / result.w);
}

sl_ray sl_camera_ray_inverse(const sl_camera *camera, int x, int y)
{
    const sl_frustum *f = &camera->frustum;
    const sl_vec3 eye = unproject(&camera->view, sl_vec(0, 0, 0));
    const sl_vec3 on_far_plane = unproject(&camera->view_projection, normalised(camera, x, y, 1));
    const sl_vec3 on_near_plane = f->orthographic ? unproject(&camera->view_projection, normalised(camera, x, y, -1))
                                                  : sl_scale(on_far_plane, f->near_depth / f->far_depth);
    return (sl_ray){sl_add(eye, on_near_plane), sl_unit(sl_sub(on_far_plane, on_near_plane))};
}

bool sl_camera_project(const sl_camera *camera, sl_vec3 point, sl_vec3 *in_frame)
{
    const sl_vec3 from_eye = sl_sub(point, camera->eye);
    const double depth = -sl_dot(from_eye, camera->back);
    const sl_vec4 clip = sl_mat4_apply(&camera->view_projection, from_eye);
    if (!(depth > 0))
        return false;
    *in_frame = sl_vec((1 + clip.x / clip.w) * camera->width / 2, (1 - clip.y / clip.w) * camera->height / 2, depth);
    return true;
}
