#include "play/plan.h"

#include <stdlib.h>
#include <string.h>

void plan_free(plan *p)
{
    free(p->modes);
    SL_ARRAY_FREE(p->actors);
    *p = (plan){0};
}

physics plan_physics(const plan *p, sl_tile tile)
{
    return tile < p->mode_count ? p->modes[tile] : PHYSICS_SOLID;
}

bool plan_set_physics(plan *p, sl_tile tile, physics mode, sl_error *error)
{
    if (tile >= p->mode_count) {
        const int count = 2 * tile + 1;
        physics *modes = realloc(p->modes, (size_t)count * sizeof *modes);
        if (!modes)
            return sl_fail(error, "out of memory");
        for (p->modes = modes; p->mode_count < count; p->mode_count++)
            modes[p->mode_count] = PHYSICS_SOLID;
    }
    p->modes[tile] = mode;
    return true;
}

void plan_tag_tiles(const plan *p, sl_scene *scene)
{
    static const sl_tags tags[] = {[PHYSICS_SOLID] = TAG_SOLID,
                                   [PHYSICS_ONE_WAY] = TAG_ONE_WAY,
                                   [PHYSICS_LADDER] = TAG_LADDER,
                                   [PHYSICS_HAZARD] = TAG_HAZARD,
                                   [PHYSICS_BREAKABLE] = TAG_SOLID | TAG_BREAKABLE};
    for (sl_tile tile = sl_scene_count(scene).tiles; tile > 0; tile--)
        sl_scene_set_tags(scene, tile, art_is_own_tile(scene, tile) ? 0 : tags[plan_physics(p, tile)]);
}

actor_spec actor_spec_make(const actor_kind *kind, sl_vec3 at)
{
    actor_spec spec = {.kind = kind};
    for (int index = 0; kind_property(kind, index); index++)
        property_parse(kind_property(kind, index), NULL, kind_default(kind, index), &spec.values[index], NULL);
    spec.values[ACTOR_AT].point = at;
    return spec;
}

bool plan_add_actor(plan *p, const actor_spec *spec, sl_error *error)
{
    if (p->actors.count == MAX_ACTORS)
        return sl_fail(error, "a level has at most %d actors", MAX_ACTORS);
    return SL_PUSH(p->actors, *spec, error);
}

int plan_find_actor(const plan *p, const char *name)
{
    for (int index = 0; *name && index < p->actors.count; index++)
        if (strcmp(p->actors.items[index].values[ACTOR_NAME].text, name) == 0)
            return index;
    return -1;
}
