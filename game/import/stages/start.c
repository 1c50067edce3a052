#include "import/stages/start.h"

#include "import/common/cell_grid.h"
#include "play/tuning.h"

#include <sightline/scene.h>

#include <limits.h>

// How far a marked start may be moved, and how far the floor may then be under it, in blocks.
enum { REACH = 4 };
enum { NUDGES_PER_BLOCK = 8, MAX_NUDGES = REACH * NUDGES_PER_BLOCK };

// What the grid holds for a cell. Where several things share a cell or an area, the greatest counts.
enum { CELL_FREE = 0, CELL_GROUND = 1, CELL_DEADLY = 2 };

// The cells of room that the player needs above a floor.
enum { HEADROOM = 2 };

// Standing above the top of the map is worse than being hemmed in on both sides.
enum { FLAWS_FOR_BAD_SIDE = 1, FLAWS_FOR_LEAVING_MAP = 3 };

// A floor that is no more than this above a whole number counts as being at it.
static const double HAIR = 0.02;

typedef JOB_ARRAY(map_collider) obstacle_list;

// All that the player collides with, drawn or not.
static obstacle_list list_obstacles(const tiled_map *map)
{
    obstacle_list obstacles = {0};
    for (int at = 0; at < map->colliders.count; at++)
        JOB_PUSH(map->job, obstacles, map->colliders.items[at]);
    for (int at = 0; at < map->pieces.count; at++) {
        const map_piece *piece = &map->pieces.items[at];
        const map_collider block = {.area = piece->area, .role = piece->meaning.role, .piece = at};
        if (piece->collides)
            JOB_PUSH(map->job, obstacles, block);
    }
    return obstacles;
}

static map_area player_at(map_point feet)
{
    return (map_area){
        .left = feet.x - TUNING.width / 2,
        .bottom = feet.y,
        .right = feet.x + TUNING.width / 2,
        .top = feet.y + TUNING.height,
    };
}

// A start that the map marks -----------------------------------------------------------------------------------------

// The first of those with the most direct evidence, so a marker's own name counts for more than its layer's. Or NULL.
static const map_piece *find_marker(const tiled_map *map)
{
    const map_piece *best = NULL;
    for (int at = 0; at < map->pieces.count; at++) {
        const map_piece *piece = &map->pieces.items[at];
        if (piece->meaning.role != ROLE_START)
            continue;
        if (!best || meaning_is_more_direct(piece->meaning, best->meaning))
            best = piece;
    }
    return best;
}

// They are reported, and those with art stay as scenery. `chosen` may be NULL.
static void dismiss_other_markers(tiled_map *map, const map_piece *chosen)
{
    for (int at = 0; at < map->pieces.count; at++) {
        map_piece *piece = &map->pieces.items[at];
        if (piece->meaning.role != ROLE_START || piece == chosen)
            continue;
        job_omit(map->job, "another possible start, in layer '%.80s'", layer_of_piece(map, piece)->name);
        piece->meaning = NO_MEANING;
    }
}

static obstacle_list walls_within_reach(import_job *job, const obstacle_list *obstacles, map_area body)
{
    const map_area reach = {
        .left = body.left - REACH,
        .bottom = body.bottom - REACH,
        .right = body.right + REACH,
        .top = body.top + REACH,
    };
    obstacle_list walls = {0};
    for (int at = 0; at < obstacles->count; at++) {
        const map_collider *obstacle = &obstacles->items[at];
        if (obstacle->role == ROLE_SOLID && areas_overlap(obstacle->area, reach))
            JOB_PUSH(job, walls, *obstacle);
    }
    return walls;
}

static bool hits_wall(import_job *job, const obstacle_list *walls, map_area area)
{
    job_spend(job, walls->count);
    for (int at = 0; at < walls->count; at++)
        if (areas_overlap(walls->items[at].area, area))
            return true;
    return false;
}

static bool has_room_and_floor(import_job *job, const obstacle_list *walls, map_point feet)
{
    const map_area body = player_at(feet);
    if (!area_is_in_world(body) || hits_wall(job, walls, body))
        return false;
    map_area fall = body;
    fall.bottom -= REACH;
    return hits_wall(job, walls, fall);
}

// A marker was placed for a hero of another size, and may be a little way into the floor or the ceiling.
static map_point nearest_room(import_job *job, const obstacle_list *obstacles, map_point marked)
{
    const obstacle_list walls = walls_within_reach(job, obstacles, player_at(marked));
    if (!hits_wall(job, &walls, player_at(marked)))
        return marked;

    map_point nearest = marked;
    int least_distance = INT_MAX; // squared, in nudges
    for (int up = MAX_NUDGES; up >= -MAX_NUDGES; up--) {
        for (int right = -MAX_NUDGES; right <= MAX_NUDGES; right++) {
            const int distance = up * up + right * right;
            const map_point feet = {
                .x = marked.x + (double)right / NUDGES_PER_BLOCK,
                .y = marked.y + (double)up / NUDGES_PER_BLOCK,
            };
            if (distance < least_distance && has_room_and_floor(job, &walls, feet)) {
                nearest = feet;
                least_distance = distance;
            }
        }
    }
    return nearest;
}

static void start_at_marker(tiled_map *map, const map_piece *marker)
{
    const obstacle_list obstacles = list_obstacles(map);
    const map_point feet = {.x = area_middle(marker->area).x, .y = marker->area.bottom};
    map->start = nearest_room(map->job, &obstacles, feet);
    map->start_reason = job_format(map->job, "from layer '%.80s'", layer_of_piece(map, marker)->name);
}

// A start that has to be found ---------------------------------------------------------------------------------------

static cell_grid chart_obstacles(import_job *job, const obstacle_list *obstacles)
{
    cell_grid chart = cell_grid_make(job);
    for (int at = 0; at < obstacles->count; at++) {
        const map_collider *obstacle = &obstacles->items[at];
        if (obstacle->role == ROLE_HAZARD)
            cell_grid_raise(&chart, obstacle->area, CELL_DEADLY);
        else if (role_is_ground(obstacle->role))
            cell_grid_raise(&chart, obstacle->area, CELL_GROUND);
    }
    return chart;
}

static bool has_headroom(cell_grid *chart, double column, double floor_top)
{
    const map_area room = {.left = column, .bottom = floor_top, .right = column + 1, .top = floor_top + HEADROOM};
    return cell_grid_highest(chart, room) == CELL_FREE;
}

static int cell_underfoot(cell_grid *chart, double column, double floor_top)
{
    const map_area cell = {.left = column, .bottom = floor_top - 1, .right = column + 1, .top = floor_top};
    return cell_grid_highest(chart, cell);
}

static bool can_step_to(cell_grid *chart, double column, double floor_top)
{
    return has_headroom(chart, column, floor_top) && cell_underfoot(chart, column, floor_top) == CELL_GROUND;
}

// Lower is better, and HUGE_VAL is unsafe. The best place is inside the map, and has floor and room on each side.
// Among equals it is the leftmost, and then the lowest.
static double rate_place(const tiled_map *map, cell_grid *chart, map_point feet)
{
    const double column = floor(feet.x);
    const double floor_top = ceil(feet.y - HAIR);
    if (floor_top + HEADROOM > SL_CELL_MAX || !has_headroom(chart, column, floor_top))
        return HUGE_VAL;
    if (cell_underfoot(chart, column, floor_top) == CELL_DEADLY)
        return HUGE_VAL;

    int flaws = 0;
    if (floor_top + HEADROOM > map->extent.top)
        flaws += FLAWS_FOR_LEAVING_MAP;
    if (!can_step_to(chart, column - 1, floor_top))
        flaws += FLAWS_FOR_BAD_SIDE;
    if (!can_step_to(chart, column + 1, floor_top))
        flaws += FLAWS_FOR_BAD_SIDE;

    // This is more than any two coordinates differ by, so each term outweighs all that follow it.
    const double weight = 4.0 * SL_CELL_MAX;
    return (flaws * weight + column) * weight + feet.y;
}

// Tries the middle of each column of cells along the top of all ground.
static void start_at_safe_place(tiled_map *map)
{
    const obstacle_list obstacles = list_obstacles(map);
    cell_grid chart = chart_obstacles(map->job, &obstacles);
    double best_rating = HUGE_VAL;
    for (int at = 0; at < obstacles.count; at++) {
        if (!role_is_ground(obstacles.items[at].role))
            continue;
        const map_area ground = obstacles.items[at].area;
        const int first_column = (int)ceil(ground.left - 0.5);
        for (int column = first_column; column + 0.5 <= ground.right; column++) {
            const map_point feet = {.x = column + 0.5, .y = ground.top};
            const double rating = rate_place(map, &chart, feet);
            if (rating < best_rating) {
                best_rating = rating;
                map->start = feet;
                map->start_reason = "a safe place, since the map marks none";
            }
        }
    }
}

// The stage ----------------------------------------------------------------------------------------------------------

static void start_at_flag(tiled_map *map)
{
    map->start.x = map->choices->start[0];
    map->start.y = map->choices->start[1];
    map->start_reason = "as the flag says";
    if (!area_is_in_world(player_at(map->start)))
        job_fail(map->job, "%s: --start is outside the world", map->job->map_path);
}

void choose_start(tiled_map *map)
{
    const bool has_flag = map->choices->has_start;
    const map_piece *marker = has_flag ? NULL : find_marker(map);
    dismiss_other_markers(map, marker);
    if (has_flag)
        start_at_flag(map);
    else if (marker)
        start_at_marker(map, marker);
    else
        start_at_safe_place(map);
}
