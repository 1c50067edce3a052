#include "screen/sightlines.h"

#include <sightline/overlay.h>

static const sl_color FRUSTUM_COLOR = 0xFF60F0FF;

static void draw_segment(const stage *s, sl_vec3 from, sl_vec3 to, sl_color color)
{
    const sl_camera *camera = &s->camera;
    const double from_depth = sl_dot(sl_sub(camera->eye, from), camera->back) - camera->frustum.near_depth;
    const double to_depth = sl_dot(sl_sub(camera->eye, to), camera->back) - camera->frustum.near_depth;
    if (from_depth <= 0 && to_depth <= 0)
        return;
    if (from_depth < 0 || to_depth < 0) { // cut at the near plane
        const sl_vec3 cut = sl_add(from, sl_scale(sl_sub(to, from), from_depth / (from_depth - to_depth)));
        *(from_depth < 0 ? &from : &to) = cut;
    }
    sl_vec3 a, b;
    if (sl_camera_project(camera, from, &a) && sl_camera_project(camera, to, &b)) {
        sl_draw_line(s->frame, a.x, a.y, b.x, b.y, stage_zoom(s) + 2, STAGE_INK);
        sl_draw_line(s->frame, a.x, a.y, b.x, b.y, stage_zoom(s), color);
    }
}

static sl_vec3 at_depth(const sl_camera *camera, sl_ray ray, double depth)
{
    return sl_add(ray.origin,
                  sl_scale(ray.direction, (camera->frustum.near_depth - depth) / sl_dot(ray.direction, camera->back)));
}

static sl_ray corner_ray(const sl_camera *camera, int corner)
{
    return sl_camera_ray(camera, corner % 4 == 1 || corner % 4 == 2 ? camera->width - 1 : 0,
                         corner % 4 >= 2 ? camera->height - 1 : 0);
}

void sightlines_draw(const stage *s, const sl_camera *seen, double depth, int x, int y, const sl_hit *hit)
{
    for (int corner = 0; corner < 4; corner++) {
        const sl_ray ray = corner_ray(seen, corner), next = corner_ray(seen, corner + 1);
        draw_segment(s, ray.origin, next.origin, FRUSTUM_COLOR);
        draw_segment(s, ray.origin, at_depth(seen, ray, depth), FRUSTUM_COLOR);
        draw_segment(s, at_depth(seen, ray, depth), at_depth(seen, next, depth), FRUSTUM_COLOR);
    }
    const sl_ray ray = sl_camera_ray(seen, x, y);
    draw_segment(s, ray.origin, hit->object.kind == SL_NOTHING ? at_depth(seen, ray, depth) : hit->point, STAGE_ORANGE);
}
