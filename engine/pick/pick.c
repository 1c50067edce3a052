// The way in to picking a point. point.c does the work.
#include "sightline/pick.h"

#include "pick/point.h"
#include "raster/view.h"

sl_hit sl_pick_along_within(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y,
                            sl_ray ray)
{
    static sl_point_picker *const PICKERS[SL_SIMD_COUNT] = {SL_BUILDS(sl_pick_point)};
    if (!scene || !sl_is_in_frame(camera, x, y))
        return (sl_hit){0};
    return PICKERS[sl_simd_best()](allowance, scene, camera, x, y, ray);
}

sl_hit sl_pick_within(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_pick_along_within(allowance, scene, camera, x, y, sl_camera_ray(camera, x, y));
}

sl_hit sl_pick_along(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray)
{
    return sl_pick_along_within(&(sl_allowance){0}, scene, camera, x, y, ray);
}

sl_hit sl_pick(const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_pick_within(&(sl_allowance){0}, scene, camera, x, y);
}
