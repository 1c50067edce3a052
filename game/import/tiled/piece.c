#include "import/tiled/piece.h"

map_point piece_point(const map_piece *piece, map_point shares)
{
    const map_point from_middle = {
        .x = (shares.x - 0.5) * area_width(piece->area),
        .y = (shares.y - 0.5) * area_height(piece->area),
    };
    return point_turned_about(area_middle(piece->area), from_middle, piece->turn);
}

static map_area corner_at(const map_piece *piece, double x, double y)
{
    return area_at_point(piece_point(piece, (map_point){.x = x, .y = y}));
}

static map_area bounds_of_part(const map_piece *piece, map_area shares)
{
    map_area bounds = corner_at(piece, shares.left, shares.bottom);
    bounds = area_around(bounds, corner_at(piece, shares.right, shares.bottom));
    bounds = area_around(bounds, corner_at(piece, shares.left, shares.top));
    return area_around(bounds, corner_at(piece, shares.right, shares.top));
}

map_area piece_bounds(const map_piece *piece)
{
    return bounds_of_part(piece, (map_area){.right = 1, .top = 1});
}

map_area piece_visible_bounds(import_job *job, const map_piece *piece)
{
    if (!piece->tile || tile_is_animated(piece->tile))
        return piece_bounds(piece);
    return bounds_of_part(piece, piece_silhouette(job, piece)->visible);
}

const art_silhouette *piece_silhouette(import_job *job, const map_piece *piece)
{
    map_tile *shown = piece->tile;
    if (tile_is_animated(shown))
        shown = shown->frames.items[0].tile;
    return art_silhouette_of(job, &shown->art, piece->flips);
}

bool piece_looks_like_block(import_job *job, const map_piece *piece)
{
    if (!piece_is_shown(piece) || piece->turn != 0)
        return false;
    return piece_silhouette(job, piece)->has_flat_top;
}
