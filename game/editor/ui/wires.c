#include "editor/ui/wires.h"

#include "editor/model/geometry.h"
#include "screen/overlay.h"

enum { GRID_REACH = 7, RIM_ALPHA = 0x30, FAINT_ALPHA = 0x50, GRID_SHADOW_ALPHA = 70, GRID_ALPHA = 220 };
static const sl_color BLACK = 0xFF000000;
static const sl_color WHITE = 0xFFFFFFFF;

void wire_line(const wire_pen *pen, sl_vec3 from, sl_vec3 to, int width, sl_color color)
{
    overlay_line(pen->frame, pen->camera, from, to, width, color);
}

void wire_rimmed_line(const wire_pen *pen, sl_vec3 from, sl_vec3 to, sl_color color)
{
    wire_line(pen, from, to, pen->width + 2, overlay_with_alpha(BLACK, RIM_ALPHA));
    wire_line(pen, from, to, pen->width, color);
}

// One of the two faces that an edge of a box lies in.
typedef struct box_face {
    int axis;
    bool is_high;
} box_face;

static double level_of_face(sl_box box, box_face face)
{
    return face.is_high ? box.max.on[face.axis] : box.min.on[face.axis];
}

static bool faces_eye(const wire_pen *pen, sl_box box, box_face face)
{
    const double eye = pen->camera->eye.on[face.axis];
    const double level = level_of_face(box, face);
    return face.is_high ? eye > level : eye < level;
}

static void draw_edge(const wire_pen *pen, sl_box box, box_face first, box_face second, sl_color color)
{
    sl_vec3 from = box.min;
    sl_vec3 to = box.max;
    from.on[first.axis] = to.on[first.axis] = level_of_face(box, first);
    from.on[second.axis] = to.on[second.axis] = level_of_face(box, second);
    if (faces_eye(pen, box, first) || faces_eye(pen, box, second))
        wire_rimmed_line(pen, from, to, color);
    else
        wire_line(pen, from, to, 1, overlay_with_alpha(color, FAINT_ALPHA));
}

// Four edges run along each axis, one at each corner of the other two.
void wire_box(const wire_pen *pen, sl_box box, sl_color color)
{
    for (int along = 0; along < AXIS_COUNT; along++) {
        for (int corner = 0; corner < 4; corner++) {
            const box_face first = {.axis = (along + 1) % AXIS_COUNT, .is_high = corner % 2 == 1};
            const box_face second = {.axis = (along + 2) % AXIS_COUNT, .is_high = corner / 2 == 1};
            draw_edge(pen, box, first, second, color);
        }
    }
}

// One unit of a grid line. It has a shadow, so that it shows on a pale sky too.
static void draw_grid_piece(const wire_pen *pen, sl_vec3 middle, sl_vec3 from, int along)
{
    sl_vec3 to = from;
    to.on[along] += 1;
    const sl_vec3 centre = sl_scale(sl_add(from, to), 0.5);
    const double strength = 1 - sl_length(sl_sub(centre, middle)) / GRID_REACH;
    if (strength <= 0)
        return;
    const int thin = (pen->width + 1) / 2;
    wire_line(pen, from, to, thin + 1, overlay_with_alpha(BLACK, (unsigned)(GRID_SHADOW_ALPHA * strength)));
    wire_line(pen, from, to, thin, overlay_with_alpha(WHITE, (unsigned)(GRID_ALPHA * strength)));
}

void wire_grid(const wire_pen *pen, sl_vec3 middle, sl_axis axis)
{
    const int across = ((int)axis + 1) % AXIS_COUNT;
    const int up = ((int)axis + 2) % AXIS_COUNT;
    for (int row = -GRID_REACH; row <= GRID_REACH; row++) {
        for (int column = -GRID_REACH; column <= GRID_REACH; column++) {
            sl_vec3 corner = middle;
            corner.on[across] = floor(middle.on[across]) + column;
            corner.on[up] = floor(middle.on[up]) + row;
            draw_grid_piece(pen, middle, corner, up);
            draw_grid_piece(pen, middle, corner, across);
        }
    }
}
