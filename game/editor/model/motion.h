// A way to move part of a level: a flip or a quarter turn in the XY plane, or neither, and then a shift.
#pragma once

#include <sightline/math.h>

typedef enum motion_twist {
    TWIST_NONE,
    TWIST_FLIP_X,
    TWIST_FLIP_Y,
    TWIST_ANTICLOCKWISE,
    TWIST_CLOCKWISE,
} motion_twist;

typedef struct level_motion {
    motion_twist twist; // about the world's origin
    sl_vec3 shift;
} level_motion;

bool twist_is_flip(motion_twist twist);
bool twist_is_turn(motion_twist twist);
sl_vec3 twist_apply(motion_twist twist, sl_vec3 vector);

// What becomes of an angle in the XY plane. Both are in degrees, and the result is at least 0 and under 360.
double twist_apply_angle(motion_twist twist, double angle);

sl_vec3 motion_apply(level_motion motion, sl_vec3 point);
sl_box motion_apply_box(level_motion motion, sl_box box);
