#include "render/beam.h"

#include "render/quad.h"

// Snapping moves an edge by 1/512 of a pixel at most.
static const double MARGIN_PIXELS = 1.0 / 64;

// The tests below are in floats. These cover their rounding, relative to distance and absolute.
static const double ROUNDING = 1e-6, ROUNDING_NEAR_EYE = 1e-4;

static sl_plane plane_of(sl_vec3 normal, double offset, sl_vec3 eye_error)
{
    return (sl_plane){{(float)normal.x, (float)normal.y, (float)normal.z}, (float)(offset + sl_dot(normal, eye_error))};
}

sl_beam sl_beam_over(const sl_camera *camera, sl_rect pixels, const sl_ray *first)
{
    const sl_frustum *f = &camera->frustum;
    const sl_ray ray = first ? *first : sl_camera_ray(camera, pixels.x, pixels.y);
    const sl_vec3 forward = sl_scale(camera->back, -1), axes[2] = {camera->right, sl_scale(camera->up, -1)};
    sl_beam beam = {.eye = {(float)camera->eye.x, (float)camera->eye.y, (float)camera->eye.z}};
    const sl_vec3 eye_error =
        sl_sub(sl_vec((double)beam.eye[0], (double)beam.eye[1], (double)beam.eye[2]), camera->eye);

    // Under perspective a side leans out by so much for each unit of depth; otherwise it stands off by so much.
    const sl_vec3 corner =
        f->orthographic ? sl_sub(ray.origin, camera->eye) : sl_scale(ray.direction, 1 / sl_dot(ray.direction, forward));
    const double scale = f->orthographic ? 1 : 1 / f->near_depth;
    const double pitch[2] = {(f->right - f->left) * scale / camera->width,
                             (f->top - f->bottom) * scale / camera->height};
    const double size[2] = {(pixels.width - 1) * pitch[0], (pixels.height - 1) * pitch[1]};
    const double spread = sl_length(corner) + size[0] + size[1] + (f->orthographic ? f->far_depth : 0);
    for (int side = 0; side < SL_BEAM_SIDES; side++) {
        const sl_vec3 outward = sl_scale(axes[side / 2], side % 2 ? -1 : 1);
        const double edge = sl_dot(corner, outward) + (side % 2 ? 0 : size[side / 2]) + MARGIN_PIXELS * pitch[side / 2];
        const double steepness = f->orthographic ? 1 : 1 + fabs(edge), limit = edge + ROUNDING * spread * steepness;
        beam.planes[side] = plane_of(sl_sub(sl_scale(forward, f->orthographic ? 0 : limit), outward),
                                     (f->orthographic ? limit : 0) + ROUNDING_NEAR_EYE * steepness, eye_error);
    }
    beam.planes[SL_BEAM_DEPTH] = plane_of(forward, 0, eye_error);
    beam.depth_slack = (float)(2.0 / SL_DEPTH_SLACK_PARTS + ROUNDING * spread);
    return beam;
}

sl_beam sl_beam_into(const sl_beam *beam, const sl_mat4 *transform, sl_box bounds)
{
    sl_beam inside = {.depth_slack = beam->depth_slack};
    for (int plane = 0; plane <= SL_BEAM_DEPTH; plane++) {
        const float *n = beam->planes[plane].normal;
        sl_vec3 normal, old = sl_vec((double)n[0], (double)n[1], (double)n[2]);
        double offset = (double)beam->planes[plane].offset, size = 0;
        for (int axis = 0; axis < 3; axis++) {
            const double *column = transform->m[axis];
            normal.on[axis] = sl_dot(old, sl_vec(column[0], column[1], column[2]));
            offset += old.on[axis] * (transform->m[3][axis] - (double)beam->eye[axis]);
            size += fabs(normal.on[axis]) * fmax(-bounds.min.on[axis], bounds.max.on[axis]);
        }
        const double rounding = ROUNDING / 4 * (size + fabs(offset)); // a side moves out by it, and depths come nearer
        inside.planes[plane] = plane_of(normal, offset + (plane == SL_BEAM_DEPTH ? -rounding : rounding), (sl_vec3){0});
    }
    return inside;
}
