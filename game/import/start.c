// Where the player starts: where the flag or the map says, or else somewhere safe.
#include "import/cells.h"
#include "import/map.h"
#include "play/tuning.h"

enum { REACH = 4, NUDGES_PER_BLOCK = 8 };
enum { FREE, GROUND, DEADLY };

typedef LIST(collider) collider_list;

static collider_list all_obstacles(tiled_map *m)
{
    collider_list all = {0};
    EACH (const collider, c, m->colliders)
        *APPEND(m->job, all) = *c;
    EACH (const piece, p, m->pieces)
        if (p->collides)
            *APPEND(m->job, all) = (collider){p->area, p->meaning.role, 0};
    return all;
}

static area player_at(point feet)
{
    return (area){feet.x - TUNING.width / 2, feet.y, feet.x + TUNING.width / 2, feet.y + TUNING.height};
}

static bool overlap(area a, area b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

static bool hits(job *j, collider_list walls, area a)
{
    job_spend(j, walls.count);
    EACH (const collider, c, walls)
        if (overlap(c->area, a))
            return true;
    return false;
}

static bool has_floor(job *j, collider_list walls, point feet)
{
    area shaft = player_at(feet);
    shaft.bottom -= REACH;
    return hits(j, walls, shaft);
}

// A marker was placed for a hero of another size, and may be a little way into the floor or the ceiling.
static point nearest_room(job *j, collider_list all, point marked)
{
    const area body = player_at(marked);
    const area around = {body.left - REACH, body.bottom - REACH, body.right + REACH, body.top + REACH};
    collider_list walls = {0};
    EACH (const collider, c, all)
        if (c->role == ROLE_SOLID && overlap(c->area, around))
            *APPEND(j, walls) = *c;
    point best = marked;
    double least = hits(j, walls, body) ? HUGE_VAL : 0;
    for (int up = REACH * NUDGES_PER_BLOCK; up >= -REACH * NUDGES_PER_BLOCK; up--)
        for (int right = -REACH * NUDGES_PER_BLOCK; right <= REACH * NUDGES_PER_BLOCK; right++) {
            const point feet = {marked.x + (double)right / NUDGES_PER_BLOCK, marked.y + (double)up / NUDGES_PER_BLOCK};
            const int distance = up * up + right * right;
            if (distance < least && area_is_in_world(player_at(feet)) && !hits(j, walls, player_at(feet)) &&
                has_floor(j, walls, feet)) {
                best = feet;
                least = distance;
            }
        }
    return best;
}

// A marker's own name counts for more than its layer's. The others are scenery, or reported.
static const piece *find_marker(tiled_map *m)
{
    const piece *best = NULL;
    EACH (const piece, p, m->pieces)
        if (p->meaning.role == ROLE_START && (!best || p->meaning.by < best->meaning.by))
            best = p;
    best = m->choices->has_start ? NULL : best;
    EACH (piece, p, m->pieces)
        if (p->meaning.role == ROLE_START && p != best) {
            job_omit(m->job, "another possible start, in layer '%.80s'", m->layers.items[p->layer].name);
            p->meaning = (meaning){0};
        }
    return best;
}

// Lower is better, and HUGE_VAL is unsafe. Best is the leftmost place inside the map with floor and room on each side.
static double rate_place(const tiled_map *m, cells *kinds, point feet)
{
    const double floor_top = ceil(feet.y - 0.02), x = floor(feet.x), span = 4.0 * SL_CELL_MAX;
    if (floor_top > SL_CELL_MAX - 2 || cells_most(kinds, (area){x, floor_top, x + 1, floor_top + 2}) != FREE ||
        cells_most(kinds, (area){x, floor_top - 1, x + 1, floor_top}) == DEADLY)
        return HUGE_VAL;
    int faults = floor_top + 2 > m->extent.top ? 3 : 0;
    for (int side = -1; side <= 1; side += 2)
        faults += cells_most(kinds, (area){x + side, floor_top, x + side + 1, floor_top + 2}) != FREE ||
                  cells_most(kinds, (area){x + side, floor_top - 1, x + side + 1, floor_top}) != GROUND;
    return (faults * span + x) * span + feet.y;
}

static bool find_safe_place(tiled_map *m, collider_list all)
{
    cells kinds = {.job = m->job};
    EACH (const collider, c, all)
        if (c->role != ROLE_LADDER)
            cells_raise(&kinds, c->area, c->role == ROLE_HAZARD ? DEADLY : GROUND);
    double best = HUGE_VAL;
    EACH (const collider, c, all)
        for (int x = (int)ceil(c->area.left - 0.5); role_is_ground(c->role) && x + 0.5 <= c->area.right; x++) {
            const point feet = {x + 0.5, c->area.top};
            const double rating = rate_place(m, &kinds, feet);
            m->start = rating < best ? feet : m->start;
            best = fmin(best, rating);
        }
    return best < HUGE_VAL;
}

void choose_start(tiled_map *m)
{
    const piece *marker = find_marker(m);
    if (m->choices->has_start) {
        m->start = (point){m->choices->start[0], m->choices->start[1]};
        m->start_reason = "as the flag says";
        if (!area_is_in_world(player_at(m->start)))
            job_fail(m->job, "%s: --start is outside the world", m->job->map_path);
        return;
    }
    const collider_list all = all_obstacles(m);
    if (marker) {
        m->start =
            nearest_room(m->job, all, (point){(marker->area.left + marker->area.right) / 2, marker->area.bottom});
        m->start_reason = job_format(m->job, "from layer '%.80s'", m->layers.items[marker->layer].name);
    } else if (find_safe_place(m, all)) {
        m->start_reason = "a safe place, since the map marks none";
    }
}
