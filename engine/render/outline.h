// A border around exactly the pixels that would pick one object. The bins mark those pixels in the target's alpha, and
// since a border can reach into the next bin, it is drawn once they are all done.
#pragma once

#include "render/frame.h"

// The alpha of a marked pixel. All others have 255.
enum { SL_MARKED_ALPHA = 254 };

// Draws the border, and takes the marks away.
void sl_draw_outline(const sl_frame *frame);
