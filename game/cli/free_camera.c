#include "cli/free_camera.h"

#include <stddef.h>

static const double DEGREES_PER_FRAME_HEIGHT = 180;
static const double STEEPEST = 0.9995; // the sine of the greatest tilt
static const double NEAREST = 0.25, FARTHEST = 1000;
static const double NARROWEST_ORTHO = 0.01, WIDEST_ORTHO = 10000;

// From the target to the eye.
static sl_vec3 arm_of(const sl_camera_desc *desc)
{
    return sl_sub(desc->eye, desc->target);
}

// Rodrigues' formula. `axis` is a unit vector.
static sl_vec3 turned(sl_vec3 vector, sl_vec3 axis, double degrees)
{
    const sl_vec3 along = sl_scale(axis, sl_dot(vector, axis));
    const sl_vec3 outward = sl_scale(sl_sub(vector, along), sl_cos(degrees));
    const sl_vec3 around = sl_scale(sl_cross(axis, vector), sl_sin(degrees));
    return sl_add(along, sl_add(outward, around));
}

static double in_frame_heights(const sl_camera *shown, int pixels)
{
    return (double)pixels / shown->height;
}

void free_camera_shift(sl_camera_desc *desc, sl_vec3 by)
{
    desc->eye = sl_add(desc->eye, by);
    desc->target = sl_add(desc->target, by);
}

// How much of the world the frame's height spans, at a view depth.
static double height_at_depth(const sl_frustum *frustum, double depth)
{
    const double near_height = frustum->top - frustum->bottom;
    return frustum->orthographic ? near_height : near_height * (depth / frustum->near_depth);
}

void free_camera_pan(sl_camera_desc *desc, const sl_camera *shown, int across, int down)
{
    sl_camera camera; // the description may have moved on since the frame was shown
    if (!sl_camera_make(&camera, desc, NULL))
        return;
    const double height = height_at_depth(&shown->frustum, sl_length(arm_of(desc)));
    const sl_vec3 sideways = sl_scale(camera.right, -in_frame_heights(shown, across) * height);
    const sl_vec3 upward = sl_scale(camera.up, in_frame_heights(shown, down) * height);
    free_camera_shift(desc, sl_add(sideways, upward));
}

// Whether the arm has neither reached a pole nor gone over it.
static bool is_upright(sl_vec3 arm, sl_vec3 right)
{
    return fabs(sl_unit(arm).y) < STEEPEST && sl_cross(arm, right).y > 0;
}

void free_camera_orbit(sl_camera_desc *desc, const sl_camera *shown, int across, int down)
{
    sl_camera camera;
    if (!sl_camera_make(&camera, desc, NULL))
        return;
    const double tilt = -in_frame_heights(shown, down) * DEGREES_PER_FRAME_HEIGHT;
    const double spin = -in_frame_heights(shown, across) * DEGREES_PER_FRAME_HEIGHT;
    sl_vec3 arm = arm_of(desc);
    const sl_vec3 tilted = turned(arm, camera.right, tilt);
    if (is_upright(tilted, camera.right))
        arm = tilted;
    desc->eye = sl_add(desc->target, turned(arm, sl_vec(0, 1, 0), spin));
}

void free_camera_zoom(sl_camera_desc *desc, double factor)
{
    if (desc->ortho > 0) {
        desc->ortho = sl_clamp(desc->ortho * factor, NARROWEST_ORTHO, WIDEST_ORTHO);
        return;
    }
    const sl_vec3 arm = arm_of(desc);
    const double distance = sl_clamp(sl_length(arm) * factor, NEAREST, FARTHEST);
    desc->eye = sl_add(desc->target, sl_scale(sl_unit(arm), distance));
}

// It looks at the middle of the frustum from the right, and from a little above and behind.
sl_camera_desc free_camera_onlooker(const sl_camera_desc *desc, const sl_camera *shown)
{
    const sl_vec3 arm = arm_of(desc);
    const sl_vec3 middle = sl_add(desc->target, sl_scale(arm, 0.4));
    const sl_vec3 right_and_up = sl_add(shown->right, sl_scale(shown->up, 0.35));
    const sl_vec3 toward_eye = sl_add(right_and_up, sl_scale(shown->back, 0.8));
    return (sl_camera_desc){
        .width = shown->width,
        .height = shown->height,
        .eye = sl_add(middle, sl_scale(toward_eye, 1.2 * sl_length(arm))),
        .target = middle,
    };
}
