#include "level/polygon.h"

#include "scene/shape.h"

// The corners are a ring, so an index may run on past the last, for one more turn.
static int wrapped(const sl_polygon *polygon, int index)
{
    return index < polygon->count ? index : index - polygon->count;
}

static sl_vec3 point_at(const sl_polygon *polygon, int index)
{
    return sl_vertex_point(&polygon->corners[wrapped(polygon, index)]);
}

// The triangle's normal, with twice its area for a length.
static sl_vec3 area_vector(sl_vec3 a, sl_vec3 b, sl_vec3 c)
{
    return sl_cross(sl_sub(b, a), sl_sub(c, a));
}

// Positive if the way from a through b to c turns as the polygon does.
static double turning(sl_vec3 a, sl_vec3 b, sl_vec3 c, sl_vec3 normal)
{
    return sl_dot(area_vector(a, b, c), normal);
}

// The sum over a fan, in which the triangles that lie outside a concave polygon cancel out.
static sl_vec3 normal_of(const sl_polygon *polygon)
{
    const sl_vec3 first = point_at(polygon, 0);
    sl_vec3 normal = sl_vec(0, 0, 0);
    for (int index = 2; index < polygon->count; index++)
        normal = sl_add(normal, area_vector(first, point_at(polygon, index - 1), point_at(polygon, index)));
    return normal;
}

// `index` is 1 or more.
static bool is_ear(const sl_polygon *polygon, int index, sl_vec3 normal)
{
    const sl_vec3 before = point_at(polygon, index - 1);
    const sl_vec3 tip = point_at(polygon, index);
    const sl_vec3 after = point_at(polygon, index + 1);
    if (!(turning(before, tip, after, normal) > 0))
        return false;

    // No other corner may lie in the triangle, or on the line along which it would be cut off.
    for (int step = 2; step < polygon->count - 1; step++) {
        const sl_vec3 other = point_at(polygon, index + step);
        const bool between_sides = turning(before, tip, other, normal) > 0 && turning(tip, after, other, normal) > 0;
        if (between_sides && turning(after, before, other, normal) >= 0)
            return false;
    }
    return true;
}

// Tries the corners from the second on, so that a convex polygon comes out as a fan from its first. One that crosses
// itself may have no ear, and the search then comes round to the first corner, at the index `count`.
static int find_ear(const sl_polygon *polygon)
{
    const sl_vec3 normal = normal_of(polygon);
    int index = 1;
    while (index < polygon->count && !is_ear(polygon, index, normal))
        index++;
    return index;
}

static void remove_corner(sl_polygon *polygon, int index)
{
    polygon->count--;
    const size_t later_corners = (size_t)(polygon->count - index);
    memmove(&polygon->corners[index], &polygon->corners[index + 1], later_corners * sizeof(sl_vertex));
}

sl_ear sl_polygon_cut_ear(sl_polygon *polygon)
{
    const int tip = find_ear(polygon);
    sl_ear ear = {.corner_tests = tip * polygon->count};
    for (int corner = 0; corner < 3; corner++)
        ear.triangle.corners[corner] = polygon->corners[wrapped(polygon, tip - 1 + corner)];
    remove_corner(polygon, wrapped(polygon, tip));
    return ear;
}
