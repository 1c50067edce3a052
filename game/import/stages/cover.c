#include "import/stages/cover.h"

#include "import/common/cell_grid.h"

enum { STEPS_PER_CELL = 2 };

// What the grid holds for a cell. A cell is only ever raised, from one of these to the next.
enum { CELL_UNCOVERED = 0, CELL_COVERED = 1, CELL_TAKEN = 2 };

// Collision that is drawn by hand misses the grid by about this much, in blocks.
static const double SLACK = 0.06;

static map_area whole_cells_in(map_area area)
{
    return (map_area){
        .left = ceil(area.left - SLACK),
        .bottom = ceil(area.bottom - SLACK),
        .right = floor(area.right + SLACK),
        .top = floor(area.top + SLACK),
    };
}

static cell_grid find_cover(const tiled_map *map)
{
    cell_grid cover = cell_grid_make(map->job);
    for (int at = 0; at < map->colliders.count; at++) {
        const map_collider *collider = &map->colliders.items[at];
        const map_area cells = whole_cells_in(collider->area);
        if (collider->role == ROLE_SOLID && !area_is_empty(cells))
            cell_grid_raise(&cover, cells, CELL_COVERED);
    }
    return cover;
}

static bool is_covered(cell_grid *cover, map_area area)
{
    job_spend(cover->job, STEPS_PER_CELL * area_size(area));
    const int left = (int)floor(area.left + SLACK);
    const int bottom = (int)floor(area.bottom + SLACK);
    for (int y = bottom; y < area.top - SLACK; y++)
        for (int x = left; x < area.right - SLACK; x++)
            if (cell_grid_get(cover, x, y) != CELL_COVERED)
                return false;
    // A very thin area may have met no cell at all.
    return area_height(area) > 2 * SLACK && area_width(area) > 2 * SLACK;
}

static bool is_solid_by_layer_name(const map_piece *piece)
{
    const map_meaning meaning = piece->meaning;
    return piece_is_shown(piece) && meaning.role == ROLE_SOLID && meaning.evidence == BY_LAYER_NAME;
}

// Where the cover describes most of a layer that is only called ground, it is believed about the rest too.
static void doubt_layer_name(tiled_map *map, const map_layer *layer, cell_grid *cover)
{
    int covered = 0;
    int uncovered = 0;
    for (int at = layer->first_piece; at < layer->end_piece; at++) {
        const map_piece *piece = &map->pieces.items[at];
        if (!is_solid_by_layer_name(piece))
            continue;
        if (is_covered(cover, piece->area))
            covered++;
        else
            uncovered++;
    }
    if (covered <= uncovered)
        return;
    for (int at = layer->first_piece; at < layer->end_piece; at++) {
        map_piece *piece = &map->pieces.items[at];
        if (is_solid_by_layer_name(piece))
            piece->meaning = NO_MEANING;
    }
}

static bool may_be_solid(const tiled_map *map, const map_piece *piece)
{
    if (meaning_is_known(piece->meaning))
        return piece->meaning.role == ROLE_SOLID;
    const map_layer *layer = layer_of_piece(map, piece);
    return layer->kind == TILE_LAYER && layer->parallax == 1 && layer->meaning.evidence != BY_FLAG;
}

// The topmost tile under the cover is what the map shows as ground there, so it gets the depth of ground.
static void make_topmost_tiles_solid(tiled_map *map, cell_grid *cover)
{
    const map_meaning by_cover = {.role = ROLE_SOLID, .evidence = BY_COVER};
    for (int at = map->pieces.count - 1; at >= 0; at--) {
        map_piece *piece = &map->pieces.items[at];
        if (!may_be_solid(map, piece) || !piece_looks_like_block(map->job, piece))
            continue;
        if (!is_covered(cover, piece->area))
            continue;
        piece->meaning = meaning_or(piece->meaning, by_cover);
        cell_grid_raise(cover, piece->area, CELL_TAKEN);
    }
}

void apply_cover(tiled_map *map)
{
    if (map->colliders.count == 0)
        return;
    cell_grid cover = find_cover(map);
    for (int at = 0; at < map->layers.count; at++)
        doubt_layer_name(map, &map->layers.items[at], &cover);
    make_topmost_tiles_solid(map, &cover);
}
