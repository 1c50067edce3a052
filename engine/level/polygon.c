// Cuts a polygon into triangles. Exporters write concave ones too, which a fan would get wrong.
#include "level/reader.h"

static sl_vec3 area(const sl_vertex *a, const sl_vertex *b, const sl_vertex *c)
{
    return sl_cross(sl_sub(sl_vertex_point(b), sl_vertex_point(a)), sl_sub(sl_vertex_point(c), sl_vertex_point(a)));
}

static bool is_ear(const sl_vertex *corners, int count, int at, sl_vec3 normal)
{
    const sl_vertex *a = &corners[at - 1], *b = &corners[at % count], *c = &corners[(at + 1) % count];
    for (int other = at + 2; other < at - 1 + count; other++) {
        const sl_vertex *p = &corners[other % count];
        if (sl_dot(area(a, b, p), normal) > 0 && sl_dot(area(b, c, p), normal) > 0 &&
            sl_dot(area(c, a, p), normal) >= 0)
            return false;
    }
    return sl_dot(area(a, b, c), normal) > 0;
}

sl_triangle sl_polygon_cut_ear(sl_vertex *corners, int count, int64_t *steps)
{
    sl_vec3 normal = sl_vec(0, 0, 0);
    for (int at = 2; at < count; at++)
        normal = sl_add(normal, area(&corners[0], &corners[at - 1], &corners[at]));
    int at = 1; // a polygon that crosses itself may have no ear, and then loses its first corner
    while (at < count && !is_ear(corners, count, at, normal))
        at++;
    *steps += 40 * count * at;
    const sl_triangle ear = {{corners[at - 1], corners[at % count], corners[(at + 1) % count]}};
    at %= count;
    memmove(&corners[at], &corners[at + 1], (size_t)(count - at - 1) * sizeof *corners);
    return ear;
}
