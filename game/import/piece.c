// Where pieces are: from Tiled's pixels to the level's blocks.
#include "import/map.h"

static const double SAME = 1e-6;

point map_point(const tiled_map *m, const layer *l, point pixel)
{
    return (point){(pixel.x + l->offset.x) / m->grid.x, m->height - (pixel.y + l->offset.y) / m->grid.y};
}

point placement_point(placement at, point from_origin)
{
    if (at.rotation == 0)
        return (point){at.origin.x + from_origin.x, at.origin.y + from_origin.y};
    const double sine = sl_sin(at.rotation), cosine = sl_cos(at.rotation);
    return (point){at.origin.x + from_origin.x * cosine - from_origin.y * sine,
                   at.origin.y + from_origin.x * sine + from_origin.y * cosine};
}

static flips turned_clockwise(flips f)
{
    return (flips)((f & FLIP_DIAGONAL ? 0 : FLIP_DIAGONAL) | (f & FLIP_VERTICAL ? 0 : FLIP_HORIZONTAL) |
                   (f & FLIP_HORIZONTAL ? FLIP_VERTICAL : 0));
}

// Applies the tileset's way of fitting and its offset, which grows with the tile. A diagonal flip swaps the sides and
// keeps the bottom left corner.
static placement fit_tile(const map_tile *tile, flips f, placement at)
{
    const sl_rect rect = tile->art.rect;
    point scale = {at.size.x / rect.width, at.size.y / rect.height};
    if (tile->set->keeps_aspect)
        scale.x = scale.y = fmin(scale.x, scale.y);
    const point fitted = {rect.width * scale.x, rect.height * scale.y};
    const point size = f & FLIP_DIAGONAL ? (point){fitted.y, fitted.x} : fitted;
    const double swap = f & FLIP_DIAGONAL ? (at.size.y - at.size.x) / 2 : 0;
    at.corner.x += tile->set->offset_x * scale.x + (at.size.x - size.x) / 2 + swap;
    at.corner.y += tile->set->offset_y * scale.y + (at.size.y - size.y) / 2 + swap;
    at.size = size;
    return at;
}

piece piece_place(const tiled_map *m, const layer *l, map_tile *tile, flips f, placement at)
{
    if (tile && tile->set)
        at = fit_tile(tile, f, at);
    const point middle =
        map_point(m, l, placement_point(at, (point){at.corner.x + at.size.x / 2, at.corner.y + at.size.y / 2}));
    const double quarters = round(at.rotation / 90);
    for (int left = (int)quarters & 3; left > 0; left--) {
        f = turned_clockwise(f);
        at.size = (point){at.size.y, at.size.x};
    }
    const point half = {at.size.x / m->grid.x / 2, at.size.y / m->grid.y / 2};
    return (piece){.area = {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y},
                   .turn = quarters * 90 - at.rotation,
                   .tile = tile,
                   .flips = f,
                   .opacity = l->visible ? (float)l->opacity : 0,
                   .layer = (int)(l - m->layers.items)};
}

bool area_is_in_world(area a)
{
    return fmin(a.left, a.bottom) >= SL_CELL_MIN && fmax(a.right, a.top) <= SL_CELL_MAX + 1;
}

bool area_is_cell(area a)
{
    const double x = round(a.left), y = round(a.bottom);
    return fabs(a.left - x) + fabs(a.bottom - y) + fabs(a.right - x - 1) + fabs(a.top - y - 1) < SAME;
}

area area_join(area a, area b)
{
    return (area){fmin(a.left, b.left), fmin(a.bottom, b.bottom), fmax(a.right, b.right), fmax(a.top, b.top)};
}

// The shares run from the bottom left.
point piece_point(const piece *p, point shares)
{
    const area a = p->area;
    const placement about_middle = {.origin = {(a.left + a.right) / 2, (a.bottom + a.top) / 2}, .rotation = p->turn};
    return placement_point(about_middle,
                           (point){(shares.x - 0.5) * (a.right - a.left), (shares.y - 0.5) * (a.top - a.bottom)});
}

static area bounds_of_part(const piece *p, area shares)
{
    area bounds = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (int corner = 0; corner < 4; corner++) {
        const point at =
            piece_point(p, (point){corner % 2 ? shares.right : shares.left, corner / 2 ? shares.top : shares.bottom});
        bounds = area_join(bounds, (area){at.x, at.y, at.x, at.y});
    }
    return bounds;
}

// That of the first frame, if it is animated.
const silhouette *piece_silhouette(const tiled_map *m, const piece *p)
{
    map_tile *shown = p->tile->frames.count ? p->tile->frames.items[0].tile : p->tile;
    return art_silhouette(m->job, &shown->art, p->flips);
}

// Around all that it may ever draw.
area piece_seen(const tiled_map *m, const piece *p)
{
    return bounds_of_part(p, p->tile && !p->tile->frames.count ? piece_silhouette(m, p)->seen : (area){0, 0, 1, 1});
}

void map_add_piece(tiled_map *m, piece p)
{
    const char *name = m->layers.items[p.layer].name;
    if (m->pieces.count == MAX_PIECES)
        job_fail(m->job, "%s: the map is over the limit of %d tiles and objects", m->job->map_path, MAX_PIECES);
    if (!area_is_in_world(bounds_of_part(&p, (area){0, 0, 1, 1})))
        job_omit(m->job, "something in layer '%.80s' that is beyond the edge of the world", name);
    else if (p.tile && fmin(p.area.right - p.area.left, p.area.top - p.area.bottom) < 100 * SAME)
        job_omit(m->job, "something in layer '%.80s' that has no size", name);
    else
        *APPEND(m->job, m->pieces) = p;
}
