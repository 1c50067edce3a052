// Pieces stand in planes that are a hundredth of a block apart. Within one plane, the renderer shows an actor over a
// sprite, a sprite over a box, and a box over a block. A piece's depth is one int that holds both its plane and that
// rank. So of two pieces the one with the greater depth is seen, and at equal depths the later.
#include "import/stages/depth.h"

#include "import/common/cell_grid.h"

enum { PLANES_PER_BLOCK = 100, DEPTHS_PER_PLANE = 4 };

// All depths lie between 0 and NEAREST_DEPTH, because an empty cell of a grid holds 0.
enum { DEPTH_OF_ZERO = 1 << 24, NEAREST_DEPTH = 2 * DEPTH_OF_ZERO };

// Blocks reach from z = 0 to their front, and the player is drawn about where the actors are.
static const double BLOCK_FRONT = 1;
static const double ACTOR_Z = 0.5;
static const double MIN_BODY_Z = 0.01; // a box needs some thickness, and an actor must stay among the blocks

// Layers behind the blocks and in front of them are a gap apart, or closer if there are too many for the spread.
static const double LAYER_GAP = 0.05;
static const double MAX_LAYER_SPREAD = 2;

// The midground is the layers that stand on the ground, behind the player.
static const double MIDGROUND_BACK = 0.2;
static const double MIDGROUND_FRONT = 0.45;
static const double MIDGROUND_GAP = 0.01;

// How far back a parallax factor of 0 puts a layer, and how far forward one of 2 does.
static const double PARALLAX_BACK = 12;
static const double PARALLAX_FORWARD = 4;

static int depth_of(double z, piece_form form)
{
    static const int RANK_IN_PLANE[] = {
        [PIECE_BLOCK] = 0,
        [PIECE_BOX] = 1,
        [PIECE_SPRITE] = 2,
        [PIECE_ACTOR] = 3,
    };
    const int plane = (int)lround(z * PLANES_PER_BLOCK);
    return DEPTH_OF_ZERO + plane * DEPTHS_PER_PLANE + RANK_IN_PLANE[form];
}

double piece_z(const map_piece *piece)
{
    const int plane = piece->depth / DEPTHS_PER_PLANE - DEPTH_OF_ZERO / DEPTHS_PER_PLANE;
    return (double)plane / PLANES_PER_BLOCK;
}

// Layers -------------------------------------------------------------------------------------------------------------

enum { NO_LAYER = -1 };

static int first_layer_with_visible_ground(const tiled_map *map)
{
    for (int at = 0; at < map->pieces.count; at++) {
        const map_piece *piece = &map->pieces.items[at];
        if (piece->form != PIECE_NOTHING && role_is_ground(piece->meaning.role))
            return piece->layer;
    }
    return NO_LAYER;
}

// Hidden tile layers do not count, since a collision layer is often simply put on top of all the rest.
static int last_layer_with_role(const tiled_map *map)
{
    for (int at = map->pieces.count - 1; at >= 0; at--) {
        const map_piece *piece = &map->pieces.items[at];
        const bool counts = piece->form != PIECE_NOTHING || piece->object;
        if (counts && piece->meaning.role != ROLE_DECOR)
            return piece->layer;
    }
    return NO_LAYER;
}

static double gap_between_layers(const tiled_map *map)
{
    return fmin(LAYER_GAP, MAX_LAYER_SPREAD / (map->layers.count + 1));
}

static double z_by_parallax(const map_layer *layer)
{
    return (layer->parallax - 1) * PARALLAX_BACK;
}

// The layers before the ground stand behind the blocks, each behind the one that follows it.
static void place_background(tiled_map *map, int ground)
{
    const double gap = gap_between_layers(map);
    double z = 0;
    for (int at = ground - 1; at >= 0; at--) {
        map_layer *layer = &map->layers.items[at];
        z = fmin(z - gap, z_by_parallax(layer));
        layer->z = z;
    }
}

// A layer after the last with a role is in front, unless its name says otherwise.
static bool is_foreground(const map_layer *layer, int position, int ground, int last_with_role)
{
    if (layer->parallax > 1)
        return true;
    if (layer->meaning.hint == HINT_FRONT && position > ground)
        return true;
    const bool follows_roles = last_with_role != NO_LAYER && position > last_with_role;
    return follows_roles && layer->meaning.hint != HINT_BACK;
}

static void place_midground_and_foreground(tiled_map *map, int ground)
{
    const int last_with_role = last_layer_with_role(map);
    const double gap = gap_between_layers(map);
    double midground = MIDGROUND_BACK;
    double foreground = BLOCK_FRONT;
    const int first = ground == NO_LAYER ? 0 : ground;
    for (int at = first; at < map->layers.count; at++) {
        map_layer *layer = &map->layers.items[at];
        if (layer->parallax < 1) {
            layer->z = z_by_parallax(layer);
        } else if (is_foreground(layer, at, ground, last_with_role)) {
            foreground += gap;
            layer->z = foreground + (fmin(layer->parallax, 2) - 1) * PARALLAX_FORWARD;
        } else {
            midground += MIDGROUND_GAP;
            layer->z = fmin(midground, MIDGROUND_FRONT);
        }
    }
}

// Pieces -------------------------------------------------------------------------------------------------------------

// Where a piece would stand if it overlapped nothing. Whatever the player can touch stays near the player's plane.
static double preferred_z(const tiled_map *map, const map_piece *piece)
{
    if (piece->form == PIECE_ACTOR)
        return ACTOR_Z;
    if (piece_is_block_or_box(piece) || role_is_ground(piece->meaning.role))
        return BLOCK_FRONT;
    const double layer_z = layer_of_piece(map, piece)->z;
    if (piece->meaning.role == ROLE_DECOR)
        return layer_z;
    return sl_clamp(layer_z, MIDGROUND_BACK, MIDGROUND_FRONT);
}

// A block takes its whole cell, however little of it the art covers.
static map_area footprint_of(const tiled_map *map, const map_piece *piece)
{
    if (piece_is_block_or_box(piece))
        return piece->area;
    return piece_visible_bounds(map->job, piece);
}

// A piece moves by whole planes, and so keeps its rank.
static int rounded_up_to_planes(int depths)
{
    const int planes = (depths + DEPTHS_PER_PLANE - 1) / DEPTHS_PER_PLANE;
    return planes * DEPTHS_PER_PLANE;
}

// In the order of drawing, each piece comes forward until nothing that was drawn before it can hide it.
static void bring_forward(tiled_map *map)
{
    // An actor must stay where the player can meet it, so it comes no further than just behind the fronts of blocks.
    const int actor_limit = depth_of(BLOCK_FRONT, PIECE_ACTOR) - DEPTHS_PER_PLANE;
    cell_grid nearest = cell_grid_make(map->job);
    for (int at = 0; at < map->pieces.count; at++) {
        map_piece *piece = &map->pieces.items[at];
        if (piece->form == PIECE_NOTHING)
            continue;
        const map_area footprint = footprint_of(map, piece);
        const int under = cell_grid_highest(&nearest, footprint);
        if (piece->form == PIECE_BLOCK && under >= depth_of(BLOCK_FRONT, PIECE_BLOCK))
            piece->form = PIECE_BOX;
        piece->depth = depth_of(preferred_z(map, piece), piece->form);
        if (piece->depth < under)
            piece->depth += rounded_up_to_planes(under - piece->depth);
        if (piece->form == PIECE_ACTOR)
            piece->depth = sl_min(piece->depth, actor_limit);
        cell_grid_raise(&nearest, footprint, piece->depth);
    }
}

// What then still hides an actor gives way to it, in the opposite order. A grid keeps the greatest number, so this one
// holds distances back from NEAREST_DEPTH.
static void push_back(tiled_map *map)
{
    cell_grid furthest = cell_grid_make(map->job);
    for (int at = map->pieces.count - 1; at >= 0; at--) {
        map_piece *piece = &map->pieces.items[at];
        if (piece->form == PIECE_NOTHING)
            continue;
        const map_area footprint = footprint_of(map, piece);
        const int over = NEAREST_DEPTH - cell_grid_highest(&furthest, footprint);
        if (piece->form == PIECE_BLOCK && piece->depth > over) {
            piece->form = PIECE_BOX;
            piece->depth = depth_of(BLOCK_FRONT, PIECE_BOX);
        }
        if (piece->depth > over)
            piece->depth -= rounded_up_to_planes(piece->depth - over);
        if (piece->form != PIECE_SPRITE && piece_z(piece) < MIN_BODY_Z)
            job_fail(map->job, "%s: too many things overlap to be kept in order", map->job->map_path);
        cell_grid_raise(&furthest, footprint, NEAREST_DEPTH - piece->depth);
    }
}

void arrange_depths(tiled_map *map)
{
    const int ground = first_layer_with_visible_ground(map);
    place_background(map, ground);
    place_midground_and_foreground(map, ground);
    bring_forward(map);
    push_back(map);
}
