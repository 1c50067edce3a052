#include "import/shapes.h"

#include <stdlib.h>
#include <string.h>

enum { ELLIPSE_CORNERS = 16 };

static const double STEP = 0.25, LINE_THICKNESS = 0.125, SLIVER = 1e-3;

typedef LIST(point) outline;

// Joins the last collider if it is the same piece's, and only wider for it.
static void add_collider(tiled_map *m, const piece *p, area a)
{
    const collider added = {a, p->meaning.role, (int)(p - m->pieces.items)};
    collider *last = m->colliders.count ? &m->colliders.items[m->colliders.count - 1] : NULL;
    if (a.right - a.left < SLIVER || a.top - a.bottom < SLIVER)
        return;
    if (m->colliders.count + m->pieces.count >= MAX_PIECES + MAX_PIECES / 25)
        job_fail(m->job, "%s: the map has too many collision shapes for one level", m->job->map_path);
    if (!area_is_in_world(a))
        job_omit(m->job, "a collision shape that is beyond the edge of the world");
    else if (last && last->piece == added.piece &&
             fabs(last->area.right - a.left) + fabs(last->area.top - a.top) + fabs(last->area.bottom - a.bottom) <
                 SLIVER)
        last->area.right = a.right;
    else
        *APPEND(m->job, m->colliders) = added;
}

static int compare_numbers(const void *first, const void *second)
{
    const double *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static double height_at(point from, point to, double x)
{
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

// What lies inside the outline along the middle of an upright strip. `heights` is room to work in.
static void add_strip(tiled_map *m, const piece *p, outline corners, area strip, double *heights)
{
    const double x = (strip.left + strip.right) / 2;
    int count = 0;
    for (int at = 0; at < corners.count; at++) {
        const point from = corners.items[at], to = corners.items[(at + 1) % corners.count];
        if ((from.x < x) != (to.x < x))
            heights[count++] = height_at(from, to, x);
    }
    job_spend(m->job, 20 + corners.count + 30.0 * count);
    qsort(heights, (size_t)count, sizeof *heights, compare_numbers);
    for (int at = 0; at + 1 < count; at += 2)
        add_collider(m, p, (area){strip.left, heights[at], strip.right, heights[at + 1]});
}

// Strips end at every corner, so upright edges stay exactly where they are.
static void add_polygon(tiled_map *m, const piece *p, outline corners)
{
    double *xs = job_alloc(m->job, 2 * (size_t)corners.count * sizeof *xs), *heights = xs + corners.count;
    for (int at = 0; at < corners.count; at++)
        xs[at] = corners.items[at].x;
    qsort(xs, (size_t)corners.count, sizeof *xs, compare_numbers);
    for (int at = 0; at + 1 < corners.count; at++) {
        const double width = xs[at + 1] - xs[at], strips = ceil(width / STEP - SLIVER);
        job_spend(m->job, strips);
        for (int strip = 0; strip < strips; strip++)
            add_strip(m, p, corners,
                      (area){.left = xs[at] + width * strip / strips, .right = xs[at] + width * (strip + 1) / strips},
                      heights);
    }
}

// A floor hangs below its line, and a wall stands on both sides of it.
static void add_segment(tiled_map *m, const piece *p, point from, point to)
{
    const double left = fmin(from.x, to.x), width = fabs(to.x - from.x), strips = ceil(width / STEP);
    if (width < LINE_THICKNESS) {
        const double x = left + (width - LINE_THICKNESS) / 2;
        add_collider(m, p, (area){x, fmin(from.y, to.y), x + LINE_THICKNESS, fmax(from.y, to.y)});
        return;
    }
    job_spend(m->job, 20 * strips);
    for (int strip = 0; strip < strips; strip++) {
        const double x = left + width * strip / strips, next = left + width * (strip + 1) / strips;
        const double a = height_at(from, to, x), b = height_at(from, to, next);
        add_collider(m, p, (area){x, fmin(a, b) - LINE_THICKNESS, next, fmax(a, b)});
    }
}

static bool is_kind(const node *shape, const char *kind)
{
    return shape && strcmp(shape->name, kind) == 0;
}

// XML has them in one attribute, and JSON as children.
static outline read_points(job *j, const node *shape)
{
    outline corners = {0};
    EACH_CHILD (child, shape, "point") {
        const point corner = {node_number(j, child, "x", 0), node_number(j, child, "y", 0)};
        *APPEND(j, corners) = corner;
    }
    const char *text = node_text(shape, "points", "");
    for (size_t length; *(text += strspn(text, " \t\r\n")); text += length) {
        char pair[128];
        double numbers[2];
        length = strcspn(text, " \t\r\n");
        snprintf(pair, sizeof pair, "%.*s", (int)length, text);
        if (!sl_parse_numbers(pair, 2, numbers) || fabs(numbers[0]) + fabs(numbers[1]) > 1e10)
            node_fail(j, shape, "'%.40s' is not a point", pair);
        *APPEND(j, corners) = (point){numbers[0], numbers[1]};
    }
    return corners;
}

// From the shape's origin, in the units of its size.
static outline outline_of(job *j, const node *shape, point size)
{
    if (is_kind(shape, "polygon") || is_kind(shape, "polyline"))
        return read_points(j, shape);
    outline corners = {0};
    const bool rounded = is_kind(shape, "ellipse");
    for (int at = 0; at < (rounded ? ELLIPSE_CORNERS : 4); at++) {
        const double angle = 360.0 * at / ELLIPSE_CORNERS;
        *APPEND(j, corners) = rounded ? (point){(1 + sl_cos(angle)) * size.x / 2, (1 + sl_sin(angle)) * size.y / 2}
                                      : (point){at == 1 || at == 2 ? size.x : 0, at >= 2 ? size.y : 0};
    }
    return corners;
}

static void add_outline(tiled_map *m, const piece *p, const node *shape, outline corners)
{
    job_spend(m->job, 200 + 100.0 * corners.count);
    if (!is_kind(shape, "polyline"))
        add_polygon(m, p, corners);
    for (int at = 1; is_kind(shape, "polyline") && at < corners.count; at++)
        add_segment(m, p, corners.items[at - 1], corners.items[at]);
}

// A shape of points has an area of no size at its origin, and its whole quarter turns are in its flips.
static void add_own_shape(tiled_map *m, const piece *p)
{
    const bool has_points = is_kind(p->shape, "polygon") || is_kind(p->shape, "polyline");
    const int quarters = p->flips & FLIP_DIAGONAL ? (p->flips & FLIP_HORIZONTAL ? 1 : 3) : p->flips ? 2 : 0;
    const placement turned = {.rotation = 90 * quarters - p->turn};
    const outline corners = outline_of(m->job, p->shape, (point){1, 1});
    EACH (point, corner, corners) {
        const point pixel = placement_point(turned, *corner);
        *corner = has_points ? (point){p->area.left + pixel.x / m->grid.x, p->area.top - pixel.y / m->grid.y}
                             : piece_point(p, *corner);
    }
    add_outline(m, p, p->shape, corners);
}

static void add_tile_shape(tiled_map *m, const piece *p, const node *object)
{
    job *j = m->job;
    const node *shape = object_shape(object);
    const placement at = {.origin = {node_number(j, object, "x", 0), node_number(j, object, "y", 0)},
                          .size = {node_number(j, object, "width", 0), node_number(j, object, "height", 0)},
                          .rotation = node_number(j, object, "rotation", 0)};
    const outline corners = outline_of(j, shape, at.size);
    EACH (point, corner, corners) {
        const point pixel = placement_point(at, *corner);
        point shares = {pixel.x / p->tile->art.rect.width, pixel.y / p->tile->art.rect.height};
        flip_point(p->flips, &shares.x, &shares.y);
        *corner = piece_point(p, (point){shares.x, 1 - shares.y});
    }
    add_outline(m, p, shape, corners);
}

static void add_art(tiled_map *m, const piece *p)
{
    const silhouette *art_shape = piece_silhouette(m, p);
    if (p->meaning.role == ROLE_HAZARD) {
        add_collider(m, p, piece_seen(m, p));
        return;
    }
    for (int column = 0; column < ART_COLUMNS; column++)
        add_collider(m, p, area_part(p->area, art_shape->columns[column]));
}

// A ladder is climbed by its whole rectangle, and so is what a hidden or clear tile marks.
void shapes_add_colliders(tiled_map *m, const piece *p)
{
    const int before = m->colliders.count;
    if (p->tile && p->meaning.role != ROLE_LADDER) {
        EACH_CHILD (object, p->tile->shapes, "object")
            add_tile_shape(m, p, object);
        if (m->colliders.count == before && p->opacity > 0 && p->turn == 0 && p->meaning.hint != HINT_COLLISION)
            add_art(m, p);
    }
    if (m->colliders.count > before)
        return;
    if (!p->shape && p->turn == 0)
        add_collider(m, p, p->area);
    else
        add_own_shape(m, p);
}
