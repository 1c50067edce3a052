// A slow rasterizer written from the manual, which calls nothing in the engine: triangles in doubles, no snapping,
// no culling, and a sorted list of fragments for each pixel.
#pragma once

#include "support/jumble.h"

// Samples each pixel so far off its centre. `pixels` has room for the camera's frame.
void reference_draw(const jumble *j, const sl_camera_desc *camera, double off_x, double off_y, sl_color *pixels);
