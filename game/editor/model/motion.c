#include "editor/model/motion.h"

#include "editor/model/geometry.h"

bool twist_is_flip(motion_twist twist)
{
    return twist == TWIST_FLIP_X || twist == TWIST_FLIP_Y;
}

bool twist_is_turn(motion_twist twist)
{
    return twist == TWIST_ANTICLOCKWISE || twist == TWIST_CLOCKWISE;
}

sl_vec3 twist_apply(motion_twist twist, sl_vec3 vector)
{
    const sl_vec3 results[] = {
        [TWIST_NONE] = vector,
        [TWIST_FLIP_X] = sl_vec(-vector.x, vector.y, vector.z),
        [TWIST_FLIP_Y] = sl_vec(vector.x, -vector.y, vector.z),
        [TWIST_ANTICLOCKWISE] = sl_vec(-vector.y, vector.x, vector.z),
        [TWIST_CLOCKWISE] = sl_vec(vector.y, -vector.x, vector.z),
    };
    return results[twist];
}

double twist_apply_angle(motion_twist twist, double angle)
{
    const double results[] = {
        [TWIST_NONE] = angle,           [TWIST_FLIP_X] = -angle,
        [TWIST_FLIP_Y] = 180 - angle,   [TWIST_ANTICLOCKWISE] = angle + 90,
        [TWIST_CLOCKWISE] = angle - 90,
    };
    const double twisted = results[twist];
    return twisted - 360 * floor(twisted / 360);
}

sl_vec3 motion_apply(level_motion motion, sl_vec3 point)
{
    return sl_add(twist_apply(motion.twist, point), motion.shift);
}

sl_box motion_apply_box(level_motion motion, sl_box box)
{
    return box_between(motion_apply(motion, box.min), motion_apply(motion, box.max));
}
