// What you see is what you click: a pick names the object that sl_render draws at that pixel, on every pixel.
// It is geometry. It needs no renderer and no frame, reads no buffer and allocates nothing.
#ifndef SIGHTLINE_PICK_H
#define SIGHTLINE_PICK_H

#include "sightline/camera.h"
#include "sightline/scene.h"

// Named by the way it faces.
typedef enum sl_face {
    SL_FACE_NONE,
    SL_FACE_PLUS_X,
    SL_FACE_MINUS_X,
    SL_FACE_PLUS_Y,
    SL_FACE_MINUS_Y,
    SL_FACE_PLUS_Z,
    SL_FACE_MINUS_Z
} sl_face;

typedef struct sl_hit {
    sl_object object; // of kind SL_NOTHING for the sky, and outside the frame
    sl_face face;     // none for a sprite
    sl_vec3 point;    // where the pixel's ray meets the surface
    double distance;  // from the ray's origin, on the near plane
} sl_hit;

sl_hit sl_pick(const sl_scene *scene, const sl_camera *camera, int x, int y);

// The same, given that pixel's ray from either of the camera's two methods.
sl_hit sl_pick_along(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray);

#endif
