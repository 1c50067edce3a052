#include "render/beam.h"

#include "render/quad.h"

// Snapping moves an edge by 1/512 of a pixel at most.
static const double MARGIN_PIXELS = 1.0 / 64;

// The tests below are in floats. These cover their rounding, relative to distance and absolute.
static const double ROUNDING = 1e-6, ROUNDING_NEAR_EYE = 1e-4;

typedef float quartet __attribute__((vector_size(16)));
typedef int32_t quartet_mask __attribute__((vector_size(16)));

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

// Lowers `least` to how far inside the plane each child's innermost corner is; or, with `end` 0, its outermost.
static void measure_children(const sl_beam *beam, const sl_plane *plane, int end, const sl_node *node,
                             float least[restrict SL_TREE_WIDTH])
{
    const float *n = plane->normal, *eye = beam->eye;
    const float *x = node->ends[(n[0] > 0) == end][0], *y = node->ends[(n[1] > 0) == end][1];
    const float *z = node->ends[(n[2] > 0) == end][2];
#pragma GCC unroll 1 // unrolled, the loop would not be vectorised
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++) {
        const float inside =
            n[0] * (x[slot] - eye[0]) + n[1] * (y[slot] - eye[1]) + n[2] * (z[slot] - eye[2]) + plane->offset;
        least[slot] = inside < least[slot] ? inside : least[slot];
    }
}

void sl_beam_meet_children(const sl_beam *beam, const sl_node *node, float depths[SL_TREE_WIDTH])
{
    float inside[SL_TREE_WIDTH];
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++)
        inside[slot] = depths[slot] = INFINITY;
    for (int side = 0; side < SL_BEAM_SIDES; side++)
        measure_children(beam, &beam->sides[side], 1, node, inside);
    measure_children(beam, &beam->depth, 1, node, inside);
    measure_children(beam, &beam->depth, 0, node, depths);
    for (int slot = 0; slot < SL_TREE_WIDTH; slot++)
        depths[slot] = inside[slot] >= 0 ? depths[slot] : INFINITY;
}

static bool none_negative(quartet values)
{
    typedef int64_t pair __attribute__((vector_size(16)));
    const pair negative = (pair)(values < 0);
    return (negative[0] | negative[1]) == 0;
}

void sl_beam_meet_cells(const sl_beam *beam, sl_cell origin, float reach, uint64_t slabs[8])
{
    // The four sides are tested at once. `first` is for cell 0,0,0 and `steps` go from one cell to the next.
    quartet first = {0}, steps[3] = {0}, across_slab = {0};
    float first_depth = beam->depth.offset;
    for (int axis = 0; axis < 3; axis++) {
        const float from_eye = (float)origin.on[axis] - beam->eye[axis], forward = beam->depth.normal[axis];
        first_depth += forward * (from_eye + (forward < 0 ? 1.0F : 0.0F));
        for (int side = 0; side < SL_BEAM_SIDES; side++) {
            const float step = steps[axis][side] = beam->sides[side].normal[axis], gain = step > 0 ? step : 0;
            first[side] += step * from_eye + gain + (axis == SL_AXIS_Z ? beam->sides[side].offset : 0);
            across_slab[side] += axis == SL_AXIS_Z ? 0 : 7 * gain;
        }
    }
    const float *forward = beam->depth.normal;
    for (int z = 0; z < 8; z++) {
        const quartet slab = first + steps[SL_AXIS_Z] * (float)z;
        const float depth_left = reach - first_depth - forward[SL_AXIS_Z] * (float)z;
        uint64_t kept = 0;
        for (uint64_t left = none_negative(slab + across_slab) ? slabs[z] : 0; left; left &= left - 1) {
            const int bit = __builtin_ctzll(left);
            const float x = (float)(bit & 7), y = (float)(bit >> 3);
            const bool inside = none_negative(slab + steps[SL_AXIS_X] * x + steps[SL_AXIS_Y] * y);
            kept |= (uint64_t)(inside & (forward[SL_AXIS_X] * x + forward[SL_AXIS_Y] * y <= depth_left)) << bit;
        }
        slabs[z] = kept;
    }
}
