// Puts each layer at a depth of its own, and then moves single pieces just as far as it takes for the view from the
// front to keep Tiled's order.
//
// A piece's depth is its z in hundredths, times FORMS, plus its form. So of two pieces the one with the greater depth
// is seen, and at equal depths the later.
#include "import/cells.h"
#include "import/map.h"

enum { FORMS = AS_NOTHING, STEPS_PER_BLOCK = 100, ZERO = 1 << 24, NEAREST = 2 * ZERO };

// The player is drawn at about z = 0.5, and blocks reach from 0 to 1.
static const double LAYER_GAP = 0.05, AMID_FROM = 0.2, AMID_TO = 0.45, AMID_GAP = 0.01, ACTOR_Z = 0.5;
static const double MOST_SPREAD = 2, FURTHEST_PARALLAX = 12, NEAREST_PARALLAX = 4;

static int depth_of(double z, form f)
{
    return ZERO + (int)lround(z * STEPS_PER_BLOCK) * FORMS + (int)f;
}

double piece_z(const piece *p)
{
    const int steps = p->depth / FORMS - ZERO / FORMS;
    return (double)steps / STEPS_PER_BLOCK;
}

// Layers before the first with ground that can be seen are behind it, and those after the last with a role are in
// front, unless their names say otherwise. The rest stand on the ground, behind the player.
static void place_layers(tiled_map *m)
{
    int first = -1, last = -1;
    EACH (const piece, p, m->pieces) {
        first = first < 0 && p->form != AS_NOTHING && role_is_ground(p->meaning.role) ? p->layer : first;
        last = p->meaning.role != ROLE_DECOR && (p->form != AS_NOTHING || p->object) ? p->layer : last;
    }
    const double gap = fmin(LAYER_GAP, MOST_SPREAD / (m->layers.count + 1));
    double amid = AMID_FROM, front = 1, behind = 0;
    for (int at = first < 0 ? 0 : first; at < m->layers.count; at++) {
        layer *l = &m->layers.items[at];
        const bool named_front = l->meaning.hint == HINT_FRONT && at > first;
        if (l->parallax < 1)
            l->z = (l->parallax - 1) * FURTHEST_PARALLAX;
        else if (l->parallax > 1 || named_front || (last >= 0 && at > last && l->meaning.hint != HINT_BACK))
            l->z = (front += gap) + (fmin(l->parallax, 2) - 1) * NEAREST_PARALLAX;
        else
            l->z = fmin(amid += AMID_GAP, AMID_TO);
    }
    for (int at = first - 1; at >= 0; at--) {
        layer *l = &m->layers.items[at];
        l->z = behind = fmin(behind - gap, (l->parallax - 1) * FURTHEST_PARALLAX);
    }
}

static int wanted_depth(const tiled_map *m, const piece *p)
{
    if (p->form == AS_ACTOR)
        return depth_of(ACTOR_Z, p->form);
    if (p->form != AS_SPRITE || role_is_ground(p->meaning.role))
        return depth_of(1, p->form);
    const double z = m->layers.items[p->layer].z;
    return depth_of(p->meaning.role == ROLE_DECOR ? z : sl_clamp(z, AMID_FROM, AMID_TO), p->form);
}

// A block takes its whole cell, however little of it the art covers.
static area footprint(const tiled_map *m, const piece *p)
{
    return p->form <= AS_BOX ? p->area : piece_seen(m, p);
}

// An actor must stay in the player's layer, so it comes no further than just behind the fronts of blocks.
static void bring_forward(tiled_map *m)
{
    const int actor_limit = depth_of(1, AS_ACTOR) - FORMS;
    cells nearest = {.job = m->job};
    EACH (piece, p, m->pieces) {
        if (p->form == AS_NOTHING)
            continue;
        const area place = footprint(m, p);
        const int under = cells_most(&nearest, place);
        if (p->form == AS_BLOCK && under >= depth_of(1, AS_BLOCK))
            p->form = AS_BOX;
        p->depth = wanted_depth(m, p);
        if (p->depth < under)
            p->depth += (under - p->depth + FORMS - 1) / FORMS * FORMS;
        if (p->form == AS_ACTOR && p->depth > actor_limit)
            p->depth = actor_limit;
        cells_raise(&nearest, place, p->depth);
    }
}

// What then still hides an actor gives way to it.
static void push_back(tiled_map *m)
{
    cells furthest = {.job = m->job};
    for (int at = m->pieces.count - 1; at >= 0; at--) {
        piece *p = &m->pieces.items[at];
        if (p->form == AS_NOTHING)
            continue;
        const area place = footprint(m, p);
        const int over = NEAREST - cells_most(&furthest, place);
        if (p->form == AS_BLOCK && p->depth > over) {
            p->form = AS_BOX;
            p->depth = depth_of(1, AS_BOX);
        }
        if (p->depth > over)
            p->depth -= (p->depth - over + FORMS - 1) / FORMS * FORMS;
        if (p->form != AS_SPRITE && piece_z(p) < AMID_GAP)
            job_fail(m->job, "%s: too many things overlap to be kept in order", m->job->map_path);
        cells_raise(&furthest, place, NEAREST - p->depth);
    }
}

void arrange_depths(tiled_map *m)
{
    place_layers(m);
    bring_forward(m);
    push_back(m);
}
