#include "cli/still.h"

#include "play/follow.h"

world *still_load_world(const char *path, const options *o, sl_error *error)
{
    world *loaded = world_load(path, error);
    if (loaded && o->has_shading) {
        sl_atmosphere air = sl_scene_atmosphere(loaded->scene);
        air.shading = o->shading;
        sl_scene_set_atmosphere(loaded->scene, air);
    }
    return loaded;
}

// All of the level from the front and a little above, or as much as the far plane and the fog let be seen.
static sl_camera_desc overview(const sl_scene *scene, double fov)
{
    sl_box bounds = {0};
    sl_scene_bounds(scene, &bounds);
    const sl_atmosphere air = sl_scene_atmosphere(scene);
    const sl_vec3 centre = sl_scale(sl_add(bounds.min, bounds.max), 0.5);
    const double radius = fmax(sl_length(sl_sub(bounds.max, centre)), 1);
    const double clear = air.fog_end > air.fog_start ? (air.fog_start + air.fog_end) / 2 : HUGE_VAL;
    const double distance = sl_clamp(fmin(radius / sl_sin(fov / 2), clear), 2, 600);
    return (sl_camera_desc){
        .eye = sl_add(centre, sl_scale(sl_unit(sl_vec(0.2, 0.35, 1)), distance)), .target = centre, .fov = fov};
}

static sl_camera_desc choose_camera(const world *level, const options *o)
{
    sl_camera_desc desc = o->camera;
    const sl_camera_desc chosen = level->has_start ? follow_camera(level, 1, desc.width, desc.height)
                                                   : overview(level->scene, desc.fov > 0 ? desc.fov : 60);
    if (!o->has_target)
        desc.target = chosen.target;
    if (!o->has_eye)
        desc.eye = sl_add(desc.target, sl_sub(chosen.eye, chosen.target));
    if (!o->has_eye && desc.fov == 0)
        desc.fov = chosen.fov;
    return desc;
}

status still_open(still *s, const options *o, sl_error *error)
{
    *s = (still){.world = still_load_world(o->arguments[0], o, error)};
    if (!s->world)
        return STATUS_BAD_INPUT;
    s->scene = s->world->scene;
    s->desc = choose_camera(s->world, o);
    return sl_camera_make(&s->camera, &s->desc, error) ? STATUS_OK : STATUS_BAD_USAGE;
}

void still_close(still *s)
{
    world_destroy(s->world);
}
