// From a face in space to quads on the screen: transform, clip, snap, and find the edges and planes.
#ifndef SL_SETUP_H
#define SL_SETUP_H

#include "render/walk.h"

// Where along a direction the texture starts and ends.
typedef struct sl_span {
    const sl_direction *direction;
    double from, to;
} sl_span;

// A flat, convex face that the eye sees, measured from the eye.
typedef struct sl_surface {
    double corners[3][4]; // by axis; clockwise as seen
    const sl_direction *normal;
    double offset; // of its plane, along the normal
    sl_span across, down;
} sl_surface;

// Completes a quad that has its object, face, rank and texture, and visits it: once, unless it is clipped into several
// pieces or misses the walk's pixels.
void sl_set_up(sl_walk *walk, const sl_surface *surface, sl_quad *quad);

#endif
