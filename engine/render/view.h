// The camera as set-up wants it. All positions from here on are measured from the eye.
#ifndef SL_VIEW_H
#define SL_VIEW_H

#include "sightline/camera.h"

// Something that is linear over the frame: per_x * x + per_y * y + base, for pixel x,y.
typedef struct sl_slope {
    double per_x, per_y, base;
} sl_slope;

// A vector, and how far along it each pixel's ray goes. Under perspective that is for one unit of view depth.
// Under an orthographic camera it is where the ray starts, and each unit of depth adds `per_depth`.
typedef struct sl_direction {
    sl_vec3 vector;
    sl_slope ray;
    double per_depth;
} sl_direction;

typedef struct sl_view {
    sl_camera camera;
    bool orthographic;
    sl_direction world[3]; // +X, +Y, +Z
} sl_view;

sl_view sl_view_of(const sl_camera *camera);

static inline sl_slope sl_slope_mix(sl_slope a, double a_share, sl_slope b, double b_share)
{
    return (sl_slope){a.per_x * a_share + b.per_x * b_share, a.per_y * a_share + b.per_y * b_share,
                      a.base * a_share + b.base * b_share};
}

// For a vector along an axis this gives the very bits of `world`, which coplanar surfaces of different kinds rely on.
static inline sl_direction sl_view_direction(const sl_view *view, sl_vec3 v)
{
    const sl_direction *w = view->world;
    return (sl_direction){v, sl_slope_mix(sl_slope_mix(w[0].ray, v.x, w[1].ray, v.y), 1, w[2].ray, v.z),
                          -sl_dot(v, view->camera.back)};
}

// Depth is compared as "nearness", which is linear over a flat surface: 1 / depth, or -depth if orthographic.
static inline float sl_view_depth(const sl_view *view, float nearness)
{
    return view->orthographic ? -nearness : 1 / nearness;
}

#endif
