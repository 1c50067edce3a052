// The reference is a slow rasterizer that is written from the manual, and calls nothing in the engine. reference.c
// turns each kind of drawable into triangles, and canvas.c draws those.
#pragma once

#include "support/jumble.h"

// How far from its centre each pixel is sampled, in pixels.
typedef struct sample_offset {
    double x, y;
} sample_offset;

// `pixels` has room for the camera's frame.
void reference_draw(const jumble *mix, const sl_camera_desc *camera, sample_offset offset, sl_color *pixels);
