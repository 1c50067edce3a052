// The Sutherland-Hodgman method: the polygon is cut by one plane after another.
#include "raster/clip.h"

#include "raster/quad.h"

typedef enum clip_plane { NEAR_PLANE, FAR_PLANE, LEFT_GUARD, RIGHT_GUARD, BOTTOM_GUARD, TOP_GUARD } clip_plane;

// How far a corner is inside a plane.
static double distance_inside(const sl_camera *camera, sl_vec4 corner, clip_plane plane)
{
    const double guard = corner.w * (1 << SL_GUARD_BITS);
    const double distances[] = {
        [NEAR_PLANE] = corner.w + corner.z,
        [FAR_PLANE] = corner.w - corner.z,
        [LEFT_GUARD] = guard + corner.x * camera->width,
        [RIGHT_GUARD] = guard - corner.x * camera->width,
        [BOTTOM_GUARD] = guard + corner.y * camera->height,
        [TOP_GUARD] = guard - corner.y * camera->height,
    };
    return distances[plane];
}

// Where an edge crosses the plane. It is always measured from the inner end, so that the two surfaces that share the
// edge find the very same point.
static sl_vec4 crossing(sl_vec4 inner, double inner_distance, sl_vec4 outer, double outer_distance)
{
    const double share = inner_distance / (inner_distance - outer_distance);
    return (sl_vec4){
        .x = inner.x + (outer.x - inner.x) * share,
        .y = inner.y + (outer.y - inner.y) * share,
        .z = inner.z + (outer.z - inner.z) * share,
        .w = inner.w + (outer.w - inner.w) * share,
    };
}

static void clip_to_plane(const sl_camera *camera, sl_clip_polygon *polygon, clip_plane plane)
{
    sl_vec4 kept[SL_MAX_CLIPPED_CORNERS];
    int count = 0;
    for (int at = 0; at < polygon->count && count + 2 <= SL_MAX_CLIPPED_CORNERS; at++) {
        const sl_vec4 from = polygon->corners[at];
        const sl_vec4 to = polygon->corners[(at + 1) % polygon->count];
        const double from_distance = distance_inside(camera, from, plane);
        const double to_distance = distance_inside(camera, to, plane);
        const bool from_is_inside = from_distance >= 0;
        const bool to_is_inside = to_distance >= 0;
        if (from_is_inside)
            kept[count++] = from;
        if (from_is_inside && !to_is_inside)
            kept[count++] = crossing(from, from_distance, to, to_distance);
        if (!from_is_inside && to_is_inside)
            kept[count++] = crossing(to, to_distance, from, from_distance);
    }
    polygon->count = count;
    memcpy(polygon->corners, kept, (size_t)count * sizeof *kept);
}

void sl_clip(const sl_camera *camera, sl_clip_polygon *polygon)
{
    for (clip_plane plane = NEAR_PLANE; plane <= TOP_GUARD; plane++)
        clip_to_plane(camera, polygon, plane);
}
