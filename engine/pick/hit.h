#ifndef SL_HIT_H
#define SL_HIT_H

#include "render/walker.h"

// Where a pixel's ray meets a surface that covers that pixel.
sl_hit sl_hit_on(const sl_walk *walk, const sl_surface *surface, sl_ray ray);

#endif
