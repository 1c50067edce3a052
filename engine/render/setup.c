#include "render/setup.h"

enum { SUBPIXELS = 1 << SL_SUBPIXEL_BITS, CLIP_PLANES = 6, MAX_CORNERS = 16 };

// A corner snapped to 1/256 of a pixel, measured from the centre of the walk's top left pixel.
typedef struct point {
    int32_t x, y;
} point;

// How far a vertex is inside each plane: near, far, and the four sides of the guard band.
static inline double inside(const sl_camera *camera, sl_vec4 v, int plane)
{
    const double guard = v.w * (1 << SL_GUARD_BITS), x = v.x * camera->width, y = v.y * camera->height;
    const double by_plane[CLIP_PLANES] = {v.w + v.z, v.w - v.z, guard + x, guard - x, guard + y, guard - y};
    return by_plane[plane];
}

// Always from the inner end toward the outer, so that both faces on an edge find the same point.
static sl_vec4 crossing(sl_vec4 in, double in_by, sl_vec4 out, double out_by)
{
    const double t = in_by / (in_by - out_by);
    return (sl_vec4){in.x + (out.x - in.x) * t, in.y + (out.y - in.y) * t, in.z + (out.z - in.z) * t,
                     in.w + (out.w - in.w) * t};
}

static int clip(const sl_camera *camera, sl_vec4 vertices[MAX_CORNERS], int count)
{
    for (int plane = 0; plane < CLIP_PLANES; plane++) {
        sl_vec4 kept[MAX_CORNERS];
        int kept_count = 0;
        for (int at = 0; at < count && kept_count + 2 <= MAX_CORNERS; at++) {
            const sl_vec4 a = vertices[at], b = vertices[at + 1 < count ? at + 1 : 0];
            const double a_by = inside(camera, a, plane), b_by = inside(camera, b, plane);
            if (a_by >= 0)
                kept[kept_count++] = a;
            if ((a_by >= 0) != (b_by >= 0))
                kept[kept_count++] = a_by >= 0 ? crossing(a, a_by, b, b_by) : crossing(b, b_by, a, a_by);
        }
        for (count = 0; count < kept_count; count++)
            vertices[count] = kept[count];
    }
    return count;
}

static inline point snap(const sl_walk *walk, sl_vec4 v, double per_w)
{
    // Conversion rounds toward zero, so it is done well to the right of zero.
    enum { LIFT = SUBPIXELS << SL_GUARD_BITS };
    const double half_width = walk->view->camera.width * (SUBPIXELS / 2.0);
    const double half_height = walk->view->camera.height * (SUBPIXELS / 2.0);
    const int32_t x = (int32_t)(v.x * per_w * half_width + (half_width + (LIFT + 0.5)));
    const int32_t y = (int32_t)((half_height + (LIFT + 0.5)) - v.y * per_w * half_height);
    return (point){x - (LIFT + walk->pixels.x * SUBPIXELS + SUBPIXELS / 2),
                   y - (LIFT + walk->pixels.y * SUBPIXELS + SUBPIXELS / 2)};
}

// Under perspective a pixel's point is ray / nearness, so (position - from) * nearness is ray - from * nearness.
static inline sl_ramp texel_ramp(const sl_view *view, sl_span span, sl_slope nearness, int32_t texels)
{
    const double share = view->orthographic ? span.direction->per_depth : span.from;
    sl_slope slope = sl_slope_mix(span.direction->ray, 1, nearness, -share);
    slope.base -= view->orthographic ? span.from : 0;
    return sl_ramp_of(slope, texels / (span.to - span.from));
}

static inline sl_span reversed(sl_span span)
{
    return (sl_span){span.direction, span.to, span.from};
}

// These come from the surface's plane and not from its snapped corners. All surfaces in one plane therefore get the
// same nearness to the last bit, and rank alone decides between them.
static inline void find_planes(const sl_view *view, const sl_surface *surface, sl_quad *quad)
{
    const sl_slope ray = surface->normal->ray;
    const double scale = 1 / (view->orthographic ? surface->normal->per_depth : surface->offset);
    const double base = view->orthographic ? ray.base - surface->offset : ray.base;
    const sl_slope nearness = {ray.per_x * scale, ray.per_y * scale, base * scale};
    quad->nearness = sl_ramp_of(nearness, 1);
    sl_span across = surface->across, down = surface->down;
    for (int turn = 0; turn < surface->look->quarter_turns; turn++) {
        const sl_span up = reversed(down);
        down = across;
        across = up;
    }
    quad->u = texel_ramp(view, surface->look->mirrored ? reversed(across) : across, nearness, quad->texture.width);
    quad->v = texel_ramp(view, down, nearness, quad->texture.height);
    if (surface->graded) {
        quad->s = texel_ramp(view, surface->s, nearness, 1);
        quad->t = texel_ramp(view, surface->t, nearness, 1);
    }
}

// A pixel centre exactly on an edge belongs to the face that has it as a left or a top edge, and so to just one.
static inline sl_edge edge_of(point from, point to)
{
    const int32_t per_x = from.y - to.y, per_y = to.x - from.x;
    const bool excluded = (per_x < 0) | ((per_x == 0) & (per_y < 0));
    const int64_t base = (-(int64_t)per_x * from.x - (int64_t)per_y * from.y - excluded) >> SL_SUBPIXEL_BITS;
    // An edge too far off to cross the bin need only keep its sign, and then it fits in 32 bits.
    const int64_t limit = 1 << 30;
    return (sl_edge){per_x, per_y, (int32_t)(base > limit ? limit : base < -limit ? -limit : base)};
}

// Twice the triangle's area; positive if it is clockwise.
static inline int64_t turn(point a, point b, point c)
{
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

static inline bool find_pixels(const sl_walk *walk, const point p[4], sl_quad *quad)
{
    const int32_t left = sl_min(sl_min(p[0].x, p[1].x), sl_min(p[2].x, p[3].x));
    const int32_t right = sl_max(sl_max(p[0].x, p[1].x), sl_max(p[2].x, p[3].x));
    const int32_t top = sl_min(sl_min(p[0].y, p[1].y), sl_min(p[2].y, p[3].y));
    const int32_t bottom = sl_max(sl_max(p[0].y, p[1].y), sl_max(p[2].y, p[3].y));
    quad->left = sl_max((left + SUBPIXELS - 1) >> SL_SUBPIXEL_BITS, 0);
    quad->top = sl_max((top + SUBPIXELS - 1) >> SL_SUBPIXEL_BITS, 0);
    quad->right = sl_min(right >> SL_SUBPIXEL_BITS, walk->pixels.width - 1);
    quad->bottom = sl_min(bottom >> SL_SUBPIXEL_BITS, walk->pixels.height - 1);
    return (quad->left <= quad->right) & (quad->top <= quad->bottom);
}

static inline void visit_convex(sl_walk *walk, const point p[4], sl_quad *quad)
{
    if (!find_pixels(walk, p, quad))
        return;
    for (int at = 0; at < 4; at++)
        quad->edges[at] = edge_of(p[at], p[(at + 1) % 4]);
    find_planes(walk->view, quad->surface, quad);
    walk->visit(walk, quad);
}

// Snapping can dent a thin face. Its four edges would then leave a crack, so it goes as two triangles.
static inline void visit_snapped(sl_walk *walk, const point p[4], sl_quad *quad)
{
    int64_t turns[4];
    for (int at = 0; at < 4; at++)
        turns[at] = turn(p[(at + 3) % 4], p[at], p[(at + 1) % 4]);
    if ((turns[0] > 0) & (turns[1] > 0) & (turns[2] > 0) & (turns[3] > 0)) {
        visit_convex(walk, p, quad);
        return;
    }
    for (int at = turns[1] >= 0 && turns[3] >= 0; at < 4; at += 2)
        if (turns[at] > 0)
            visit_convex(walk, (point[]){p[(at + 3) % 4], p[at], p[(at + 1) % 4], p[(at + 1) % 4]}, quad);
}

static inline void project(sl_walk *walk, const sl_vec4 *vertices, int count, sl_quad *quad)
{
    const sl_frustum *f = &walk->view->camera.frustum;
    point points[MAX_CORNERS + 1];
    double farthest = INFINITY, nearest = -INFINITY;
    for (int at = 0; at < count; at++) {
        const double per_w = 1 / vertices[at].w;
        const double nearness =
            f->orthographic ? -f->near_depth - (vertices[at].z + 1) / 2 * (f->far_depth - f->near_depth) : per_w;
        farthest = nearness < farthest ? nearness : farthest;
        nearest = nearness > nearest ? nearness : nearest;
        points[at] = snap(walk, vertices[at], per_w);
    }
    quad->farthest = (float)(farthest - fabs(farthest) / SL_DEPTH_SLACK_PARTS);
    quad->nearest = (float)(nearest + fabs(nearest) / SL_DEPTH_SLACK_PARTS);
    for (int at = 1; at + 1 < count; at += 2)
        visit_snapped(walk, (point[]){points[0], points[at], points[at + 1], points[sl_min(at + 2, count - 1)]}, quad);
}

void sl_set_up(sl_walk *walk, sl_quad *quad)
{
    const sl_camera *camera = &walk->view->camera;
    const double(*corners)[4] = quad->surface->corners;
    sl_vec4 vertices[MAX_CORNERS];
    double least = 0;
    for (int at = 0; at < 4; at++) {
        vertices[at] = sl_mat4_apply(&camera->view_projection, sl_vec(corners[0][at], corners[1][at], corners[2][at]));
        for (int plane = 0; plane < CLIP_PLANES; plane++) {
            const double by = inside(camera, vertices[at], plane);
            least = by < least ? by : least;
        }
    }
    if (least == 0)
        project(walk, vertices, 4, quad);
    else
        project(walk, vertices, clip(camera, vertices, 4), quad);
}
