// The camera as set-up wants it. All positions from here on are measured from the eye.
#pragma once

#include "render/four.h"
#include "sightline/camera.h"

// Something that is linear over the frame: at pixel x,y it is [0] * x + [1] * y + [2]. The fourth number is unused.
typedef sl_four sl_slope;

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

static inline sl_view sl_view_of(const sl_camera *camera)
{
    const sl_frustum *f = &camera->frustum;
    const double scale = f->orthographic ? 1 : 1 / f->near_depth;
    sl_view view;
    view.camera = *camera;
    view.orthographic = f->orthographic;
    for (int axis = 0; axis < 3; axis++) {
        const double right = camera->right.on[axis] * scale, up = camera->up.on[axis] * scale;
        const double per_x = right * (f->right - f->left) / camera->width;
        const double per_y = up * (f->bottom - f->top) / camera->height, per_depth = -camera->back.on[axis];
        const double at_corner = right * f->left + up * f->top + (f->orthographic ? 0 : per_depth);
        const sl_vec3 unit = sl_vec(axis == SL_AXIS_X, axis == SL_AXIS_Y, axis == SL_AXIS_Z);
        view.world[axis] = (sl_direction){unit, {per_x, per_y, at_corner + (per_x + per_y) / 2}, per_depth};
    }
    return view;
}

static inline bool sl_is_in_frame(const sl_camera *camera, int x, int y)
{
    return x >= 0 && y >= 0 && x < camera->width && y < camera->height;
}

// For a vector along an axis this gives the very bits of `world`, which coplanar surfaces of different kinds rely on.
static inline sl_direction sl_view_direction(const sl_view *view, sl_vec3 v)
{
    const sl_direction *w = view->world;
    return (sl_direction){v, w[0].ray * v.x + w[1].ray * v.y + w[2].ray * v.z, -sl_dot(v, view->camera.back)};
}

// Depth is compared as "nearness", which is linear over a flat surface: 1 / depth, or -depth if orthographic.
// A macro, because it is for numbers and lanes alike.
#define SL_DEPTH(view, nearness) ((view)->orthographic ? -(nearness) : 1 / (nearness))

enum { SL_MAX_CLIPPED_CORNERS = 16 };

// Cuts a face to what can be drawn. Takes corners as x, y, z and w in clip space, and returns how many there are now.
int sl_clip(const sl_camera *camera, sl_four vertices[SL_MAX_CLIPPED_CORNERS], int count);
