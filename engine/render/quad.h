// A face once it is set up: whole numbers that say which pixels it covers, and planes that say what it shows there.
// Nothing in it depends on who asked, so a screen bin and a pick get the same answer for the same pixel.
#pragma once

#include "render/view.h"
#include "scene/scene.h"
#include "sightline/pick.h"

enum {
    SL_SUBPIXEL_BITS = 8,
    SL_GUARD_BITS = 14, // faces are clipped to a square of 2^14 pixels around the frame, so that the numbers fit
    SL_BIN_SIDE = 128,
    SL_DEPTH_SLACK_PARTS = 64, // a face is drawn within 1/64 of the depths of its corners, even when seen edge-on
};

_Static_assert(1 << SL_GUARD_BITS >= 2 * SL_IMAGE_MAX_SIDE, "the guard band must be well outside the largest frame");
_Static_assert((2 * SL_BIN_SIDE - 2) << SL_GUARD_BITS < 1 << (30 - SL_SUBPIXEL_BITS),
               "an edge must change by under 2^30 in a bin");

static inline sl_axis sl_face_axis(sl_face face)
{
    return (sl_axis)((face - SL_FACE_PLUS_X) / 2);
}

static inline bool sl_face_is_plus(sl_face face)
{
    return (face - SL_FACE_PLUS_X) % 2 == 0;
}

// A slope in floats.
typedef sl_four_floats sl_ramp;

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
    const sl_tile_data *tile;

    sl_four corners[3]; // by axis; clockwise as seen; a triangle repeats its last
    const sl_direction *normal;
    double offset;        // of its plane, along the normal
    sl_span across, down; // of the tile

    // If `graded`, the colour runs between those at s,t = 0,0; 1,0; 0,1; and 1,1, which a triangle lacks.
    // Otherwise it is the first all over.
    bool graded;
    sl_color colors[4];
    sl_span s, t;
} sl_surface;

// Positive if the eye sees the side of the surface that its normal points to.
static inline double sl_facing_eye(const sl_view *view, const sl_surface *surface)
{
    return view->orthographic ? -surface->normal->per_depth : -surface->offset;
}

typedef struct sl_quad {
    sl_surface surface;
    int32_t rank; // of two surfaces at one depth, the higher is seen
    sl_texture texture;
    int32_t least_alpha; // a texel with less is a hole; 0 if there are none
    bool repeats;        // the texture does, beyond its edges

    int left, top, right, bottom; // the pixels that it may cover, from the walk's top left one; all included
    // The four edges. For a pixel x,y counted likewise, per_x * x + per_y * y + base is 0 or more inside.
    sl_four_ints per_x, per_y, base;
    sl_ramp nearness;
    float farthest, nearest; // bounds on nearness
    sl_ramp u, v;            // in texels; under perspective, times nearness
    sl_ramp s, t;            // likewise, from 0 to 1, if the surface is graded
} sl_quad;
