// The last step of a pick: the ray places the point on the surface that has won.
#pragma once

#include "raster/quad.h"

// Where a pixel's ray meets a surface that covers that pixel.
sl_hit sl_hit_on(const sl_view *view, const sl_surface *surface, sl_ray ray);
