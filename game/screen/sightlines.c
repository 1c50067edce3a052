#include "screen/sightlines.h"

enum { CORNERS = 4 };

static const sl_color FRUSTUM_COLOR = 0xFF60F0FF;

// With a dark edge, so that it shows on anything.
static void draw_segment(const stage *display, sl_vec3 from, sl_vec3 to, sl_color color)
{
    const int width = stage_zoom(display);
    overlay_line(display->frame, &display->camera, from, to, width + 2, OVERLAY_INK);
    overlay_line(display->frame, &display->camera, from, to, width, color);
}

// Where one of the camera's rays reaches a view depth.
static sl_vec3 at_depth(const sl_camera *camera, sl_ray ray, double depth)
{
    const double distance = (camera->frustum.near_depth - depth) / sl_dot(ray.direction, camera->back);
    return sl_add(ray.origin, sl_scale(ray.direction, distance));
}

static void draw_frustum(const stage *display, const sl_camera *seen, double depth)
{
    const int right = seen->width - 1;
    const int bottom = seen->height - 1;
    const sl_ray corners[CORNERS] = {
        sl_camera_ray(seen, 0, 0),
        sl_camera_ray(seen, right, 0),
        sl_camera_ray(seen, right, bottom),
        sl_camera_ray(seen, 0, bottom),
    };
    for (int index = 0; index < CORNERS; index++) {
        const sl_ray ray = corners[index];
        const sl_ray next = corners[(index + 1) % CORNERS];
        const sl_vec3 far_corner = at_depth(seen, ray, depth);
        draw_segment(display, ray.origin, next.origin, FRUSTUM_COLOR);
        draw_segment(display, ray.origin, far_corner, FRUSTUM_COLOR);
        draw_segment(display, far_corner, at_depth(seen, next, depth), FRUSTUM_COLOR);
    }
}

void sightlines_draw(const stage *display, const sl_camera *seen, double depth, int x, int y, const sl_hit *hit)
{
    draw_frustum(display, seen, depth);
    const sl_ray ray = sl_camera_ray(seen, x, y);
    const sl_vec3 end = hit->object.kind == SL_NOTHING ? at_depth(seen, ray, depth) : hit->point;
    draw_segment(display, ray.origin, end, OVERLAY_ORANGE);
}
