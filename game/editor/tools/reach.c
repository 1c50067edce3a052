#include "editor/tools/reach.h"

#include "editor/tools/target.h"
#include "play/player.h"

static const double MIDDLE_OF_LAYER = PLAYER_LAYER + 0.5;

static bool is_face_in_player_layer(const sl_hit *hit)
{
    return hit->face != SL_FACE_NONE && hit->point.z >= PLAYER_LAYER && hit->point.z <= PLAYER_LAYER + 1;
}

bool reach_find_feet(const workbench *bench, sl_vec3 *feet)
{
    const frame_pixel pixel = bench->pointer.at;
    const sl_hit hit = target_under(bench, pixel).hit;
    sl_vec3 point = hit.point;
    if (!is_face_in_player_layer(&hit) &&
        !viewpoint_meet(workbench_camera(bench), pixel, SL_AXIS_Z, MIDDLE_OF_LAYER, &point))
        return false;
    feet->x = sl_clamp(point.x, SL_CELL_MIN, SL_CELL_MAX);
    feet->y = sl_clamp(point.y, SL_CELL_MIN, SL_CELL_MAX);
    feet->z = 0;
    return true;
}

sl_vec3 reach_jump_step(int tick)
{
    const double slowed = TUNING.jump_speed - TUNING.gravity * TICK_SECONDS * tick;
    const double rise = fmax(slowed, -TUNING.fall_speed);
    return sl_scale(sl_vec(TUNING.run_speed, rise, 0), TICK_SECONDS);
}
