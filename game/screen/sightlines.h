// One camera as another sees it: its frustum, and the ray of one of its pixels.
#pragma once

#include "screen/stage.h"

// The frustum is drawn from its eye out to `depth`. The ray ends at `hit`, or at that depth if it hit nothing.
void sightlines_draw(const stage *display, const sl_camera *seen, double depth, int x, int y, const sl_hit *hit);
