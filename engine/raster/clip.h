// Cuts a surface to the near and far planes, and to a guard band well outside the frame. Few surfaces need it.
#pragma once

#include "sightline/camera.h"

enum { SL_MAX_CLIPPED_CORNERS = 16 };

// A convex polygon in clip space.
typedef struct sl_clip_polygon {
    int count;
    sl_vec4 corners[SL_MAX_CLIPPED_CORNERS];
} sl_clip_polygon;

void sl_clip(const sl_camera *camera, sl_clip_polygon *polygon);
