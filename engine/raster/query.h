// What a walk is asked to do. The renderer asks once for each bin, and the picker for one pixel.
#pragma once

#include "raster/beam.h"
#include "raster/quad.h"

// Which surfaces a walk is after, and what counts as a hole in them.
typedef enum sl_pass {
    SL_PASS_DRAWN,    // all that can be seen; a hole has alpha under 128, or 0 in a translucent surface
    SL_PASS_OPAQUE,   // the same, without the translucent ones
    SL_PASS_PICKABLE, // all but the unpickable ones; a hole has alpha under 128, opacity included
    SL_PASS_ALL,      // the same, and the unpickable ones too
} sl_pass;

// The unit of work is trying one plain surface at one pixel. These are about what other steps cost.
enum {
    SL_WORK_PER_CUT_OUT_PIXEL = 2,
    SL_WORK_PER_DRESSED_PIXEL = 6, // with mipmaps, a texture that repeats, or corners that have colours or normals
    SL_WORK_PER_BLENDED_PIXEL = 3,
    SL_WORK_PER_LISTED_CANDIDATE = 8, // for each that sl_pick_all has, when it places another
    SL_WORK_PER_CROSSED_PIXEL = 32,
    SL_WORK_PER_QUAD = 128,
    SL_WORK_PER_CANDIDATE = 256,
    SL_WORK_PER_PACKET = 512,
    SL_WORK_PER_NODE = 1024,
};

// A frame or a pick is given up beyond this. It is 16,000 plain layers all over a frame of 1920 by 1080.
static const int64_t SL_MOST_WORK = (int64_t)1 << 35;

typedef void sl_quad_visitor(void *context, const sl_surface *surface, const sl_quad *quad);

typedef struct sl_walk {
    const sl_scene *scene;
    const sl_view *view;
    sl_rect pixels; // no larger than a bin
    sl_beam beam;   // around those pixels
    bool without_blocks;
    int64_t work; // the stages add to it, and whoever asked for the walk may take it away

    // Gives the nearness of the farthest pixel so far, which is minus infinity while any shows the sky. The walk passes
    // over whatever is wholly behind that, and plus infinity ends it.
    float (*farthest)(void *context);
    // Whether every pixel in the bounds has something nearer than this already. It may be NULL.
    bool (*hides)(void *context, sl_bounds bounds, float nearness);
    void *context; // for those two and `visit`

    // sl_walk_scene sets the rest.
    sl_pass pass;
    sl_quad_visitor *visit;
} sl_walk;
