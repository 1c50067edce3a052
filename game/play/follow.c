#include "play/follow.h"

sl_camera_desc follow_camera(const world *w, double between, int width, int height)
{
    (void)between;
    const sl_vec3 target = sl_add(w->start, sl_vec(0, 2, 0.5));
    return (sl_camera_desc){
        .width = width, .height = height, .eye = sl_add(target, sl_vec(0, 3, 16)), .target = target, .fov = 48};
}
