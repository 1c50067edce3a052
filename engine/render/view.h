// The camera as set-up wants it. All positions from here on are measured from the eye.
#ifndef SL_VIEW_H
#define SL_VIEW_H

#include "sightline/camera.h"

// Something that is linear over the frame: per_x * x + per_y * y + base, for pixel x,y.
typedef struct sl_slope {
    double per_x, per_y, base;
} sl_slope;

// A unit vector, and how far along it each pixel's ray goes. Under perspective that is for one unit of view depth.
// Under an orthographic camera it is where the ray starts, and each unit of depth adds `per_depth`.
typedef struct sl_direction {
    sl_slope ray;
    double per_depth;
} sl_direction;

typedef struct sl_view {
    sl_camera camera;
    bool orthographic;
    sl_direction world[3];  // +X, +Y, +Z
    sl_direction screen[3]; // right, up, back
} sl_view;

sl_view sl_view_of(const sl_camera *camera);

// Depth is compared as "nearness", which is linear over a flat surface: 1 / depth, or -depth if orthographic.
static inline float sl_view_depth(const sl_view *view, float nearness)
{
    return view->orthographic ? -nearness : 1 / nearness;
}

#endif
