// What a pixel of the frame last shown comes to: an item of the level, a cell and a point.
#pragma once

#include "editor/tools/workbench.h"

typedef struct pointer_target {
    sl_hit hit;      // the pick, whether or not the cell and the point go by it
    level_item item; // what was hit, if anything
    bool has_cell;
    sl_cell cell;  // where a tool would act
    sl_vec3 point; // on the surface, on the work plane, or failing those as far away as the view's target
} pointer_target;

// The cell and the point are those of what is hit, or else on the work plane.
pointer_target target_under(const workbench *bench, frame_pixel pixel);

// The cell and the point are on the work plane, whatever is hit.
pointer_target target_on_plane(const workbench *bench, frame_pixel pixel);

// The axis that a face looks along, and 1 or -1 for which way.
sl_axis face_axis(sl_face face);
int face_sign(sl_face face);
