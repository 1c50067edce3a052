#pragma once

#include "render/walker.h"

// Where a pixel's ray meets a surface that covers that pixel.
sl_hit sl_hit_on(const sl_walk *walk, const sl_surface *surface, sl_ray ray);

static inline bool sl_is_in_frame(const sl_camera *camera, int x, int y)
{
    return x >= 0 && y >= 0 && x < camera->width && y < camera->height;
}
