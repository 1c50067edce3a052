// What you see is what you click: a pick names the object that sl_render draws at that pixel, on every pixel.
// It is geometry. It needs no renderer and no frame, reads no buffer and allocates nothing. Like a frame, it
// is given up if it would take minutes, and then finds nothing.
#pragma once

#include "sightline/render.h"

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
    sl_face face;     // of a block or a box
    sl_vec3 point;    // where the pixel's ray meets the surface
    double distance;  // from the ray's origin, on the near plane
    int triangle;     // of a mesh
    double u, v;      // the texture coordinate: 0,0 is the bottom left of a face or a sprite
} sl_hit;

sl_hit sl_pick(const sl_scene *scene, const sl_camera *camera, int x, int y);

// The same, given that pixel's ray from either of the camera's two methods.
sl_hit sl_pick_along(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray);

typedef enum sl_verdict {
    SL_WON,
    SL_LOST_BY_EDGE,  // it comes within a pixel, but does not cover this one's centre
    SL_LOST_BY_HOLE,  // its alpha there is under 128
    SL_LOST_BY_DEPTH, // it is behind the winner
    SL_LOST_BY_TIE,   // it is as near as the winner, which comes later in the order
    SL_LOST_AS_UNPICKABLE,
} sl_verdict;

typedef struct sl_candidate {
    sl_hit hit;
    sl_verdict verdict;
    double depth; // in view, as the rasterizer has it
    int32_t rank; // at one depth, the higher wins
} sl_candidate;

// Every face at a pixel, nearest first, and why it wins or loses. Stores the nearest `capacity`; returns how many.
int sl_pick_all(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_candidate *candidates, int capacity);

typedef enum sl_reach {
    SL_REACH_VISIBLE, // just what some pixel of the rectangle picks
    SL_REACH_THROUGH, // also what is hidden, down to buried blocks, which count if the rectangle meets their bounds
} sl_reach;

// Lists the objects in a rectangle of the frame, in an array to free(). Returns how many, or -1 if memory ran out or
// there was too much in view, as for sl_render. Unlike a point, it borrows the renderer's threads and kernel.
int sl_pick_rect(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_rect rect, sl_reach reach,
                 sl_object **objects);
