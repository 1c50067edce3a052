#include "render/view.h"

static sl_direction direction_of(const sl_camera *camera, sl_vec3 unit)
{
    const sl_frustum *f = &camera->frustum;
    const double scale = f->orthographic ? 1 : 1 / f->near_depth;
    const double right = sl_dot(unit, camera->right) * scale, up = sl_dot(unit, camera->up) * scale;
    const double per_depth = -sl_dot(unit, camera->back);
    const double per_x = right * (f->right - f->left) / camera->width;
    const double per_y = up * (f->bottom - f->top) / camera->height;
    const double at_corner = right * f->left + up * f->top + (f->orthographic ? 0 : per_depth);
    return (sl_direction){unit, {per_x, per_y, at_corner + (per_x + per_y) / 2}, per_depth};
}

sl_view sl_view_of(const sl_camera *camera)
{
    return (sl_view){
        .camera = *camera,
        .orthographic = camera->frustum.orthographic,
        .world = {direction_of(camera, sl_vec(1, 0, 0)), direction_of(camera, sl_vec(0, 1, 0)),
                  direction_of(camera, sl_vec(0, 0, 1))},
    };
}
