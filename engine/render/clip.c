// Cuts a face to the near and far planes, and to a guard band well outside the frame. Few faces need it.
#include "render/quad.h"

enum { CLIP_PLANES = 6 };

// How far a vertex is inside each plane: near, far, and the four sides of the guard band.
static double inside(const sl_camera *camera, const sl_four *vertex, int plane)
{
    const double x = (*vertex)[0] * camera->width, y = (*vertex)[1] * camera->height, z = (*vertex)[2],
                 w = (*vertex)[3];
    const double guard = w * (1 << SL_GUARD_BITS);
    return (double[CLIP_PLANES]){w + z, w - z, guard + x, guard - x, guard + y, guard - y}[plane];
}

int sl_clip(const sl_camera *camera, sl_four vertices[SL_MAX_CLIPPED_CORNERS], int count)
{
    for (int plane = 0; plane < CLIP_PLANES; plane++) {
        sl_four kept[SL_MAX_CLIPPED_CORNERS];
        int kept_count = 0;
        for (int at = 0; at < count && kept_count + 2 <= SL_MAX_CLIPPED_CORNERS; at++) {
            const sl_four a = vertices[at], b = vertices[(at + 1) % count];
            const double a_by = inside(camera, &a, plane), b_by = inside(camera, &b, plane);
            if (a_by >= 0)
                kept[kept_count++] = a;
            if ((a_by >= 0) != (b_by >= 0)) // from the inner end, so that both faces on an edge find the same point
                kept[kept_count++] =
                    a_by >= 0 ? a + (b - a) * (a_by / (a_by - b_by)) : b + (a - b) * (b_by / (b_by - a_by));
        }
        count = kept_count;
        memcpy(vertices, kept, (size_t)count * sizeof *kept);
    }
    return count;
}
