// A run is some patches that are shaded together: a row of a bin, or some translucent patches. Each step of shading
// is a short loop over the run. Several short loops are quicker than one long one, because the processor can overlap
// their turns, and a step that a frame does not need costs nothing.
#pragma once

#include "render/bin.h"

enum { LONGEST_RUN = 2 * BIN_COLUMNS };

typedef struct patch_run {
    int count;
    const sl_floats *xs, *ys;  // in the frame
    const sl_floats *nearness; // minus infinity or NaN where there is no surface
    const sl_ints *texel_indices;
    const sl_ints *normals; // only if the frame is lit
    sl_colors *colors;      // the tints, which shading replaces with the finished colours

    // Where it comes from, for a shader that asks for more: translucent layers, or else a row of the bin.
    const sl_ints *owners; // see layers.h
    int row, first_column;
} patch_run;

SL_INLINE sl_mask shows_surface(sl_floats nearness)
{
    return sl_above(nearness, sl_all_floats(-INFINITY));
}
