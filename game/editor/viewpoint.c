#include "editor/viewpoint.h"

static const double DEGREES_PER_HEIGHT = 200, STEEPEST = 0.9995, NEAREST = 0.5, FARTHEST = 800;

// An orthographic eye stands well back, so that the near plane cuts nothing.
static const double ORTHO_DISTANCE = 400;

static sl_vec3 arm_of(const sl_camera_desc *view)
{
    return sl_sub(view->eye, view->target);
}

// Units across the frame's shorter side, one unit from the eye.
static double spread(const sl_camera_desc *view)
{
    const double half = (view->fov > 0 ? view->fov : 60) / 2;
    return 2 * sl_sin(half) / sl_cos(half);
}

sl_axis viewpoint_axis(const sl_camera *camera)
{
    const double x = fabs(camera->back.x), y = fabs(camera->back.y), z = fabs(camera->back.z);
    return 2 * z >= fmax(x, y) ? SL_AXIS_Z : y >= x ? SL_AXIS_Y : SL_AXIS_X;
}

bool viewpoint_meet(const sl_camera *camera, int x, int y, sl_axis axis, double level, sl_vec3 *point)
{
    const sl_ray ray = sl_camera_ray(camera, x, y);
    const double distance = (level - ray.origin.on[axis]) / ray.direction.on[axis];
    if (!(distance >= 0 && distance < 2 * camera->frustum.far_depth))
        return false;
    *point = sl_add(ray.origin, sl_scale(ray.direction, distance));
    point->on[axis] = level;
    return true;
}

void viewpoint_shift(sl_camera_desc *view, sl_vec3 by)
{
    view->eye = sl_add(view->eye, by);
    view->target = sl_add(view->target, by);
}

void viewpoint_pan(sl_camera_desc *view, const sl_camera *camera, sl_vec3 grip, int across, int down)
{
    const sl_frustum *f = &camera->frustum;
    const double depth = f->orthographic ? f->near_depth : sl_dot(sl_sub(camera->eye, grip), camera->back);
    const double pixel = (f->top - f->bottom) / camera->height * depth / f->near_depth;
    viewpoint_shift(view, sl_sub(sl_scale(camera->up, down * pixel), sl_scale(camera->right, across * pixel)));
}

// Turns the parts of `v` along two perpendicular unit vectors, from the first toward the second.
static sl_vec3 swing(sl_vec3 v, sl_vec3 first, sl_vec3 second, double degrees)
{
    const double a = sl_dot(v, first), b = sl_dot(v, second), sine = sl_sin(degrees), less = sl_cos(degrees) - 1;
    return sl_add(v, sl_add(sl_scale(first, a * less - b * sine), sl_scale(second, b * less + a * sine)));
}

void viewpoint_orbit(sl_camera_desc *view, const sl_camera *camera, sl_vec3 pivot, int across, int down)
{
    const double steepest = asin(STEEPEST) * 180 / M_PI, pitch = asin(sl_clamp(camera->back.y, -1, 1)) * 180 / M_PI;
    const double tilt = sl_clamp(pitch + down * DEGREES_PER_HEIGHT / camera->height, -steepest, steepest) - pitch;
    const double turn = across * DEGREES_PER_HEIGHT / camera->height;
    sl_vec3 *ends[] = {&view->eye, &view->target};
    for (int end = 0; end < 2; end++) {
        const sl_vec3 tilted = swing(sl_sub(*ends[end], pivot), camera->back, camera->up, tilt);
        *ends[end] = sl_add(pivot, swing(tilted, sl_vec(1, 0, 0), sl_vec(0, 0, 1), turn));
    }
}

void viewpoint_zoom(sl_camera_desc *view, sl_vec3 toward, double factor)
{
    const sl_vec3 arm = arm_of(view);
    const double size = view->ortho > 0 ? view->ortho : sl_length(sl_sub(view->eye, toward));
    if (factor < 1 ? size * factor < NEAREST : size * factor > FARTHEST)
        return;
    view->target = sl_add(toward, sl_scale(sl_sub(view->target, toward), factor));
    view->eye = sl_add(view->target, sl_scale(arm, view->ortho > 0 ? 1 : factor));
    view->ortho *= factor;
}

static void aim(sl_camera_desc *view, sl_vec3 way, double across, bool orthographic)
{
    const double distance = orthographic ? ORTHO_DISTANCE : sl_clamp(across / spread(view), NEAREST, FARTHEST);
    *view = (sl_camera_desc){.eye = sl_add(view->target, sl_scale(sl_unit(way), distance)),
                             .target = view->target,
                             .fov = view->fov,
                             .ortho = orthographic ? across : 0};
}

void viewpoint_frame(sl_camera_desc *view, sl_box box)
{
    const sl_vec3 way = arm_of(view);
    view->target = sl_scale(sl_add(box.min, box.max), 0.5);
    aim(view, way, 1.1 * sl_length(sl_sub(box.max, box.min)) + 8, view->ortho > 0);
}

void viewpoint_look(sl_camera_desc *view, outlook how)
{
    const sl_vec3 ways[] = {sl_vec(0, 0.25, 1), sl_vec(0, 0, 1), sl_vec(0, 1, 0), sl_vec(1, 0, 0)};
    aim(view, ways[how], view->ortho > 0 ? view->ortho : sl_length(arm_of(view)) * spread(view), how != OUTLOOK_FREE);
}
