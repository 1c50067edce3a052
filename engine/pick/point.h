// Like the kernel, the pick of one pixel is built for each instruction set, which speeds its walk.
#pragma once

#include "pick/allowance.h"
#include "raster/simd.h"

// The pixel must be in the frame, and `ray` must be its ray.
typedef sl_hit sl_point_picker(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y,
                               sl_ray ray);
SL_DECLARE_BUILDS(sl_point_picker, sl_pick_point);
