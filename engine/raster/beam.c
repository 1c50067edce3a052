#include "raster/beam.h"

#include "raster/quad.h"

// A beam reaches this far beyond its pixels' centres. Snapping moves an edge by 1/512 of a pixel at most.
static const double MARGIN_PIXELS = 1.0 / 64;

// A beam is tested in floats. These cover their rounding: in proportion to distance, and outright.
static const double ROUNDING = 1e-6;
static const double ROUNDING_NEAR_EYE = 1e-4;

// The beam's cross-section, measured from the eye: at one unit of depth under perspective, and otherwise anywhere.
typedef struct section {
    bool orthographic;
    sl_vec3 forward;
    sl_vec3 top_left;  // where the first pixel's ray passes
    double spread;     // a bound on the size of the numbers involved, and so on their rounding
    sl_vec3 eye_error; // from the true eye to the beam's, which is rounded to floats
} section;

static sl_vec3 from_floats(const float numbers[3])
{
    return sl_vec((double)numbers[0], (double)numbers[1], (double)numbers[2]);
}

static sl_plane rounded_plane(sl_vec3 normal, double offset)
{
    return (sl_plane){.normal = {(float)normal.x, (float)normal.y, (float)normal.z}, .offset = (float)offset};
}

// A plane that is given from the true eye, as seen from the beam's.
static sl_plane beam_plane(const section *cut, sl_vec3 normal, double offset)
{
    return rounded_plane(normal, offset + sl_dot(normal, cut->eye_error));
}

// The side that lies `outward` of the first pixel by `beyond`, plus the margin. `pitch` is the size of a pixel.
static sl_plane side_plane(const section *cut, sl_vec3 outward, double beyond, double pitch)
{
    const double edge = sl_dot(cut->top_left, outward) + beyond + MARGIN_PIXELS * pitch;
    if (cut->orthographic) { // it runs straight ahead, this far to the side
        const double distance = edge + ROUNDING * cut->spread;
        return beam_plane(cut, sl_scale(outward, -1), distance + ROUNDING_NEAR_EYE);
    }
    // It goes through the eye, and leans out by so much for each unit of depth.
    const double steepness = 1 + fabs(edge);
    const double lean = edge + ROUNDING * cut->spread * steepness;
    return beam_plane(cut, sl_sub(sl_scale(cut->forward, lean), outward), ROUNDING_NEAR_EYE * steepness);
}

sl_beam sl_beam_from_ray(const sl_camera *camera, sl_rect pixels, sl_ray first_ray)
{
    const sl_frustum *frustum = &camera->frustum;
    sl_beam beam = {.eye = {(float)camera->eye.x, (float)camera->eye.y, (float)camera->eye.z}};
    section cut = {
        .orthographic = frustum->orthographic,
        .forward = sl_scale(camera->back, -1),
        .eye_error = sl_sub(from_floats(beam.eye), camera->eye),
    };
    if (frustum->orthographic)
        cut.top_left = sl_sub(first_ray.origin, camera->eye);
    else
        cut.top_left = sl_scale(first_ray.direction, 1 / sl_dot(first_ray.direction, cut.forward));

    const double scale = frustum->orthographic ? 1 : 1 / frustum->near_depth;
    const double pitch_x = (frustum->right - frustum->left) * scale / camera->width;
    const double pitch_y = (frustum->top - frustum->bottom) * scale / camera->height;
    const double width = (pixels.width - 1) * pitch_x;
    const double height = (pixels.height - 1) * pitch_y;
    cut.spread = sl_length(cut.top_left) + width + height + (frustum->orthographic ? frustum->far_depth : 0);

    beam.sides[0] = side_plane(&cut, camera->right, width, pitch_x);
    beam.sides[1] = side_plane(&cut, sl_scale(camera->right, -1), 0, pitch_x);
    beam.sides[2] = side_plane(&cut, sl_scale(camera->up, -1), height, pitch_y);
    beam.sides[3] = side_plane(&cut, camera->up, 0, pitch_y);
    beam.depth = beam_plane(&cut, cut.forward, 0);
    beam.depth_slack = (float)(2.0 / SL_DEPTH_SLACK_PARTS + ROUNDING * cut.spread);
    return beam;
}

sl_beam sl_beam_over(const sl_camera *camera, sl_rect pixels)
{
    return sl_beam_from_ray(camera, pixels, sl_camera_ray(camera, pixels.x, pixels.y));
}

typedef struct shape_plane {
    sl_vec3 normal;
    double offset;
    double rounding; // the most that testing it in floats can be wrong by
} shape_plane;

// A plane goes back through a transform by the transposed matrix, so nothing needs inverting.
SL_INLINE shape_plane plane_in_shape(const sl_beam *beam, const sl_plane *plane, const sl_mat4 *transform,
                                     const sl_box *bounds)
{
    const sl_vec3 in_world = from_floats(plane->normal);
    const double *translation = transform->m[3];
    shape_plane moved = {.offset = (double)plane->offset};
    double largest_product = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double *column = transform->m[axis];
        moved.normal.on[axis] = sl_dot(in_world, sl_vec(column[0], column[1], column[2]));
        moved.offset += in_world.on[axis] * (translation[axis] - (double)beam->eye[axis]);
        largest_product += fabs(moved.normal.on[axis]) * fmax(-bounds->min.on[axis], bounds->max.on[axis]);
    }
    moved.rounding = ROUNDING / 4 * (largest_product + fabs(moved.offset));
    return moved;
}

// To be safe from rounding, the sides move outward and all depths come nearer.
sl_beam sl_beam_in_shape(const sl_beam *beam, const sl_mat4 *transform, sl_box bounds)
{
    sl_beam inside = {.depth_slack = beam->depth_slack};
    for (int side = 0; side < SL_BEAM_SIDES; side++) {
        const shape_plane plane = plane_in_shape(beam, &beam->sides[side], transform, &bounds);
        inside.sides[side] = rounded_plane(plane.normal, plane.offset + plane.rounding);
    }
    const shape_plane depth = plane_in_shape(beam, &beam->depth, transform, &bounds);
    inside.depth = rounded_plane(depth.normal, depth.offset - depth.rounding);
    return inside;
}
