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

sl_beam sl_beam_around(const sl_camera *camera, sl_ray ray, int across, int down)
{
    const sl_frustum *f = &camera->frustum;
    const sl_vec3 forward = sl_scale(camera->back, -1), axes[2] = {camera->right, camera->up};
    sl_beam beam = {.eye = {(float)camera->eye.x, (float)camera->eye.y, (float)camera->eye.z}};
    const sl_vec3 eye_error =
        sl_sub(sl_vec((double)beam.eye[0], (double)beam.eye[1], (double)beam.eye[2]), camera->eye);

    // Under perspective a side leans out by so much for each unit of depth; otherwise it stands off by so much.
    const sl_vec3 middle =
        f->orthographic ? sl_sub(ray.origin, camera->eye) : sl_scale(ray.direction, 1 / sl_dot(ray.direction, forward));
    const double scale = f->orthographic ? 1 : 1 / f->near_depth;
    const double half[2] = {((across - 1) / 2.0 + MARGIN_PIXELS) * (f->right - f->left) * scale / camera->width,
                            ((down - 1) / 2.0 + MARGIN_PIXELS) * (f->top - f->bottom) * scale / camera->height};
    const double spread = sl_length(middle) + half[0] + half[1] + (f->orthographic ? f->far_depth : 0);
    for (int side = 0; side < SL_BEAM_SIDES; side++) {
        const sl_vec3 outward = sl_scale(axes[side / 2], side % 2 ? -1 : 1);
        const double edge = sl_dot(middle, outward) + half[side / 2];
        const double steepness = f->orthographic ? 1 : 1 + fabs(edge);
        const double limit = edge + ROUNDING * spread * steepness;
        beam.sides[side] = plane_of(sl_sub(sl_scale(forward, f->orthographic ? 0 : limit), outward),
                                    (f->orthographic ? limit : 0) + ROUNDING_NEAR_EYE * steepness, eye_error);
    }
    beam.depth = plane_of(forward, 0, eye_error);
    beam.depth_slack = (float)(2.0 / SL_DEPTH_SLACK_PARTS + ROUNDING * spread);
    return beam;
}

sl_beam sl_beam_over(const sl_camera *camera, sl_rect pixels)
{
    const sl_ray first = sl_camera_ray(camera, pixels.x, pixels.y);
    const sl_ray last = sl_camera_ray(camera, pixels.x + pixels.width - 1, pixels.y + pixels.height - 1);
    const sl_vec3 direction = sl_add(sl_scale(first.direction, -1 / sl_dot(first.direction, camera->back)),
                                     sl_scale(last.direction, -1 / sl_dot(last.direction, camera->back)));
    const sl_ray middle = {sl_scale(sl_add(first.origin, last.origin), 0.5), direction};
    return sl_beam_around(camera, middle, pixels.width, pixels.height);
}

// `outward` is the way to move the plane by its rounding error.
static sl_plane plane_into(const sl_beam *beam, sl_plane plane, const sl_mat4 *transform, sl_box bounds, int outward)
{
    sl_vec3 normal = sl_vec(0, 0, 0);
    double offset = (double)plane.offset, size = 0;
    for (int row = 0; row < 3; row++) {
        offset += (double)plane.normal[row] * (transform->m[3][row] - (double)beam->eye[row]);
        for (int axis = 0; axis < 3; axis++)
            normal.on[axis] += (double)plane.normal[row] * transform->m[axis][row];
    }
    for (int axis = 0; axis < 3; axis++)
        size += fabs(normal.on[axis]) * fmax(-bounds.min.on[axis], bounds.max.on[axis]);
    return plane_of(normal, offset + outward * ROUNDING / 4 * (size + fabs(offset)), sl_vec(0, 0, 0));
}

sl_beam sl_beam_into(const sl_beam *beam, const sl_mat4 *transform, sl_box bounds)
{
    sl_beam inside = {.depth = plane_into(beam, beam->depth, transform, bounds, -1), .depth_slack = beam->depth_slack};
    for (int side = 0; side < SL_BEAM_SIDES; side++)
        inside.sides[side] = plane_into(beam, beam->sides[side], transform, bounds, 1);
    return inside;
}
