// What the reference draws triangles on. It works in doubles, with no snapping and no culling, and keeps a sorted list
// of fragments for each pixel.
#pragma once

#include "support/channels.h"
#include "support/reference.h"

typedef struct pixel_fragments pixel_fragments;

typedef struct canvas {
    const sl_camera_desc *camera;
    sl_vec3 right, up, back; // the camera's axes
    sl_frustum frustum;
    sl_atmosphere atmosphere;
    sample_offset offset;
    pixel_fragments *pixels;
} canvas;

typedef struct canvas_vertex {
    sl_vec3 position;
    double u, v;                // 0,0 is the tile's top left
    double light[RGB_CHANNELS]; // multiplies the texels, from 0 to 1
} canvas_vertex;

// What a triangle shows.
typedef struct canvas_surface {
    const sl_tile_desc *tile;
    sl_rect rect;   // of the tile's image
    bool two_sided; // otherwise it is seen only from where its corners run anticlockwise
} canvas_surface;

canvas canvas_begin(const sl_camera_desc *camera, sl_atmosphere atmosphere, sample_offset offset);

// In one plane, what is drawn later is in front.
void canvas_draw_triangle(canvas *target, const canvas_vertex corners[3], const canvas_surface *surface);

// Blends each pixel's fragments over the sky, and releases the canvas.
void canvas_finish(canvas *target, sl_color *pixels);
