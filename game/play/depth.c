#include "play/depth.h"

#include "play/player.h"

// The places of the camera that are tried, around the one straight in front of the actor. Those far aside stand in for
// a peek, which looks from as steep an angle.
enum { FARTHEST_ASIDE = 30, FARTHEST_BELOW = 3, FARTHEST_ABOVE = 12, BETWEEN_PLACES = 3 };

// About half a second, which is enough for some hundreds of actors that are hidden from every place.
sl_allowance depth_allowance(void)
{
    return (sl_allowance){.most_work = (int64_t)1 << 31};
}

static bool meets_player_layer(sl_vec3 place)
{
    const sl_body there = {.at = place, .width = 1, .height = 1};
    sl_body hero = there;
    hero.at.z = PLAYER_Z;
    return sl_box_overlaps(sl_body_box(&there), sl_body_box(&hero));
}

// What can be broken hides nothing for good.
static bool is_seen_from(sl_allowance *allowance, const plan *rules, const sl_scene *scene, sl_vec3 eye, sl_vec3 point)
{
    const sl_camera_desc view = {.width = 1, .height = 1, .eye = eye, .target = point};
    sl_camera camera;
    if (!sl_camera_make(&camera, &view, NULL))
        return false;
    const sl_hit hit = sl_pick_within(allowance, scene, &camera, 0, 0);
    if (hit.object.kind == SL_NOTHING || hit.point.z <= point.z)
        return true;
    return plan_physics(rules, hit.object.tile) == PHYSICS_BREAKABLE;
}

static bool is_ever_seen(sl_allowance *allowance, const plan *rules, const sl_scene *scene, sl_vec3 point)
{
    const sl_atmosphere air = sl_scene_atmosphere(scene);
    const double eye_z = PLAYER_Z + TUNING.camera_distance;
    const bool is_lost_in_fog = air.fog_end > air.fog_start && eye_z - point.z >= air.fog_end;
    if (point.z >= eye_z || is_lost_in_fog)
        return false;
    for (int up = -FARTHEST_BELOW; up <= FARTHEST_ABOVE; up += BETWEEN_PLACES)
        for (int aside = -FARTHEST_ASIDE; aside <= FARTHEST_ASIDE; aside += BETWEEN_PLACES)
            if (is_seen_from(allowance, rules, scene, sl_vec(point.x + aside, point.y + up, eye_z), point))
                return true;
    return false;
}

depth_reach depth_reach_of(sl_allowance *allowance, const plan *rules, const sl_scene *scene, const actor_spec *spec)
{
    const sl_vec3 feet = spec->values[ACTOR_AT].point;
    if (!spec->kind->touch || kind_is_enemy(spec->kind) || meets_player_layer(feet))
        return REACH_AS_USUAL;
    if (!spec->kind->click)
        return REACH_NEVER_TOUCHED;
    const sl_vec3 centre = sl_add(feet, sl_vec(0, spec->values[ACTOR_SIZE].point.y / 2, 0));
    return is_ever_seen(allowance, rules, scene, centre) ? REACH_BY_CLICK_ONLY : REACH_NEVER_SEEN;
}
