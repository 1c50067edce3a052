// Lines and boxes in space, drawn flat over a finished frame.
#pragma once

#include <sightline/camera.h>
#include <sightline/image.h>

typedef struct wire_pen {
    sl_image frame;
    const sl_camera *camera;
    int width; // of a usual line, in pixels
} wire_pen;

// A plain line of any width.
void wire_line(const wire_pen *pen, sl_vec3 from, sl_vec3 to, int width, sl_color color);

// These have a dark rim, so that they show against anything. A box's edges that meet only faces turned away are faint.
void wire_rimmed_line(const wire_pen *pen, sl_vec3 from, sl_vec3 to, sl_color color);
void wire_box(const wire_pen *pen, sl_box box, sl_color color);

// A patch of the grid across an axis, which fades away from its middle.
void wire_grid(const wire_pen *pen, sl_vec3 middle, sl_axis axis);
