// Stage 3, set-up. It turns a surface in space into a quad on the screen, in two independent halves:
//
//     What does it show?      Its plane gives the interpolants of nearness and of its attributes.
//     Which pixels are its?   Its corners are projected, clipped and snapped, and give four edge functions.
//
// The four corners, and then the four edges, are worked on at once. The top function is the last in this file.
#pragma once

#include "raster/clip.h"
#include "raster/stages.h"

// What it shows ------------------------------------------------------------------------------------------------------

// A pixel's point is on the plane where dot(normal, point) = offset. Put that into the formulas of sl_direction:
//
//     perspective:    nearness = 1 / depth = ray / offset
//     orthographic:   nearness = -depth    = (ray - offset) / per_depth
//
// The corners play no part. So all surfaces in one plane get the same nearness to the last bit, and rank alone decides.
SL_INLINE void find_nearness(const sl_view *view, const sl_surface *surface, sl_fine_interpolant *nearness)
{
    const sl_direction *normal = surface->normal;
    if (view->orthographic) {
        *nearness = normal->ray * (1 / normal->per_depth);
        *nearness -= SL_CONSTANT_INTERPOLANT(surface->offset / normal->per_depth);
    } else {
        *nearness = normal->ray * (1 / surface->offset);
    }
}

// The interpolant of an attribute, scaled to run from 0 to `size`. It starts from dot(direction, point) - zero_at:
//
//     orthographic:   that is              ray - per_depth * nearness - zero_at
//     perspective:    that is              ray / nearness - zero_at,   which is not linear;
//                     times nearness it is ray - zero_at * nearness,   which is. Each pixel divides again.
SL_INLINE sl_interpolant interpolant_of(const sl_view *view, sl_attribute attribute,
                                        const sl_fine_interpolant *nearness, int32_t size)
{
    const sl_direction *direction = attribute.direction;
    sl_fine_interpolant past_zero;
    if (view->orthographic) {
        past_zero = direction->ray - *nearness * direction->per_depth;
        past_zero -= SL_CONSTANT_INTERPOLANT(attribute.zero_at);
    } else {
        past_zero = direction->ray - *nearness * attribute.zero_at;
    }
    return SL_TO_FLOATS(past_zero * (size / (attribute.one_at - attribute.zero_at)));
}

SL_INLINE sl_attribute reversed(sl_attribute attribute)
{
    return (sl_attribute){.direction = attribute.direction, .zero_at = attribute.one_at, .one_at = attribute.zero_at};
}

// A tile may show its texture turned and mirrored.
SL_INLINE void orient_texture(const sl_appearance *appearance, sl_attribute *u, sl_attribute *v)
{
    for (int turn = 0; turn < appearance->quarter_turns; turn++) {
        const sl_attribute upward = reversed(*v);
        *v = *u;
        *u = upward;
    }
    if (appearance->mirrored)
        *u = reversed(*u);
}

SL_INLINE void find_interpolants(const sl_view *view, const sl_surface *surface, sl_quad *quad)
{
    sl_fine_interpolant nearness;
    find_nearness(view, surface, &nearness);
    quad->nearness = SL_TO_FLOATS(nearness);

    sl_attribute u = surface->u;
    sl_attribute v = surface->v;
    orient_texture(surface->appearance, &u, &v);
    quad->u = interpolant_of(view, u, &nearness, quad->texture.width);
    quad->v = interpolant_of(view, v, &nearness, quad->texture.height);
}

SL_INLINE int32_t least_solid_alpha(sl_pass pass, const sl_appearance *appearance, const sl_texture *texture)
{
    if (pass == SL_PASS_DRAWN && appearance->translucent)
        return 1;
    return texture->holes || appearance->translucent ? appearance->picked_alpha : 0;
}

SL_INLINE void start_quad(const sl_walk *walk, const sl_surface *surface, const sl_texture *texture, int32_t rank,
                          sl_quad *quad)
{
    quad->rank = rank;
    quad->texture = *texture;
    quad->least_alpha = least_solid_alpha(walk->pass, surface->appearance, texture);
    quad->repeats = false;
}

// Which pixels are its -----------------------------------------------------------------------------------------------

enum { SUBPIXELS = 1 << SL_SUBPIXEL_BITS };

// Four corners in clip space, where the frame is -w to w in x and y, and the near and far planes are -w and w in z.
typedef struct clip_corners {
    sl_four x, y, z, w;
} clip_corners;

// Four corners on the screen, in subpixels from the centre of the walk's top left pixel.
typedef struct screen_corners {
    sl_four_ints x, y;
} screen_corners;

// One row of a matrix times each of the four corners.
SL_INLINE void apply_row(const sl_mat4 *matrix, int row, const sl_four corners[3], sl_four *result)
{
    *result = matrix->m[0][row] * corners[SL_AXIS_X];
    *result += matrix->m[1][row] * corners[SL_AXIS_Y];
    *result += matrix->m[2][row] * corners[SL_AXIS_Z];
    *result += matrix->m[3][row];
}

SL_INLINE void project_corners(const sl_camera *camera, const sl_surface *surface, clip_corners *clip)
{
    apply_row(&camera->view_projection, 0, surface->corners, &clip->x);
    apply_row(&camera->view_projection, 1, surface->corners, &clip->y);
    apply_row(&camera->view_projection, 2, surface->corners, &clip->z);
    apply_row(&camera->view_projection, 3, surface->corners, &clip->w);
}

// Whether any corner is nearer than the near plane, beyond the far one, or outside the guard band.
SL_INLINE bool needs_clipping(const sl_camera *camera, const clip_corners *clip)
{
    const sl_four guard = clip->w * (1 << SL_GUARD_BITS);
    const sl_four margin_x = guard - SL_ABSOLUTE(clip->x * (double)camera->width);
    const sl_four margin_y = guard - SL_ABSOLUTE(clip->y * (double)camera->height);
    const sl_four margin_z = clip->w - SL_ABSOLUTE(clip->z);
    const sl_four_bits all_margins = (sl_four_bits)margin_x | (sl_four_bits)margin_y | (sl_four_bits)margin_z;
    return SL_ANY_NEGATIVE(all_margins);
}

// Seen edge-on, a surface's plane gives wild values just beside it, and snapping can put a pixel there. So nearness is
// held to about what it is at the corners.
SL_INLINE void bound_nearness(const sl_frustum *frustum, const clip_corners *clip, sl_quad *quad)
{
    sl_four_floats nearness = SL_TO_FLOATS(1 / clip->w);
    if (frustum->orthographic) {
        const sl_four share_of_range = (clip->z + 1) / 2;
        nearness = SL_TO_FLOATS(-frustum->near_depth - share_of_range * (frustum->far_depth - frustum->near_depth));
    }
    const sl_range at_corners = sl_range_of(nearness);
    quad->farthest = at_corners.least - fabsf(at_corners.least) / SL_DEPTH_SLACK_PARTS;
    quad->nearest = at_corners.most + fabsf(at_corners.most) / SL_DEPTH_SLACK_PARTS;
}

// The numbers that take a corner from the range of -1 to 1 to whole subpixels.
typedef struct snapping {
    double half_width, half_height;
    double middle_x, middle_y; // of the frame, lifted
    int32_t first_x, first_y;  // the centre of the walk's top left pixel, lifted
} snapping;

// Conversion rounds toward zero. To round to the nearest, a corner is lifted by a half, and by enough to be positive.
SL_INLINE snapping snapping_of(const sl_walk *walk)
{
    enum { LIFT = SUBPIXELS << SL_GUARD_BITS };
    const double half_width = walk->view->camera.width * (SUBPIXELS / 2.0);
    const double half_height = walk->view->camera.height * (SUBPIXELS / 2.0);
    return (snapping){
        .half_width = half_width,
        .half_height = half_height,
        .middle_x = half_width + (LIFT + 0.5),
        .middle_y = half_height + (LIFT + 0.5),
        .first_x = LIFT + walk->pixels.x * SUBPIXELS + SUBPIXELS / 2,
        .first_y = LIFT + walk->pixels.y * SUBPIXELS + SUBPIXELS / 2,
    };
}

// Divides by w, scales to the frame, and rounds to the nearest subpixel. From here on the outline is whole numbers, so
// two surfaces that share an edge agree on it exactly.
SL_INLINE screen_corners snap_corners(const sl_walk *walk, const clip_corners *clip)
{
    const snapping snap = snapping_of(walk);
    const sl_four per_w = 1 / clip->w;
    return (screen_corners){
        .x = SL_TO_INTS(snap.middle_x + clip->x * per_w * snap.half_width) - snap.first_x,
        .y = SL_TO_INTS(snap.middle_y - clip->y * per_w * snap.half_height) - snap.first_y,
    };
}

// The edge from corner a to corner b has the function (a.y - b.y) * (x - a.x) + (b.x - a.x) * (y - a.y). It is 0 on the
// edge, and positive to its right, which is inward since the corners run clockwise. This gives its constant term, from
// the other two and corner a.
SL_INLINE int32_t edge_constant(int64_t per_x, int64_t per_y, int64_t x, int64_t y)
{
    // The top-left rule. A pixel centre that is exactly on an edge goes to just one of the two surfaces there, because
    // right and bottom edges get -1. Those have a negative per_x, or else none and a negative per_y.
    const int64_t bias = (per_x * INT32_MAX + per_y) >> 63;
    const int64_t constant = (bias - per_x * x - per_y * y) >> SL_SUBPIXEL_BITS; // so that x and y can be in pixels

    // An edge that is too far off to cross the bin need only keep its sign, so it can be clamped to fit in 32 bits.
    const int64_t limit = (1 << 30) - 1;
    const int64_t not_above = constant < limit ? constant : limit;
    return (int32_t)(not_above > -limit ? not_above : -limit);
}

SL_INLINE void find_edges(screen_corners corners, sl_quad *quad)
{
    const sl_four_ints per_x = corners.y - sl_next_around(corners.y);
    const sl_four_ints per_y = sl_next_around(corners.x) - corners.x;
    for (int edge = 0; edge < 4; edge++)
        quad->constant[edge] = edge_constant(per_x[edge], per_y[edge], corners.x[edge], corners.y[edge]);
    quad->per_x = per_x;
    quad->per_y = per_y;
}

SL_INLINE int32_t least_of(sl_four_ints four)
{
    return sl_min(sl_min(four[0], four[1]), sl_min(four[2], four[3]));
}

SL_INLINE int32_t most_of(sl_four_ints four)
{
    return sl_max(sl_max(four[0], four[1]), sl_max(four[2], four[3]));
}

// Finds the walk's pixels whose centres are within the corners' bounding box, and returns whether there are any.
SL_INLINE bool find_bounds(const sl_walk *walk, screen_corners corners, sl_quad *quad)
{
    const int32_t round_up = SUBPIXELS - 1;
    quad->bounds.left = sl_max((least_of(corners.x) + round_up) >> SL_SUBPIXEL_BITS, 0);
    quad->bounds.top = sl_max((least_of(corners.y) + round_up) >> SL_SUBPIXEL_BITS, 0);
    quad->bounds.right = sl_min(most_of(corners.x) >> SL_SUBPIXEL_BITS, walk->pixels.width - 1);
    quad->bounds.bottom = sl_min(most_of(corners.y) >> SL_SUBPIXEL_BITS, walk->pixels.height - 1);
    return !sl_bounds_are_empty(quad->bounds);
}

// How much the outline turns clockwise at the end of each edge: the cross product of that edge and the next.
SL_INLINE void find_turns(const sl_quad *quad, sl_four *turns)
{
    const sl_four next_per_x = SL_TO_DOUBLES(sl_next_around(quad->per_x));
    const sl_four next_per_y = SL_TO_DOUBLES(sl_next_around(quad->per_y));
    *turns = SL_TO_DOUBLES(quad->per_x) * next_per_y - SL_TO_DOUBLES(quad->per_y) * next_per_x;
    *turns += 0.0; // makes -0 into 0, which is no dent
}

// Snapping can dent a thin surface, and its four edge functions would then leave a crack. So it is cut into two
// triangles, along the diagonal through the dent.
SL_INLINE void visit_dented(sl_walk *walk, const sl_surface *surface, sl_quad *quad, screen_corners corners,
                            const sl_four *turns)
{
    const bool dented_at_odd_corner = (*turns)[0] < 0 || (*turns)[2] < 0;
    for (int a = dented_at_odd_corner ? 1 : 0; a < 4; a += 2) {
        const int b = (a + 1) % 4;
        const int c = (a + 2) % 4;
        const screen_corners half = {
            .x = {corners.x[a], corners.x[b], corners.x[c], corners.x[c]},
            .y = {corners.y[a], corners.y[b], corners.y[c], corners.y[c]},
        };
        find_edges(half, quad);
        const bool is_clockwise = (*turns)[a] > 0;
        if (is_clockwise && find_bounds(walk, half, quad))
            walk->visit(walk->context, surface, quad);
    }
}

SL_INLINE void visit_on_screen(sl_walk *walk, const sl_surface *surface, sl_quad *quad, const clip_corners *clip)
{
    bound_nearness(&walk->view->camera.frustum, clip, quad);
    const screen_corners corners = snap_corners(walk, clip);
    find_edges(corners, quad);
    sl_four turns;
    find_turns(quad, &turns);
    if (SL_ANY_NEGATIVE((sl_four_bits)turns)) {
        visit_dented(walk, surface, quad, corners, &turns);
        return;
    }
    // An outline that has shrunk to a line has edges that face both ways, and so holds no pixel. But one that has
    // shrunk to a point has no edges to keep pixels out, and is known by its lack of a right edge.
    const bool has_right_edge = sl_sign_bits(quad->per_x) != 0;
    if (find_bounds(walk, corners, quad) && has_right_edge)
        walk->visit(walk->context, surface, quad);
}

// It takes a copy of the corners, so that the usual way can keep its own in registers.
SL_NOINLINE void visit_clipped(sl_walk *walk, const sl_surface *surface, sl_quad *quad, clip_corners whole)
{
    sl_clip_polygon polygon;
    polygon.count = 4;
    for (int at = 0; at < 4; at++)
        polygon.corners[at] = (sl_vec4){
            .x = whole.x[at],
            .y = whole.y[at],
            .z = whole.z[at],
            .w = whole.w[at],
        };
    sl_clip(&walk->view->camera, &polygon);

    // What is left goes on as a fan of pieces with four corners, of which the last may be a triangle.
    for (int at = 1; at + 1 < polygon.count; at += 2) {
        const sl_vec4 a = polygon.corners[0];
        const sl_vec4 b = polygon.corners[at];
        const sl_vec4 c = polygon.corners[at + 1];
        const sl_vec4 d = polygon.corners[sl_min(at + 2, polygon.count - 1)];
        const clip_corners piece = {
            .x = {a.x, b.x, c.x, d.x},
            .y = {a.y, b.y, c.y, d.y},
            .z = {a.z, b.z, c.z, d.z},
            .w = {a.w, b.w, c.w, d.w},
        };
        visit_on_screen(walk, surface, quad, &piece);
    }
}

// Gives a quad that has its interpolants to the walk's visitor: whole, in pieces or not at all.
SL_INLINE void visit_projected(sl_walk *walk, const sl_surface *surface, sl_quad *quad, const clip_corners *clip)
{
    if (needs_clipping(&walk->view->camera, clip))
        visit_clipped(walk, surface, quad, *clip);
    else
        visit_on_screen(walk, surface, quad, clip);
}

SL_INLINE void submit_surface(sl_walk *walk, const sl_surface *surface, sl_part part, int32_t rank)
{
    walk->work += SL_WORK_PER_QUAD;
    sl_quad quad;
    start_quad(walk, surface, &surface->appearance->parts[part], rank, &quad);
    find_interpolants(walk->view, surface, &quad);

    clip_corners clip;
    project_corners(&walk->view->camera, surface, &clip);
    visit_projected(walk, surface, &quad, &clip);
}
