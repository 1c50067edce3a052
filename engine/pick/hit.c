// The last step of a pick: the ray places the point on the face that has won.
#include "render/walker.h"

static sl_vec3 corner_of(const sl_surface *surface, int corner)
{
    return sl_vec(surface->corners[0][corner % 4], surface->corners[1][corner % 4], surface->corners[2][corner % 4]);
}

// Snapping can give a pixel to a face that its ray just misses. Seen edge-on, the ray then meets the face's plane far
// off, so the point of its border that is closest to the ray is taken.
static sl_vec3 point_on(const sl_surface *surface, sl_ray ray)
{
    const double slant = sl_dot(ray.direction, surface->normal->vector);
    sl_vec3 edges[4], offs[4]; // crossed with the ray, a corner is as one sees it along the ray
    bool inside = slant != 0;
    for (int corner = 0; corner < 4; corner++) {
        edges[corner] = sl_sub(corner_of(surface, corner + 1), corner_of(surface, corner));
        offs[corner] = sl_cross(sl_sub(corner_of(surface, corner), ray.origin), ray.direction);
        inside &= sl_dot(offs[corner], edges[corner]) <= 0;
    }
    const double to_plane = (surface->offset - sl_dot(ray.origin, surface->normal->vector)) / slant;
    sl_vec3 point = inside ? sl_add(ray.origin, sl_scale(ray.direction, to_plane)) : corner_of(surface, 0);
    double least = HUGE_VAL;
    for (int corner = 0; corner < 4 && !inside; corner++) {
        const sl_vec3 along = sl_cross(edges[corner], ray.direction);
        const double share = sl_clamp(-sl_dot(offs[corner], along) / sl_dot(along, along), 0, 1);
        const double miss = sl_length(sl_add(offs[corner], sl_scale(along, share)));
        point = miss < least ? sl_add(corner_of(surface, corner), sl_scale(edges[corner], share)) : point;
        least = fmin(least, miss);
    }
    return point;
}

static double along(sl_span span, sl_vec3 point)
{
    return (sl_dot(span.direction->vector, point) - span.from) / (span.to - span.from);
}

sl_hit sl_hit_on(const sl_walk *walk, const sl_surface *surface, sl_ray ray)
{
    const sl_vec3 eye = walk->view->camera.eye;
    const sl_vec3 point = point_on(surface, (sl_ray){sl_sub(ray.origin, eye), ray.direction});
    sl_hit hit = {surface->object, surface->face, sl_add(point, eye), .triangle = surface->triangle};
    if (hit.face != SL_FACE_NONE) { // exactly on the face, with no rounding from the trip to the eye and back
        const sl_box box =
            hit.object.kind == SL_BOX ? sl_scene_box(walk->scene, hit.object.index).box : sl_cell_box(hit.object.cell);
        const sl_axis axis = sl_face_axis(hit.face);
        hit.point.on[axis] = sl_face_is_plus(hit.face) ? box.max.on[axis] : box.min.on[axis];
    }
    hit.distance = sl_length(sl_sub(hit.point, ray.origin));
    hit.u = along(surface->across, point);
    hit.v = 1 - along(surface->down, point);
    return hit;
}
