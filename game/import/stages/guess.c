#include "import/stages/guess.h"

#include "import/common/cell_grid.h"
#include "import/stages/roles.h"

// Any ground at all, wherever it is, counts as enough.
static bool has_enough_ground(const tiled_map *map)
{
    for (int at = 0; at < map->pieces.count; at++)
        if (role_is_ground(map->pieces.items[at].meaning.role))
            return true;
    return false;
}

static bool is_named_foreground(const map_layer *layer)
{
    return layer->meaning.hint == HINT_FRONT && layer->meaning.evidence == BY_LAYER_NAME;
}

// A foreground often holds the ground itself, and so does a layer that is named for the player.
static bool could_be_ground(const map_layer *layer)
{
    if (layer->kind != TILE_LAYER || layer_piece_count(layer) == 0)
        return false;
    if (!layer->visible || layer->parallax != 1)
        return false;
    if (!meaning_is_known(layer->meaning))
        return true;
    return layer->meaning.role == ROLE_START || is_named_foreground(layer);
}

// Lets the tiles of a foreground speak for themselves, as if the layer had no name.
static void believe_foreground_tiles(tiled_map *map)
{
    for (int at = 0; at < map->layers.count; at++) {
        const map_layer *layer = &map->layers.items[at];
        if (could_be_ground(layer) && is_named_foreground(layer))
            decide_roles_in_layer(map, layer, NO_MEANING);
    }
}

// A ledge is a tile with a flat top and an empty cell above it. That cell must be inside the map, so that a backdrop
// which fills the map has none. `filled` holds the mark of the latest layer in each cell, so take layers in order.
static int count_ledges(const tiled_map *map, const map_layer *layer, cell_grid *filled)
{
    const int mark = layer_position(map, layer) + 1;
    for (int at = layer->first_piece; at < layer->end_piece; at++)
        cell_grid_raise(filled, map->pieces.items[at].area, mark);

    int ledges = 0;
    for (int at = layer->first_piece; at < layer->end_piece; at++) {
        const map_piece *piece = &map->pieces.items[at];
        map_area above = piece->area;
        above.bottom = ceil(piece->area.top);
        above.top = above.bottom + 1;
        if (above.top > map->extent.top || !piece_silhouette(map->job, piece)->has_flat_top)
            continue;
        if (cell_grid_highest(filled, above) != mark)
            ledges++;
    }
    return ledges;
}

// NULL if no layer could be the ground.
static const map_layer *layer_with_most_ledges(const tiled_map *map)
{
    cell_grid filled = cell_grid_make(map->job);
    const map_layer *best = NULL;
    int most = 0;
    for (int at = 0; at < map->layers.count; at++) {
        const map_layer *layer = &map->layers.items[at];
        if (!could_be_ground(layer))
            continue;
        const int ledges = count_ledges(map, layer, &filled);
        if (!best || ledges > most) {
            best = layer;
            most = ledges;
        }
    }
    return best;
}

static void take_for_ground(tiled_map *map, const map_layer *layer)
{
    const map_meaning guess = {.role = ROLE_SOLID, .evidence = BY_GUESS};
    for (int at = layer->first_piece; at < layer->end_piece; at++) {
        map_piece *piece = &map->pieces.items[at];
        piece->meaning = meaning_or(piece->meaning, guess);
    }
}

void guess_ground(tiled_map *map)
{
    if (has_enough_ground(map))
        return;
    believe_foreground_tiles(map);
    if (has_enough_ground(map))
        return;
    const map_layer *layer = layer_with_most_ledges(map);
    if (layer)
        take_for_ground(map, layer);
}
