// What all that is drawn over a frame has in common: its colours, its scale, and plain labels and lines.
#pragma once

#include <sightline/overlay.h>
#include <sightline/pick.h>

#define STAGE_ORANGE 0xFFFF8A1EU
#define STAGE_WHITE 0xFFFFF6E0U
#define STAGE_INK 0xFF1A1428U

// The distance between labels in a column, in the overlay's pixels.
enum { OVERLAY_LABEL_HEIGHT = SL_TEXT_HEIGHT + 4 };

static inline sl_color overlay_with_alpha(sl_color color, unsigned alpha)
{
    return alpha << 24 | (color & 0xFFFFFF);
}

static inline sl_rect overlay_rect(int x, int y, int width, int height)
{
    return (sl_rect){.x = x, .y = y, .width = width, .height = height};
}

static inline bool overlay_rect_has(sl_rect rect, int x, int y)
{
    const bool within_columns = x >= rect.x && x < rect.x + rect.width;
    const bool within_rows = y >= rect.y && y < rect.y + rect.height;
    return within_columns && within_rows;
}

// How many of the frame's pixels one pixel of the overlay takes: as many as leave the overlay 640 by 360, or else 1.
int overlay_zoom(sl_image frame);

// Text on a dark strip, with its top left at that pixel of the frame.
void overlay_label(sl_image frame, int x, int y, const char *text);

// A line between two points in space, as the camera sees it. Its width is in the frame's pixels.
void overlay_line(sl_image frame, const sl_camera *camera, sl_vec3 from, sl_vec3 to, int width, sl_color color);

typedef struct hit_name {
    char text[352];
} hit_name;

// As in "brick    block 4,3,0 +z".
hit_name overlay_name_hit(const sl_scene *scene, const sl_hit *hit);
