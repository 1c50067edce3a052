// Cuts a face to the near and far planes, and to a guard band well outside the frame. Few faces need it.

#include "render/quad.h"

enum { CLIP_PLANES = 6 };

// How far a vertex is inside each plane: near, far, and the four sides of the guard band.
static double inside(const sl_camera *camera, sl_vec4 v, int plane)
{
    const double guard = v.w * (1 << SL_GUARD_BITS), x = v.x * camera->width, y = v.y * camera->height;
    const double by_plane[CLIP_PLANES] = {v.w + v.z, v.w - v.z, guard + x, guard - x, guard + y, guard - y};
    return by_plane[plane];
}

// Always from the inner end toward the outer, so that both faces on an edge find the same point.
static sl_vec4 crossing(sl_vec4 in, double in_by, sl_vec4 out, double out_by)
{
    const double t = in_by / (in_by - out_by);
    return (sl_vec4){in.x + (out.x - in.x) * t, in.y + (out.y - in.y) * t, in.z + (out.z - in.z) * t,
                     in.w + (out.w - in.w) * t};
}

int sl_clip(const sl_camera *camera, sl_vec4 vertices[SL_MAX_CLIPPED_CORNERS], int count)
{
    for (int plane = 0; plane < CLIP_PLANES; plane++) {
        sl_vec4 kept[SL_MAX_CLIPPED_CORNERS];
        int kept_count = 0;
        for (int at = 0; at < count && kept_count + 2 <= SL_MAX_CLIPPED_CORNERS; at++) {
            const sl_vec4 a = vertices[at], b = vertices[at + 1 < count ? at + 1 : 0];
            const double a_by = inside(camera, a, plane), b_by = inside(camera, b, plane);
            if (a_by >= 0)
                kept[kept_count++] = a;
            if ((a_by >= 0) != (b_by >= 0))
                kept[kept_count++] = a_by >= 0 ? crossing(a, a_by, b, b_by) : crossing(b, b_by, a, a_by);
        }
        for (count = 0; count < kept_count; count++)
            vertices[count] = kept[count];
    }
    return count;
}
