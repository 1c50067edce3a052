// A few lines of a level can put millions of surfaces at one pixel, and a pick there takes seconds. So every pick
// counts its work against an allowance, which several may share. The public ones each have one that is as large as a
// frame's. A window or a rule of the game cannot wait so long, and brings its own.
#pragma once

#include "sightline/pick.h"

// All zero is the public picks' own.
typedef struct sl_allowance {
    int64_t most_work; // in the units of raster/query.h, of which some five thousand million take a second

    // As in sl_render_options, but it is first asked after about a twentieth of a second, so a quick pick is never
    // lost.
    bool (*interrupted)(void *context);
    void *interrupted_context;

    int64_t work;     // so far
    bool has_run_out; // or been interrupted. The pick in which that happens finds nothing, and so do all after it.
} sl_allowance;

// Returns whether picking goes on.
bool sl_allowance_spend(sl_allowance *allowance, int64_t work);

// These are as in sightline/pick.h.
sl_hit sl_pick_within(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y);
sl_hit sl_pick_along_within(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y,
                            sl_ray ray);
int sl_pick_all_within(sl_allowance *allowance, const sl_scene *scene, const sl_camera *camera, int x, int y,
                       sl_candidate *candidates, int capacity);

// A rectangle is worked on as a frame is. It has a frame's limit, and heeds only the allowance's `interrupted`.
int sl_pick_rect_within(sl_allowance *allowance, sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera,
                        sl_rect rect, sl_reach reach, sl_object **objects);
