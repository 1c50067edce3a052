#include "scene/scene.h"

#include <assert.h>

// Far above the rounding of a position at the world's edge, and far below what anyone can see.
static const double TOUCH = 1e-6;

sl_tags sl_scene_tags(const sl_scene *scene, sl_tile tile)
{
    assert(tile >= 0 && tile < scene->tiles.count);
    return scene->tiles.items[tile].tags;
}

void sl_scene_set_tags(sl_scene *scene, sl_tile tile, sl_tags tags)
{
    assert(tile > 0 && tile < scene->tiles.count);
    scene->tiles.items[tile].tags = tags;
}

static bool overlap_on(sl_box a, sl_box b, int axis)
{
    return a.min.on[axis] < b.max.on[axis] - TOUCH && b.min.on[axis] < a.max.on[axis] - TOUCH;
}

bool sl_box_overlaps(sl_box a, sl_box b)
{
    return overlap_on(a, b, SL_AXIS_X) && overlap_on(a, b, SL_AXIS_Y) && overlap_on(a, b, SL_AXIS_Z);
}

double sl_box_sweep(sl_box mover, sl_axis axis, double distance, sl_box obstacle)
{
    if (!overlap_on(mover, obstacle, ((int)axis + 1) % 3) || !overlap_on(mover, obstacle, ((int)axis + 2) % 3))
        return distance;
    const double gap =
        distance > 0 ? obstacle.min.on[axis] - mover.max.on[axis] : mover.min.on[axis] - obstacle.max.on[axis];
    return gap < -TOUCH || gap >= fabs(distance) ? distance : copysign(fmax(gap, 0), distance);
}

// Both questions are answered by one search of the tagged things in a region.
typedef struct search {
    const sl_scene *scene;
    sl_tags tags;
    sl_box region, mover;
    sl_axis axis;
    double distance;
    bool overlaps;
} search;

static void consider(search *s, sl_tile tile, sl_box obstacle)
{
    if (sl_scene_tags(s->scene, tile) & s->tags) {
        s->overlaps = s->overlaps || sl_box_overlaps(s->mover, obstacle);
        s->distance = sl_box_sweep(s->mover, s->axis, s->distance, obstacle);
    }
}

static void search_boxes(search *s, const sl_bvh_node *node)
{
    for (int slot = 0; slot < node->child_count; slot++) {
        const int32_t child = node->children[slot];
        const bool near = sl_box_overlaps(s->region, sl_bvh_child_box(node, slot));
        if (near && !node->is_leaf)
            search_boxes(s, &s->scene->bvh.nodes.items[child]);
        else if (near && sl_item_kind(child) == SL_BOX)
            consider(s, s->scene->boxes.items[sl_item_index(child)].tile,
                     s->scene->boxes.items[sl_item_index(child)].box);
    }
}

static search run_search(const sl_scene *scene, sl_box mover, sl_axis axis, double distance, sl_tags tags)
{
    search s = {scene, tags, mover, mover, axis, distance, false};
    // A little further, or a step shorter than TOUCH could creep into an obstacle.
    s.region.min.on[axis] += fmin(distance, 0) - 2 * TOUCH;
    s.region.max.on[axis] += fmax(distance, 0) + 2 * TOUCH;
    sl_cell low, high, cell;
    for (int n = 0; n < 3; n++) {
        low.on[n] = (int)floor(sl_clamp(s.region.min.on[n], SL_CELL_MIN, SL_CELL_MAX));
        high.on[n] = (int)floor(sl_clamp(s.region.max.on[n], SL_CELL_MIN, SL_CELL_MAX));
    }
    // Blocks come from the grid, because the tree leaves out those that are buried.
    for (cell.z = low.z; cell.z <= high.z; cell.z++)
        for (cell.y = low.y; cell.y <= high.y; cell.y++)
            for (cell.x = low.x; cell.x <= high.x; cell.x++)
                consider(&s, sl_scene_block(scene, cell), sl_cell_box(cell));
    search_boxes(&s, scene->bvh.nodes.items);
    return s;
}

bool sl_scene_overlaps(const sl_scene *scene, sl_box box, sl_tags tags)
{
    return run_search(scene, box, SL_AXIS_X, 0, tags).overlaps;
}

double sl_scene_sweep(const sl_scene *scene, sl_box mover, sl_axis axis, double distance, sl_tags tags)
{
    return run_search(scene, mover, axis, distance, tags).distance;
}
