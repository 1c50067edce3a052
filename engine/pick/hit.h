// The last step of a pick: the ray places the point on the surface that has won.
#pragma once

#include "raster/query.h"

// Where a pixel's ray meets a surface that covers that pixel.
sl_hit sl_hit_on(const sl_walk *walk, const sl_surface *surface, sl_ray ray);
