// A face once it is set up: whole numbers that say which pixels it covers, and planes that say what it shows there.
// Nothing in it depends on who asked, so a screen bin and a pick get the same answer for the same pixel.
#ifndef SL_QUAD_H
#define SL_QUAD_H

#include "render/view.h"
#include "scene/tiles.h"
#include "sightline/pick.h"

enum {
    SL_SUBPIXEL_BITS = 8,
    SL_GUARD_BITS = 14, // faces are clipped to a square of 2^14 pixels around the frame, so that the numbers fit
    SL_BIN_BITS = 6,
    SL_BIN_SIDE = 1 << SL_BIN_BITS,
    SL_DEPTH_SLACK_PARTS = 64, // a face is drawn within 1/64 of the depths of its corners, even when seen edge-on
};

_Static_assert(1 << SL_GUARD_BITS >= 2 * SL_IMAGE_MAX_SIDE, "the guard band must be well outside the largest frame");
_Static_assert(SL_GUARD_BITS + SL_SUBPIXEL_BITS + SL_BIN_BITS + 1 < 30, "an edge must change by under 2^30 in a bin");

// For the pixel that is x,y from the walk's top left one, per_x * x + per_y * y + base is 0 or more inside.
typedef struct sl_edge {
    int32_t per_x, per_y, base;
} sl_edge;

// per_x * x + per_y * y + base, for pixel x,y of the frame.
typedef struct sl_ramp {
    float per_x, per_y, base;
} sl_ramp;

static inline sl_ramp sl_ramp_of(sl_slope slope, double scale)
{
    return (sl_ramp){(float)(slope.per_x * scale), (float)(slope.per_y * scale), (float)(slope.base * scale)};
}

// Where along a direction something starts and ends.
typedef struct sl_span {
    const sl_direction *direction;
    double from, to;
} sl_span;

// A flat, convex face that the eye sees, measured from the eye.
typedef struct sl_surface {
    sl_object object;
    sl_face face;
    int32_t triangle;
    bool unpickable;
    const sl_look *look;

    double corners[3][4]; // by axis; clockwise as seen; a triangle repeats its last
    const sl_direction *normal;
    double offset;        // of its plane, along the normal
    sl_span across, down; // of the tile

    // If `graded`, the colour runs between those at s,t = 0,0; 1,0; 0,1; and 1,1, which a triangle lacks.
    // Otherwise it is the first all over.
    bool graded;
    sl_color colors[4];
    sl_span s, t;
} sl_surface;

typedef struct sl_quad {
    const sl_surface *surface;
    int32_t rank; // of two surfaces at one depth, the higher is seen
    sl_texture texture;
    int32_t least_alpha; // a texel with less is a hole; 0 if there are none
    bool repeats;        // the texture does, beyond its edges

    int left, top, right, bottom; // the pixels that it may cover, from the walk's top left one; all included
    sl_edge edges[4];
    sl_ramp nearness;
    float farthest, nearest; // bounds on nearness
    sl_ramp u, v;            // in texels; under perspective, times nearness
    sl_ramp s, t;            // likewise, from 0 to 1, if the surface is graded
} sl_quad;

#endif
