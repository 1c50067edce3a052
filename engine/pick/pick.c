// A pick is the renderer's own walk, for one pixel. The ray nominates, the rasterizer's own test decides, and the ray
// places the point. A ray alone would be wrong wherever snapping, the fill rule or the tie rule matters.
#include "render/cover.h"
#include "render/faces.h"
#include "scene/scene.h"

typedef struct picker {
    sl_walk walk;
    winner best;
    sl_hit hit;
} picker;

static void try_quad(sl_walk *walk, const sl_quad *quad)
{
    picker *p = (picker *)walk;
    const patch at = patch_at(quad, walk->pixels, 0, 0);
    mask taken;
    if (contest(quad, walk->view->orthographic, walk->scene->tiles.texels.items, &at, &p->best, &taken) && any(taken))
        p->hit = (sl_hit){.object = quad->object, .face = quad->face};
}

static float nearness_so_far(sl_walk *walk)
{
    return ((const picker *)walk)->best.nearness;
}

// The face that was hit, as a box with no thickness along `normal`, in the axes of `basis`.
typedef struct flat_box {
    sl_vec3 basis[3];
    sl_box box;
    sl_axis normal;
} flat_box;

static sl_vec3 in_basis(const sl_vec3 basis[3], sl_vec3 v)
{
    return sl_vec(sl_dot(v, basis[0]), sl_dot(v, basis[1]), sl_dot(v, basis[2]));
}

static flat_box face_of(const sl_scene *scene, const sl_camera *camera, const sl_hit *hit)
{
    flat_box flat = {.basis = {sl_vec(1, 0, 0), sl_vec(0, 1, 0), sl_vec(0, 0, 1)}, .normal = SL_AXIS_Z};
    if (hit->object.kind == SL_SPRITE) {
        const sl_sprite sprite = sl_scene_sprite(scene, hit->object.index);
        if (sprite.facing == SL_FACING_CAMERA)
            flat = (flat_box){.basis = {camera->right, camera->up, camera->back}, .normal = SL_AXIS_Z};
        const sl_vec3 centre = in_basis(flat.basis, sprite.centre),
                      half = sl_vec(sprite.width / 2, sprite.height / 2, 0);
        flat.box = (sl_box){sl_sub(centre, half), sl_add(centre, half)};
        return flat;
    }
    flat.box = hit->object.kind == SL_BOX ? sl_scene_box(scene, hit->object.index).box : sl_cell_box(hit->object.cell);
    flat.normal = sl_face_axis(hit->face);
    double *low = &flat.box.min.on[flat.normal], *high = &flat.box.max.on[flat.normal];
    *low = *high = sl_face_is_plus(hit->face) ? *high : *low;
    return flat;
}

// Snapping can give a pixel to a face that its ray misses by `near_miss`. Seen edge-on, the ray then meets the face's
// plane far off, so the point is kept to where the ray passes the face, and then to the face itself.
static sl_vec3 point_on(flat_box flat, sl_ray ray, double near_miss)
{
    const sl_ray local = {in_basis(flat.basis, ray.origin), in_basis(flat.basis, ray.direction)};
    const sl_vec3 margin = sl_vec(near_miss, near_miss, near_miss);
    double enter = 0, leave = 1e9;
    sl_ray_box(local, (sl_box){sl_sub(flat.box.min, margin), sl_add(flat.box.max, margin)}, &enter, &leave);
    const double to_plane =
        (flat.box.min.on[flat.normal] - local.origin.on[flat.normal]) / local.direction.on[flat.normal];
    const sl_vec3 on_ray = sl_add(local.origin, sl_scale(local.direction, sl_clamp(to_plane, enter, leave)));
    sl_vec3 point = sl_vec(0, 0, 0);
    for (int axis = 0; axis < 3; axis++)
        point = sl_add(
            point, sl_scale(flat.basis[axis], sl_clamp(on_ray.on[axis], flat.box.min.on[axis], flat.box.max.on[axis])));
    return point;
}

static double pixel_size_at(const sl_camera *camera, double depth)
{
    const sl_frustum *f = &camera->frustum;
    const double on_near_plane = fmax((f->right - f->left) / camera->width, (f->top - f->bottom) / camera->height);
    return f->orthographic ? on_near_plane : on_near_plane * depth / f->near_depth;
}

sl_hit sl_pick_along(const sl_scene *scene, const sl_camera *camera, int x, int y, sl_ray ray)
{
    if (x < 0 || y < 0 || x >= camera->width || y >= camera->height)
        return (sl_hit){0};
    const sl_view view = sl_view_of(camera);
    picker p = {.walk = {scene, &view, {x, y, 1, 1}, sl_beam_around(camera, ray, 1, 1), try_quad, nearness_so_far},
                .best = {.nearness = all_floats(-INFINITY)}};
    sl_walk_scene(&p.walk);
    if (p.hit.object.kind != SL_NOTHING) {
        const double depth = (double)sl_view_depth(&view, p.best.nearness);
        p.hit.point = point_on(face_of(scene, camera, &p.hit), ray, pixel_size_at(camera, depth) / 128);
        p.hit.distance = sl_length(sl_sub(p.hit.point, ray.origin));
    }
    return p.hit;
}

sl_hit sl_pick(const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_pick_along(scene, camera, x, y, sl_camera_ray(camera, x, y));
}
