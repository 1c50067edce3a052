// Gives each piece its form in the level, and colliders where that form is not what should be collided with.
#include "import/cells.h"
#include "import/shapes.h"

// Collision shapes that cover this much of a tile are taken for the whole tile.
static const double NEARLY_ALL = 0.9;
static const double MAX_ACTOR_SIDE = 64, MIN_ACTOR_SIDE = 0.01, HAIR = 0.06;

static double size_of(area a)
{
    return (a.right - a.left) * (a.top - a.bottom);
}

// Every face of a block shows the tile, which looks right only if the art has a top edge to meet the top face.
static bool can_be_block(const tiled_map *m, const piece *p)
{
    return p->tile && p->opacity > 0 && p->turn == 0 && piece_silhouette(m, p)->flat;
}

static void make_block(piece *p)
{
    p->form = area_is_cell(p->area) ? AS_BLOCK : AS_BOX;
}

static void build_obstacle(tiled_map *m, piece *p)
{
    const int first = m->colliders.count;
    const bool block = p->meaning.role != ROLE_LADDER && can_be_block(m, p) &&
                       (p->meaning.role != ROLE_HAZARD || piece_silhouette(m, p)->seen.bottom < HAIR);
    if (!block || p->tile->shapes)
        shapes_add_colliders(m, p);
    if (!block)
        return;
    make_block(p);
    double covered = 0;
    for (int at = first; at < m->colliders.count; at++)
        covered += size_of(m->colliders.items[at].area);
    p->collides = !p->tile->shapes || covered >= NEARLY_ALL * size_of(p->area);
    m->colliders.count = p->collides ? first : m->colliders.count;
}

// A marker with no size stands for something about as large as the player.
static void build_actor(tiled_map *m, piece *p, int *actors)
{
    if (!p->tile && size_of(p->area) <= 0) {
        const bool prize = p->meaning.role <= ROLE_GEM;
        const double bottom = p->area.bottom - (prize ? 0.5 : 0);
        p->area = (area){p->area.left - 0.5, bottom, p->area.left + 0.5, bottom + (prize ? 1 : 2)};
    }
    const double width = p->area.right - p->area.left, height = p->area.top - p->area.bottom;
    const char *obstacle = *actors == MAX_ACTORS                  ? "is over the limit of actors"
                           : p->tile && p->turn != 0              ? "is turned at an angle"
                           : fmax(width, height) > MAX_ACTOR_SIDE ? "is too large"
                           : fmin(width, height) < MIN_ACTOR_SIDE ? "is too small"
                           : !area_is_in_world(p->area)           ? "is at the edge of the world"
                                                                  : NULL;
    if (obstacle) {
        job_omit(m->job, "a %s that %s, and so is only scenery", role_name(p->meaning.role), obstacle);
        p->meaning = (meaning){0};
    } else {
        p->form = AS_ACTOR;
        ++*actors;
    }
}

static bool is_unseen(const piece *p)
{
    return !p->tile || p->opacity == 0;
}

// The cells that lie wholly in one of the solid colliders of an unseen piece.
static cells find_cover(tiled_map *m)
{
    cells covered = {.job = m->job};
    EACH (const collider, c, m->colliders) {
        const area whole = {ceil(c->area.left - HAIR), ceil(c->area.bottom - HAIR), floor(c->area.right + HAIR),
                            floor(c->area.top + HAIR)};
        if (c->role == ROLE_SOLID && is_unseen(&m->pieces.items[c->piece]) && whole.right > whole.left &&
            whole.top > whole.bottom)
            cells_raise(&covered, whole, 1);
    }
    return covered;
}

static bool is_covered(cells *covered, area a)
{
    job_spend(covered->job, 2 * size_of(a));
    for (int y = (int)floor(a.bottom + HAIR); y < a.top - HAIR; y++)
        for (int x = (int)floor(a.left + HAIR); x < a.right - HAIR; x++)
            if (*cells_at(covered, x, y) != 1)
                return false;
    return a.top - a.bottom > 2 * HAIR && a.right - a.left > 2 * HAIR;
}

// Where a collision layer describes most of a layer that is only called ground, it is believed about the rest too.
static void doubt_name(tiled_map *m, const layer *l, cells *covered)
{
    piece *first = &m->pieces.items[l->first_piece];
    int balance = 0;
    for (const piece *p = first; p < first + l->piece_count; p++)
        if (p->meaning.by == BY_LAYER_NAME && p->meaning.role == ROLE_SOLID && !is_unseen(p))
            balance += is_covered(covered, p->area) ? 1 : -1;
    for (piece *p = first; balance > 0 && p < first + l->piece_count; p++)
        if (p->meaning.by == BY_LAYER_NAME && p->meaning.role == ROLE_SOLID && !is_unseen(p))
            p->meaning = (meaning){0};
}

// The topmost tile under unseen collision is what the map shows as ground there, so it gets the depth of ground.
static void solidify_covered(tiled_map *m, cells *covered)
{
    for (int at = m->pieces.count - 1; at >= 0; at--) {
        piece *p = &m->pieces.items[at];
        const layer *l = &m->layers.items[p->layer];
        const bool undecided = !p->meaning.by && l->has_tiles && l->parallax == 1 && l->meaning.by != BY_FLAG;
        if (!(undecided || p->meaning.role == ROLE_SOLID) || !can_be_block(m, p) || !is_covered(covered, p->area))
            continue;
        p->meaning = meaning_or(p->meaning, (meaning){ROLE_SOLID, BY_COVER});
        cells_raise(covered, p->area, 2);
    }
}

static void omit_unseen(tiled_map *m, const piece *p)
{
    const char *name = node_text(p->object, "name", ""), *label = *name ? name : node_class(p->object);
    const char *kind = p->tile ? "hidden tile or image" : p->shape ? p->shape->name : "rectangle";
    job_omit(m->job, "the %s%s%.60s%s in layer '%.80s'", kind, *label ? " '" : "", label, *label ? "'" : "",
             m->layers.items[p->layer].name);
}

void build_bodies(tiled_map *m)
{
    EACH (piece, p, m->pieces) {
        p->form = is_unseen(p) ? AS_NOTHING : AS_SPRITE;
        if (is_unseen(p) && role_collides(p->meaning.role))
            shapes_add_colliders(m, p);
    }
    if (m->colliders.count) {
        cells covered = find_cover(m);
        EACH (const layer, l, m->layers)
            doubt_name(m, l, &covered);
        solidify_covered(m, &covered);
    }
    int actors = 0;
    EACH (piece, p, m->pieces) {
        if (role_is_actor(p->meaning.role))
            build_actor(m, p, &actors);
        else if (!is_unseen(p) && role_collides(p->meaning.role))
            build_obstacle(m, p);
        if (is_unseen(p) && p->meaning.role == ROLE_DECOR)
            omit_unseen(m, p);
    }
}
