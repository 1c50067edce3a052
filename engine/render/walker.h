// What a walk (walk.h) is asked to do.
#pragma once

#include "render/beam.h"
#include "render/quad.h"

// Which surfaces a walk is after, and so what counts as a hole in them.
typedef enum sl_pass {
    SL_PASS_OPAQUE,      // holes have alpha under 128
    SL_PASS_TRANSLUCENT, // holes have alpha 0
    SL_PASS_PICKABLE,    // holes have alpha under 128, opacity included
    SL_PASS_ALL,         // likewise
} sl_pass;

// Make this the first member of a struct that holds what the callbacks need.
typedef struct sl_walk {
    const sl_scene *scene;
    const sl_view *view;
    sl_rect pixels; // no larger than a bin
    sl_beam beam;   // around those pixels

    // The nearness of the farthest pixel so far, or minus infinity. What is wholly behind it is passed over.
    float (*farthest)(struct sl_walk *walk);

    sl_pass pass;
    void (*visit)(struct sl_walk *walk, const sl_quad *quad);
    bool without_blocks;
    bool met_translucent; // and left it out
} sl_walk;

// pick/hit.c. Where a pixel's ray meets a surface that covers that pixel.
sl_hit sl_hit_on(const sl_walk *walk, const sl_surface *surface, sl_ray ray);
