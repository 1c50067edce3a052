#include "pick/hit.h"

// One edge of a surface, and how the ray passes it. Crossing a vector with the ray's direction flattens it to what one
// sees when looking along the ray, only turned by a quarter.
typedef struct edge {
    sl_vec3 start;
    sl_vec3 to_end;
    sl_vec3 start_as_seen; // from the ray
} edge;

static sl_vec3 corner_of(const sl_surface *surface, int corner)
{
    const sl_four *corners = surface->corners;
    return sl_vec(corners[SL_AXIS_X][corner], corners[SL_AXIS_Y][corner], corners[SL_AXIS_Z][corner]);
}

static edge edge_of(const sl_surface *surface, int corner, sl_ray ray)
{
    const sl_vec3 start = corner_of(surface, corner);
    return (edge){
        .start = start,
        .to_end = sl_sub(corner_of(surface, (corner + 1) % 4), start),
        .start_as_seen = sl_cross(sl_sub(start, ray.origin), ray.direction),
    };
}

// The product is dot(direction, cross(to_end, start - origin)). The corners run clockwise as the eye sees them, so it
// is negative where the ray passes on the inner side of an edge.
static bool passes_inside(const edge edges[4])
{
    for (int at = 0; at < 4; at++)
        if (!(sl_dot(edges[at].start_as_seen, edges[at].to_end) <= 0))
            return false;
    return true;
}

static sl_vec3 closest_on_border(const edge edges[4], sl_ray ray)
{
    sl_vec3 closest = edges[0].start;
    double least_miss = HUGE_VAL;
    for (int at = 0; at < 4; at++) {
        const sl_vec3 start = edges[at].start_as_seen;
        const sl_vec3 along = sl_cross(edges[at].to_end, ray.direction);
        const double share = sl_clamp(-sl_dot(start, along) / sl_dot(along, along), 0, 1);
        const double miss = sl_length(sl_add(start, sl_scale(along, share)));
        if (miss < least_miss) {
            least_miss = miss;
            closest = sl_add(edges[at].start, sl_scale(edges[at].to_end, share));
        }
    }
    return closest;
}

// Snapping can give a pixel to a surface that its ray just misses. If the surface is seen edge-on, the ray then meets
// its plane far off, so the closest point of its border is taken.
static sl_vec3 point_on(const sl_surface *surface, sl_ray ray)
{
    edge edges[4];
    for (int corner = 0; corner < 4; corner++)
        edges[corner] = edge_of(surface, corner, ray);
    const sl_vec3 normal = surface->normal->vector;
    const double slant = sl_dot(ray.direction, normal);
    if (slant == 0 || !passes_inside(edges))
        return closest_on_border(edges, ray);
    const double to_plane = (surface->offset - sl_dot(ray.origin, normal)) / slant;
    return sl_add(ray.origin, sl_scale(ray.direction, to_plane));
}

static double value_at(sl_attribute attribute, sl_vec3 point)
{
    return (sl_dot(attribute.direction->vector, point) - attribute.zero_at) / (attribute.one_at - attribute.zero_at);
}

sl_hit sl_hit_on(const sl_view *view, const sl_surface *surface, sl_ray ray)
{
    const sl_vec3 eye = view->camera.eye;
    const sl_ray from_eye = {.origin = sl_sub(ray.origin, eye), .direction = ray.direction};
    const sl_vec3 point = point_on(surface, from_eye);
    sl_hit hit = {
        .object = surface->object,
        .face = surface->face,
        .point = sl_add(point, eye),
        .triangle = surface->triangle,
        .u = value_at(surface->u, point),
        .v = 1 - value_at(surface->v, point), // a hit's v runs up, and a surface's down
    };
    if (hit.face != SL_FACE_NONE) { // exactly on the side, without the rounding of the trip to the eye and back
        const sl_axis axis = sl_side_axis(sl_side_of_face(hit.face));
        hit.point.on[axis] = surface->side_at;
    }
    hit.distance = sl_length(sl_sub(hit.point, ray.origin));
    return hit;
}
