#include "cli/still.h"

#include "play/follow.h"

static bool still_load(level_file *into, const char *path, const options *o, sl_error *error)
{
    if (!import_load(into, path, &o->import, error))
        return false;
    sl_atmosphere air = sl_scene_atmosphere(into->scene);
    air.shading = o->has_shading ? o->shading : air.shading;
    sl_scene_set_atmosphere(into->scene, air);
    return true;
}

bool still_load_playable(level_file *into, const char *path, const options *o, sl_error *error)
{
    return still_load(into, path, o, error) &&
           (into->plan.has_start || sl_fail(error, "%s: the level needs a 'start at=X,Y' to be played", path));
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

static sl_camera_desc choose_camera(const world *w, const options *o)
{
    sl_camera_desc desc = o->camera;
    const sl_camera_desc chosen = w->plan->has_start ? follow_camera(w, 0, desc.width, desc.height)
                                                     : overview(w->scene, desc.fov > 0 ? desc.fov : 60);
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
    *s = (still){0};
    if (!still_load(&s->level, o->arguments[0], o, error))
        return STATUS_BAD_INPUT;
    s->scene = s->level.scene;
    s->world = world_create(s->level.scene, &s->level.plan, NULL, error);
    if (!s->world)
        return STATUS_BAD_INPUT;
    s->desc = choose_camera(s->world, o);
    return sl_camera_make(&s->camera, &s->desc, error) ? STATUS_OK : STATUS_BAD_USAGE;
}

void still_close(still *s)
{
    world_destroy(s->world);
    level_free(&s->level);
}
