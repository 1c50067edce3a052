// Collision. Both questions about the scene are answered by visiting the tagged blocks and boxes in a region.
#include "scene/scene.h"

// Far above the rounding of a position at the world's edge, and far below what anyone can see.
static const double TOUCH = 1e-6;

// One box against another --------------------------------------------------------------------------------------------

static bool overlap_on(sl_box a, sl_box b, int axis)
{
    const bool a_starts_before_b_ends = a.min.on[axis] < b.max.on[axis] - TOUCH;
    const bool b_starts_before_a_ends = b.min.on[axis] < a.max.on[axis] - TOUCH;
    return a_starts_before_b_ends && b_starts_before_a_ends;
}

bool sl_box_overlaps(sl_box a, sl_box b)
{
    return overlap_on(a, b, SL_AXIS_X) && overlap_on(a, b, SL_AXIS_Y) && overlap_on(a, b, SL_AXIS_Z);
}

// Whether moving along the axis could ever bring the two together.
static bool are_in_line(sl_box a, sl_box b, sl_axis along)
{
    for (sl_axis axis = SL_AXIS_X; axis <= SL_AXIS_Z; axis++)
        if (axis != along && !overlap_on(a, b, (int)axis))
            return false;
    return true;
}

// From the mover's leading face to the obstacle. It is negative if the obstacle is behind that face.
static double gap_ahead(sl_box mover, sl_axis axis, double distance, sl_box obstacle)
{
    if (distance > 0)
        return obstacle.min.on[axis] - mover.max.on[axis];
    return mover.min.on[axis] - obstacle.max.on[axis];
}

double sl_box_sweep(sl_box mover, sl_axis axis, double distance, sl_box obstacle)
{
    if (!are_in_line(mover, obstacle, axis))
        return distance;
    const double gap = gap_ahead(mover, axis, distance, obstacle);
    if (gap < -TOUCH || gap >= fabs(distance))
        return distance;
    return copysign(fmax(gap, 0), distance);
}

// Finding the obstacles in a region ----------------------------------------------------------------------------------

typedef struct obstacle_search {
    const sl_scene *scene;
    sl_box region;
    sl_tags tags;
    void (*visit)(void *context, sl_box obstacle);
    void *context;
} obstacle_search;

static bool is_obstacle(const obstacle_search *search, sl_tile tile)
{
    return search->scene->tiles.items[tile].tags & search->tags;
}

static sl_cell nearest_cell(sl_vec3 point)
{
    sl_cell cell;
    for (int axis = 0; axis < 3; axis++)
        cell.on[axis] = (int)floor(sl_clamp(point.on[axis], SL_CELL_MIN, SL_CELL_MAX));
    return cell;
}

// Blocks come from the grid, because the BVH leaves out those that are buried.
static void visit_blocks(const obstacle_search *search)
{
    const sl_cell low = nearest_cell(search->region.min);
    const sl_cell high = nearest_cell(search->region.max);
    sl_cell cell;
    for (cell.z = low.z; cell.z <= high.z; cell.z++)
        for (cell.y = low.y; cell.y <= high.y; cell.y++)
            for (cell.x = low.x; cell.x <= high.x; cell.x++)
                if (is_obstacle(search, sl_scene_block(search->scene, cell)))
                    search->visit(search->context, sl_cell_box(cell));
}

static void visit_item(const obstacle_search *search, int32_t item)
{
    if (sl_item_kind(item) != SL_BOX)
        return;
    const sl_solid *solid = &search->scene->boxes.items[sl_item_index(item)];
    if (is_obstacle(search, solid->tile))
        search->visit(search->context, solid->box);
}

static void visit_boxes(const obstacle_search *search, const sl_bvh_node *node)
{
    for (int slot = 0; slot < node->child_count; slot++) {
        if (!sl_box_overlaps(search->region, sl_bvh_child_box(node, slot)))
            continue;
        const int32_t child = node->children[slot];
        if (node->is_leaf)
            visit_item(search, child);
        else
            visit_boxes(search, &search->scene->bvh.nodes.items[child]);
    }
}

static void visit_obstacles(const obstacle_search *search)
{
    visit_blocks(search);
    visit_boxes(search, sl_bvh_root(&search->scene->bvh));
}

// The two questions --------------------------------------------------------------------------------------------------

typedef struct overlap_test {
    sl_box box;
    bool overlaps;
} overlap_test;

static void test_overlap(void *context, sl_box obstacle)
{
    overlap_test *test = context;
    if (sl_box_overlaps(test->box, obstacle))
        test->overlaps = true;
}

bool sl_scene_overlaps(const sl_scene *scene, sl_box box, sl_tags tags)
{
    overlap_test test = {.box = box};
    const obstacle_search search = {
        .scene = scene,
        .region = box,
        .tags = tags,
        .visit = test_overlap,
        .context = &test,
    };
    visit_obstacles(&search);
    return test.overlaps;
}

typedef struct sweep {
    sl_box mover;
    sl_axis axis;
    double distance; // what the obstacles so far allow
} sweep;

static void shorten_sweep(void *context, sl_box obstacle)
{
    sweep *move = context;
    move->distance = sl_box_sweep(move->mover, move->axis, move->distance, obstacle);
}

// It reaches a little further than the mover goes, or a step shorter than TOUCH could creep into an obstacle.
static sl_box swept_region(const sweep *move)
{
    sl_box region = move->mover;
    region.min.on[move->axis] += fmin(move->distance, 0) - 2 * TOUCH;
    region.max.on[move->axis] += fmax(move->distance, 0) + 2 * TOUCH;
    return region;
}

double sl_scene_sweep(const sl_scene *scene, sl_box mover, sl_axis axis, double distance, sl_tags tags)
{
    sweep move = {.mover = mover, .axis = axis, .distance = distance};
    const obstacle_search search = {
        .scene = scene,
        .region = swept_region(&move),
        .tags = tags,
        .visit = shorten_sweep,
        .context = &move,
    };
    visit_obstacles(&search);
    return move.distance;
}
