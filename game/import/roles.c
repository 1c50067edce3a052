// Weighs what a piece, its tile and its layer each say of its role.
#include "import/cells.h"
#include "import/map.h"

#include <string.h>

// A platform thinner than this can be jumped through.
static const double PLANK = 0.4;

static bool is_shape(const piece *p, const char *kind)
{
    return p->shape && strcmp(p->shape->name, kind) == 0;
}

static bool has_extent(const piece *p)
{
    return is_shape(p, "polygon") || is_shape(p, "polyline") ||
           (p->area.right > p->area.left && p->area.top > p->area.bottom);
}

static bool is_plank(const tiled_map *m, const piece *p)
{
    if (!p->tile)
        return is_shape(p, "polyline");
    const area seen = piece_seen(m, p);
    return seen.top - seen.bottom < PLANK;
}

static bool marks_solid_tiles(const tiled_map *m, const layer *l)
{
    for (int at = l->first_piece; at < l->first_piece + l->piece_count; at++) {
        const piece *p = &m->pieces.items[at];
        const meaning said = p->tile ? meaning_or(p->meaning, p->tile->meaning) : (meaning){0};
        if (said.role == ROLE_SOLID && said.by == BY_PROPERTY)
            return true;
    }
    return false;
}

// A tileset is shared by layers, so a background stays scenery whatever its tiles say. A foreground often holds the
// ground itself. Where some of a layer's tiles are marked solid, its name does not make the others so.
static meaning weigh(const piece *p, meaning of_layer, bool marked)
{
    const meaning of_tile = p->tile ? p->tile->meaning : (meaning){0};
    const bool named = of_layer.by == BY_LAYER_NAME, scenery = of_layer.by && of_layer.role == ROLE_DECOR;
    if (of_layer.by == BY_FLAG)
        return of_layer;
    if (p->meaning.by && !(p->meaning.role == ROLE_SOLID && of_layer.role > ROLE_SOLID && of_layer.role < ROLE_START))
        return p->meaning;
    if (scenery || (p->tile && !p->tile->set)) // an image layer has no tileset

        return (meaning){0};
    if (of_tile.role > ROLE_SOLID && !(of_tile.by == BY_IMAGE_NAME && of_layer.role > ROLE_SOLID))
        return of_tile;
    if (of_layer.role > ROLE_SOLID || (of_layer.by && !named) || of_layer.hint == HINT_COLLISION)
        return of_layer;
    if (of_tile.by)
        return of_tile;
    if (of_layer.by && !marked)
        return of_layer;
    return p->tile && p->tile->shapes ? (meaning){ROLE_SOLID, BY_SHAPES} : (meaning){0};
}

static void decide_layer(tiled_map *m, const layer *l, meaning of_layer)
{
    const bool marked = marks_solid_tiles(m, l);
    if (of_layer.role == ROLE_START && l->has_tiles && l->piece_count > 1) // "the player's layer"
        of_layer = (meaning){0};
    for (piece *p = &m->pieces.items[l->first_piece]; p < &m->pieces.items[l->first_piece + l->piece_count]; p++) {
        p->meaning = weigh(p, of_layer, marked);
        if (p->meaning.hint == HINT_PLATFORM && is_plank(m, p))
            p->meaning.role = ROLE_ONE_WAY;
        const bool hidden_prize = p->opacity == 0 && p->tile && role_is_actor(p->meaning.role);
        if (is_shape(p, "text") || (role_collides(p->meaning.role) && !has_extent(p)) ||
            (hidden_prize && p->meaning.by != BY_FLAG))
            p->meaning = (meaning){0};
    }
}

static bool has_ground(const tiled_map *m)
{
    EACH (const piece, p, m->pieces)
        if (role_is_ground(p->meaning.role))
            return true;
    return false;
}

// How many of its tiles have none above them. A backdrop that fills the map scores nothing.
static int count_ledges(tiled_map *m, const layer *l, cells *filled)
{
    const int mark = (int)(l - m->layers.items) + 1;
    const piece *first = &m->pieces.items[l->first_piece];
    int ledges = 0;
    for (const piece *p = first; p < first + l->piece_count; p++)
        cells_raise(filled, p->area, mark);
    for (const piece *p = first; p < first + l->piece_count; p++) {
        const area above = {p->area.left, ceil(p->area.top), p->area.right, ceil(p->area.top) + 1};
        ledges += above.top <= m->extent.top && piece_silhouette(m, p)->flat && cells_most(filled, above) != mark;
    }
    return ledges;
}

// With no ground at all, first a foreground is believed, and then the layer that looks most like ground is taken.
static void guess_ground(tiled_map *m)
{
    cells filled = {.job = m->job};
    const layer *best = NULL;
    int most = -1;
    EACH (const layer, l, m->layers) {
        const bool front = l->meaning.hint == HINT_FRONT && l->meaning.by == BY_LAYER_NAME;
        if (!l->has_tiles || !l->visible || !l->piece_count || l->parallax != 1 ||
            (l->meaning.by && l->meaning.role != ROLE_START && !front))
            continue;
        if (front)
            decide_layer(m, l, (meaning){0});
        const int ledges = count_ledges(m, l, &filled);
        best = ledges > most ? l : best;
        most = ledges > most ? ledges : most;
    }
    if (!best || has_ground(m))
        return;
    for (piece *p = &m->pieces.items[best->first_piece]; p < &m->pieces.items[best->first_piece + best->piece_count];
         p++)
        p->meaning = meaning_or(p->meaning, (meaning){ROLE_SOLID, BY_GUESS});
}

void decide_roles(tiled_map *m)
{
    EACH (const layer, l, m->layers)
        if (l->piece_count)
            decide_layer(m, l, l->meaning);
    if (!has_ground(m))
        guess_ground(m);
}
