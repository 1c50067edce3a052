// From a face in space to quads on the screen: transform, clip, snap, and find the edges and planes.
// The four corners, and then the four edges, are worked on at once.
#pragma once

#include "render/walker.h"

enum { SUBPIXELS = 1 << SL_SUBPIXEL_BITS };

typedef struct clip_corners {
    sl_four x, y, z, w;
} clip_corners;

// Snapped to 1/256 of a pixel, and measured from the centre of the walk's top left pixel.
typedef struct snapped {
    sl_four_ints x, y;
} snapped;

SL_INLINE bool needs_clipping(const sl_camera *camera, const clip_corners *v)
{
    const sl_four guard = v->w * (1 << SL_GUARD_BITS);
    const sl_four_bits margins = (sl_four_bits)(v->w - SL_ABSOLUTE(v->z)) |
                                 (sl_four_bits)(guard - SL_ABSOLUTE(v->x * (double)camera->width)) |
                                 (sl_four_bits)(guard - SL_ABSOLUTE(v->y * (double)camera->height));
    return SL_ANY_SIGN(margins);
}

// Also sets the quad's range of nearness.
SL_INLINE snapped snap(const sl_walk *walk, const clip_corners *v, sl_quad *quad)
{
    const sl_camera *camera = &walk->view->camera;
    const sl_frustum *f = &camera->frustum;
    const sl_four per_w = 1 / v->w;
    sl_four_floats n = SL_CONVERT(sl_four_floats, per_w);
    if (f->orthographic)
        n = SL_CONVERT(sl_four_floats, -f->near_depth - (v->z + 1) / 2 * (f->far_depth - f->near_depth));
    float farthest = n[0], nearest = n[0];
    for (int corner = 1; corner < 4; corner++) {
        farthest = n[corner] < farthest ? n[corner] : farthest;
        nearest = n[corner] > nearest ? n[corner] : nearest;
    }
    quad->farthest = farthest - fabsf(farthest) / SL_DEPTH_SLACK_PARTS;
    quad->nearest = nearest + fabsf(nearest) / SL_DEPTH_SLACK_PARTS;

    // Conversion rounds toward zero, so it is done well to the right of zero.
    enum { LIFT = SUBPIXELS << SL_GUARD_BITS, TO_CENTRE = LIFT + SUBPIXELS / 2 };
    const double half_width = camera->width * (SUBPIXELS / 2.0), half_height = camera->height * (SUBPIXELS / 2.0);
    return (snapped){SL_CONVERT(sl_four_ints, (half_width + (LIFT + 0.5)) + v->x * per_w * half_width) -
                         (TO_CENTRE + walk->pixels.x * SUBPIXELS),
                     SL_CONVERT(sl_four_ints, (half_height + (LIFT + 0.5)) - v->y * per_w * half_height) -
                         (TO_CENTRE + walk->pixels.y * SUBPIXELS)};
}

// Under perspective a pixel's point is ray / nearness, so (position - from) * nearness is ray - from * nearness.
SL_INLINE sl_ramp ramp_over(const sl_view *view, sl_span span, const sl_slope *nearness, int32_t size)
{
    sl_slope slope = span.direction->ray - *nearness * span.from;
    if (view->orthographic)
        slope = span.direction->ray - *nearness * span.direction->per_depth - (sl_slope){0, 0, span.from};
    return SL_CONVERT(sl_ramp, slope * (size / (span.to - span.from)));
}

SL_INLINE sl_span reversed(sl_span span)
{
    return (sl_span){span.direction, span.to, span.from};
}

// These come from the surface's plane and not from its snapped corners. All surfaces in one plane therefore get the
// same nearness to the last bit, and rank alone decides between them.
SL_INLINE void find_planes(const sl_view *view, const sl_surface *surface, sl_quad *quad)
{
    const sl_direction *normal = surface->normal;
    sl_slope nearness = normal->ray * (1 / (view->orthographic ? normal->per_depth : surface->offset));
    if (view->orthographic)
        nearness -= (sl_slope){0, 0, surface->offset / normal->per_depth};
    quad->nearness = SL_CONVERT(sl_ramp, nearness);
    sl_span across = surface->across, down = surface->down;
    for (int turn = 0; turn < surface->tile->appearance.quarter_turns; turn++) {
        const sl_span up = reversed(down);
        down = across;
        across = up;
    }
    quad->u =
        ramp_over(view, surface->tile->appearance.mirrored ? reversed(across) : across, &nearness, quad->texture.width);
    quad->v = ramp_over(view, down, &nearness, quad->texture.height);
    if (surface->graded) {
        quad->s = ramp_over(view, surface->s, &nearness, 1);
        quad->t = ramp_over(view, surface->t, &nearness, 1);
    }
}

// Whole numbers this small are exact in doubles, and so are their products.
SL_INLINE void find_edges(snapped p, sl_quad *quad)
{
    const sl_four_ints per_x = p.y - SL_NEXT(sl_four_ints, p.y), per_y = SL_NEXT(sl_four_ints, p.x) - p.x;
    // A pixel centre exactly on an edge belongs to the face that has it as a left or a top edge, and so to just one.
    const sl_four_ints bias = (per_x < 0) | ((per_x == 0) & (per_y < 0));
    const sl_four base = (SL_CONVERT(sl_four, bias) - SL_CONVERT(sl_four, per_x) * SL_CONVERT(sl_four, p.x) -
                          SL_CONVERT(sl_four, per_y) * SL_CONVERT(sl_four, p.y)) /
                         (double)SUBPIXELS;
    // An edge too far off to cross the bin need only keep its sign, so it is clamped to fit in 32 bits.
    enum { LIMIT = (1 << 30) - 1 };
    const sl_four clamped = (SL_ABSOLUTE(base + (double)LIMIT) - SL_ABSOLUTE(base - (double)LIMIT)) / 2;
    quad->per_x = per_x;
    quad->per_y = per_y;
    quad->base = SL_CONVERT(sl_four_ints, clamped + (double)LIMIT) - (int32_t)LIMIT;
}

// Returns whether there are any.
SL_INLINE bool find_pixels(const sl_walk *walk, snapped p, sl_quad *quad)
{
    const int32_t left = sl_min(sl_min(p.x[0], p.x[1]), sl_min(p.x[2], p.x[3]));
    const int32_t right = sl_max(sl_max(p.x[0], p.x[1]), sl_max(p.x[2], p.x[3]));
    const int32_t top = sl_min(sl_min(p.y[0], p.y[1]), sl_min(p.y[2], p.y[3]));
    const int32_t bottom = sl_max(sl_max(p.y[0], p.y[1]), sl_max(p.y[2], p.y[3]));
    quad->left = sl_max((left + SUBPIXELS - 1) >> SL_SUBPIXEL_BITS, 0);
    quad->top = sl_max((top + SUBPIXELS - 1) >> SL_SUBPIXEL_BITS, 0);
    quad->right = sl_min(right >> SL_SUBPIXEL_BITS, walk->pixels.width - 1);
    quad->bottom = sl_min(bottom >> SL_SUBPIXEL_BITS, walk->pixels.height - 1);
    return (quad->left <= quad->right) & (quad->top <= quad->bottom);
}

// Snapping can dent a thin face. Its four edges would then leave a crack, so it goes as two triangles. A flat outline
// has no dent, but its edges face both ways and so hold no pixel. A single point has no edges at all.
SL_INLINE void visit_on_screen(sl_walk *walk, const clip_corners *v, sl_quad *quad)
{
    const snapped p = snap(walk, v, quad);
    find_edges(p, quad);
    // How much the outline turns clockwise at the end of each edge.
    const sl_four_ints next_x = SL_NEXT(sl_four_ints, quad->per_x), next_y = SL_NEXT(sl_four_ints, quad->per_y);
    const sl_four turns = SL_CONVERT(sl_four, quad->per_x) * SL_CONVERT(sl_four, next_y) -
                          SL_CONVERT(sl_four, quad->per_y) * SL_CONVERT(sl_four, next_x) + 0.0;
    if (!SL_ANY_SIGN((sl_four_bits)turns)) {
        if (find_pixels(walk, p, quad) && sl_signs(quad->per_x))
            walk->visit(walk, quad);
        return;
    }
    for (int a = turns[0] < 0 || turns[2] < 0; a < 4; a += 2) {
        const int b = (a + 1) % 4, c = (a + 2) % 4;
        const snapped triangle = {{p.x[a], p.x[b], p.x[c], p.x[c]}, {p.y[a], p.y[b], p.y[c], p.y[c]}};
        find_edges(triangle, quad);
        if (turns[a] > 0 && find_pixels(walk, triangle, quad))
            walk->visit(walk, quad);
    }
}

// Takes a copy of the corners, so that the usual way can keep its own in registers.
__attribute__((noinline)) static void visit_clipped(sl_walk *walk, clip_corners whole, sl_quad *quad)
{
    sl_four v[SL_MAX_CLIPPED_CORNERS];
    for (int at = 0; at < 4; at++)
        v[at] = (sl_four){whole.x[at], whole.y[at], whole.z[at], whole.w[at]};
    for (int at = 1, count = sl_clip(&walk->view->camera, v, 4); at + 1 < count; at += 2) {
        const sl_four a = v[0], b = v[at], c = v[at + 1], d = v[sl_min(at + 2, count - 1)];
        const clip_corners piece = {
            {a[0], b[0], c[0], d[0]}, {a[1], b[1], c[1], d[1]}, {a[2], b[2], c[2], d[2]}, {a[3], b[3], c[3], d[3]}};
        visit_on_screen(walk, &piece, quad);
    }
}

// Completes a quad that has its surface, and hands it to the walk's visitor: whole, in pieces or not at all.
SL_INLINE void offer(sl_walk *walk, const sl_texture *texture, int32_t rank, sl_quad *quad)
{
    const sl_tile_data *tile = quad->surface.tile;
    quad->least_alpha = walk->pass == SL_PASS_TRANSLUCENT
                            ? 1
                            : tile->appearance.picked_alpha * (texture->holes || tile->appearance.translucent);
    quad->texture = *texture;
    quad->rank = rank;
    find_planes(walk->view, &quad->surface, quad);
    const sl_four *p = quad->surface.corners;
    const double(*m)[4] = walk->view->camera.view_projection.m;
    const clip_corners v = {m[0][0] * p[0] + m[1][0] * p[1] + m[2][0] * p[2] + m[3][0],
                            m[0][1] * p[0] + m[1][1] * p[1] + m[2][1] * p[2] + m[3][1],
                            m[0][2] * p[0] + m[1][2] * p[1] + m[2][2] * p[2] + m[3][2],
                            m[0][3] * p[0] + m[1][3] * p[1] + m[2][3] * p[2] + m[3][3]};
    if (needs_clipping(&walk->view->camera, &v))
        visit_clipped(walk, v, quad);
    else
        visit_on_screen(walk, &v, quad);
}
