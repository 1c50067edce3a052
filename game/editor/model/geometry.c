#include "editor/model/geometry.h"

#include "base/array.h"

sl_cell cell_at(sl_vec3 point)
{
    sl_cell cell;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        // A cast rounds toward zero, so the point is measured from the world's lowest corner.
        const double from_corner = sl_clamp(point.on[axis], SL_CELL_MIN, SL_CELL_MAX) - SL_CELL_MIN;
        cell.on[axis] = (int)from_corner + SL_CELL_MIN;
    }
    return cell;
}

sl_vec3 cell_centre(sl_cell cell)
{
    return sl_vec(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5);
}

bool cell_is_in_world(sl_cell cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (cell.on[axis] < SL_CELL_MIN || cell.on[axis] > SL_CELL_MAX)
            return false;
    return true;
}

sl_cell cell_beside(sl_cell cell, int side)
{
    static const sl_cell STEPS[SIDE_COUNT] = {
        {.x = 1}, {.x = -1}, // right and left
        {.y = 1}, {.y = -1}, // above and below
        {.z = 1}, {.z = -1}, // in front and behind
    };
    const sl_cell step = STEPS[side];
    return cell_of(cell.x + step.x, cell.y + step.y, cell.z + step.z);
}

cell_region region_of_cell(sl_cell cell)
{
    return (cell_region){.low = cell, .high = cell};
}

cell_region region_between(sl_cell a, sl_cell b)
{
    cell_region region;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        region.low.on[axis] = sl_min(a.on[axis], b.on[axis]);
        region.high.on[axis] = sl_max(a.on[axis], b.on[axis]);
    }
    return region;
}

sl_box region_box(cell_region region)
{
    const sl_cell low = region.low;
    const sl_cell high = region.high;
    return (sl_box){
        .min = sl_vec(low.x, low.y, low.z),
        .max = sl_vec(high.x + 1, high.y + 1, high.z + 1),
    };
}

int64_t region_volume(cell_region region)
{
    int64_t volume = 1;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        volume *= region.high.on[axis] - region.low.on[axis] + 1;
    return volume;
}

bool region_next(cell_region region, sl_cell *cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (cell->on[axis] != region.high.on[axis]) {
            cell->on[axis]++;
            return true;
        }
        cell->on[axis] = region.low.on[axis];
    }
    return false;
}

sl_axis longest_axis(sl_vec3 vector)
{
    sl_axis longest = SL_AXIS_X;
    if (fabs(vector.y) > fabs(vector.on[longest]))
        longest = SL_AXIS_Y;
    if (fabs(vector.z) > fabs(vector.on[longest]))
        longest = SL_AXIS_Z;
    return longest;
}
