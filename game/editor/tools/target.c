#include "editor/tools/target.h"

sl_axis face_axis(sl_face face)
{
    if (face == SL_FACE_PLUS_X || face == SL_FACE_MINUS_X)
        return SL_AXIS_X;
    if (face == SL_FACE_PLUS_Y || face == SL_FACE_MINUS_Y)
        return SL_AXIS_Y;
    return SL_AXIS_Z;
}

int face_sign(sl_face face)
{
    const bool is_plus = face == SL_FACE_PLUS_X || face == SL_FACE_PLUS_Y || face == SL_FACE_PLUS_Z;
    return is_plus ? 1 : -1;
}

static sl_vec3 point_as_far_as_target(const workbench *bench, frame_pixel pixel)
{
    const sl_camera *camera = workbench_camera(bench);
    const sl_ray ray = sl_camera_ray(camera, pixel.x, pixel.y);
    const double distance = sl_length(sl_sub(bench->view.target, camera->eye));
    return sl_add(ray.origin, sl_scale(ray.direction, distance));
}

pointer_target target_on_plane(const workbench *bench, frame_pixel pixel)
{
    const sl_camera *camera = workbench_camera(bench);
    const sl_axis axis = viewpoint_axis(camera);
    const int layer = bench->settings.work_layer.on[axis];
    pointer_target target = {
        .hit = workbench_pick(bench, pixel),
        .point = point_as_far_as_target(bench, pixel),
    };
    target.item = draft_item(bench->draft, target.hit.object);
    target.has_cell = viewpoint_meet(camera, pixel, axis, workbench_near_side(bench, axis, layer), &target.point);
    target.cell = cell_at(target.point);
    target.cell.on[axis] = layer;
    return target;
}

pointer_target target_under(const workbench *bench, frame_pixel pixel)
{
    pointer_target target = target_on_plane(bench, pixel);
    if (target.hit.object.kind == SL_NOTHING)
        return target;
    target.point = target.hit.point;
    target.has_cell = true;
    target.cell = target.item.is_block ? target.item.cell : cell_at(target.point);
    return target;
}
