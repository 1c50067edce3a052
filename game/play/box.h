// Making and measuring boxes.
#pragma once

#include <sightline/scene.h>

enum { AXIS_COUNT = 3 };

static inline sl_box cell_box(sl_cell cell)
{
    const sl_vec3 corner = sl_vec(cell.x, cell.y, cell.z);
    return (sl_box){.min = corner, .max = sl_add(corner, sl_vec(1, 1, 1))};
}

static inline sl_box box_union(sl_box a, sl_box b)
{
    sl_box both;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        both.min.on[axis] = fmin(a.min.on[axis], b.min.on[axis]);
        both.max.on[axis] = fmax(a.max.on[axis], b.max.on[axis]);
    }
    return both;
}

static inline sl_box box_between(sl_vec3 a, sl_vec3 b)
{
    const sl_box first = {.min = a, .max = a};
    const sl_box second = {.min = b, .max = b};
    return box_union(first, second);
}

static inline sl_box box_around(sl_vec3 centre, sl_vec3 size)
{
    const sl_vec3 half = sl_scale(size, 0.5);
    return (sl_box){.min = sl_sub(centre, half), .max = sl_add(centre, half)};
}

static inline sl_vec3 box_centre(sl_box box)
{
    return sl_scale(sl_add(box.min, box.max), 0.5);
}

static inline sl_vec3 box_size(sl_box box)
{
    return sl_sub(box.max, box.min);
}
