// What flows down the pipeline. Every object is made of surfaces, which are flat and lie in space. Set-up turns a
// surface into a quad, which lies on the screen.
//
// Nothing in either depends on who asked for it, so a bin and a pick get the same answer for the same pixel.
#pragma once

#include "raster/mesh_view.h"
#include "sightline/pick.h"

enum {
    SL_BIN_SIDE = 128,    // in pixels; smaller bins gain nothing
    SL_SUBPIXEL_BITS = 8, // corners are snapped to 1/256 of a pixel
    SL_GUARD_BITS = 14,   // surfaces are clipped to a square of 2^14 pixels around the frame, so that the numbers fit
    SL_DEPTH_SLACK_PARTS = 64, // a surface is drawn within 1/64 of the depths of its corners, even when seen edge-on
};

_Static_assert(1 << SL_GUARD_BITS >= 2 * SL_IMAGE_MAX_SIDE, "the guard band must be well outside the largest frame");
_Static_assert((2 * SL_BIN_SIDE - 2) << SL_GUARD_BITS < 1 << (30 - SL_SUBPIXEL_BITS),
               "an edge function must change by under 2^30 in a bin");

// The public sl_face is an sl_side with a "none" before it.
enum { SL_FACE_COUNT = SL_SIDE_COUNT + 1 };

static inline sl_face sl_face_of_side(sl_side side)
{
    return (sl_face)(SL_FACE_PLUS_X + side);
}

static inline sl_side sl_side_of_face(sl_face face)
{
    return (sl_side)(face - SL_FACE_PLUS_X);
}

// An attribute is a number that varies evenly over a surface, such as a texture coordinate. It is 0 where
// dot(direction, point) is `zero_at`, and 1 where that is `one_at`.
typedef struct sl_attribute {
    const sl_direction *direction;
    double zero_at, one_at;
} sl_attribute;

// Any value that varies evenly over a triangle has the interpolant
//
//     one * (its value at corner 0) + s * (what it gains on the way to corner 1) + t * (the same for corner 2)
typedef struct sl_triangle_weights {
    sl_interpolant one, s, t;
} sl_triangle_weights;

// A surface that is a triangle of a mesh. It is in the space of its shape.
typedef struct sl_mesh_triangle {
    const sl_mesh_view *mesh;
    int32_t index;        // in the shape
    const float *normal;  // three numbers, which point out of its front
    bool seen_from_front; // in the world, where the corners then run anticlockwise

    const sl_shape_triangle *corners; // NULL if they have no colours and no normals
    sl_triangle_weights weights;      // only with `corners`
} sl_mesh_triangle;

// A flat, convex piece of an object, with three or four corners. It may point into itself, so it is never copied.
typedef struct sl_surface {
    sl_object object;
    sl_face face; // of a side of a box; otherwise SL_FACE_NONE
    bool unpickable;
    const sl_appearance *appearance;
    sl_color color;        // multiplies that of its appearance
    const sl_chunk *chunk; // of a block

    // A triangle has this, and none of the geometry that follows.
    bool is_triangle;
    sl_mesh_triangle triangle;

    double side_at;     // with a face: where it lies along its axis, in the world and not from the eye
    sl_four corners[3]; // by axis; clockwise as the eye sees them
    const sl_direction *normal;
    double offset;     // its plane is where dot(normal, point) is this
    sl_attribute u, v; // 0,0 is the tile's top left and 1,1 its bottom right

    // Most surfaces point at the view's directions and the tile's appearance. Others keep their own here.
    struct {
        sl_direction normal, u, v;
        sl_appearance appearance;
    } own;
} sl_surface;

// Positive if the eye sees the side of the surface that its normal points to, negative for the other, and 0 edge-on.
static inline double sl_facing_eye(const sl_view *view, const sl_surface *surface)
{
    return view->orthographic ? -surface->normal->per_depth : -surface->offset;
}

// A rectangle of pixels, with all four ends included.
typedef struct sl_bounds {
    int32_t left, top, right, bottom;
} sl_bounds;

// Joined to any pixels of a bin, it gives just those.
static const sl_bounds SL_NO_PIXELS = {.left = SL_BIN_SIDE, .top = SL_BIN_SIDE, .right = 0, .bottom = 0};

static inline sl_bounds sl_bounds_join(sl_bounds a, sl_bounds b)
{
    return (sl_bounds){
        .left = sl_min(a.left, b.left),
        .top = sl_min(a.top, b.top),
        .right = sl_max(a.right, b.right),
        .bottom = sl_max(a.bottom, b.bottom),
    };
}

// What two have in common, which may be no pixel at all.
static inline sl_bounds sl_bounds_meet(sl_bounds a, sl_bounds b)
{
    return (sl_bounds){
        .left = sl_max(a.left, b.left),
        .top = sl_max(a.top, b.top),
        .right = sl_min(a.right, b.right),
        .bottom = sl_min(a.bottom, b.bottom),
    };
}

static inline bool sl_bounds_are_empty(sl_bounds bounds)
{
    return (bounds.left > bounds.right) | (bounds.top > bounds.bottom); // one branch, where || would make two
}

static inline bool sl_bounds_hold(sl_bounds outer, sl_bounds inner)
{
    const bool across = outer.left <= inner.left && inner.right <= outer.right;
    const bool down = outer.top <= inner.top && inner.bottom <= outer.bottom;
    return across && down;
}

// A surface once it is set up: whole numbers that say which pixels it covers, and interpolants that say what it shows.
typedef struct sl_quad {
    int32_t rank; // of two surfaces at one depth, the one with the higher rank is seen
    sl_texture texture;
    int32_t least_alpha; // a texel with less is a hole; 0 if there are none
    bool repeats;        // whether the texture repeats beyond its edges

    // The bounds and the edges count pixels from the walk's top left one, which keeps the numbers small.
    sl_bounds bounds; // the pixels that it may cover
    // Its four edge functions, per_x * x + per_y * y + constant. Where all four are 0 or more, x,y is inside.
    sl_four_ints per_x, per_y, constant;

    // The interpolants count pixels from the frame's top left one, so that they round alike for every walk.
    // Under perspective, those of the attributes give the attribute times nearness.
    sl_interpolant nearness;
    float farthest, nearest; // bounds on nearness
    sl_interpolant u, v;     // in texels
} sl_quad;
