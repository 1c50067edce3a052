#include "play/orders.h"

#include "play/actor.h"
#include "play/follow.h"

#include <stdlib.h>

enum { LEAST_REACH = 3, MOST_REACH = 16 };

static aim aim_exactly(const world *w, const sl_camera *camera, int x, int y)
{
    aim found = {.hit = sl_pick(w->scene, camera, x, y)};
    const sl_object object = found.hit.object;
    found.actor = world_actor_of(w, object);
    if (found.actor)
        found.verb = actor_verb(found.actor);
    else if ((object.kind == SL_BLOCK || object.kind == SL_BOX) && sl_scene_tags(w->scene, object.tile) & TAG_BREAKABLE)
        found.verb = "Break";
    return found;
}

// A shot or a spark can hide more of a target than a few pixels, and through no fault of the player's.
static int reach_from(const world *w, const sl_camera *camera, sl_object under)
{
    const double shorter = fmin(camera->width, camera->height);
    const int reach = (int)sl_clamp(shorter * TUNING.forgiveness, LEAST_REACH, MOST_REACH);
    for (effect e = 0; e < EFFECT_COUNT; e++)
        if (under.kind == SL_SPRITE && under.tile >= w->effects[e] && under.tile < w->effects[e] + 4)
            return 2 * reach;
    return reach;
}

// Searches squares of growing size, until none of a square's pixels could be nearer than the best.
aim world_aim(const world *w, const sl_camera *camera, int x, int y, bool forgiving)
{
    aim best = aim_exactly(w, camera, x, y);
    const int reach = forgiving && !best.verb ? reach_from(w, camera, best.hit.object) : 0;
    int nearest = reach * reach + 1;
    for (int ring = 1; ring * ring < nearest; ring++)
        for (int down = -ring; down <= ring; down++)
            for (int across = -ring; across <= ring; across += abs(down) == ring ? 1 : 2 * ring) {
                const int distance = across * across + down * down;
                const aim other = distance < nearest ? aim_exactly(w, camera, x + across, y + down) : (aim){0};
                if (other.verb) {
                    best = other;
                    nearest = distance;
                }
            }
    return best;
}

aim world_gesture(world *w, const gesture *g)
{
    const sl_camera_desc desc = follow_camera(w, g->between, g->width, g->height);
    order given = {.kind = g->kind};
    aim found = {0};
    sl_camera camera;
    if (g->kind != ORDER_RELEASE && !sl_camera_make(&camera, &desc, NULL))
        return found;
    if (g->kind == ORDER_CLICK) {
        world_pose(w, g->between);
        found = world_aim(w, &camera, g->x, g->y, g->forgiving);
        given.hit = found.hit;
    } else if (g->kind == ORDER_DRAG) {
        given.ray = sl_camera_ray(&camera, g->x, g->y);
    }
    w->order_count -= w->order_count == MAX_ORDERS; // the newest matters most: it may be a release
    if (g->kind != ORDER_CLICK || found.verb)
        w->orders[w->order_count++] = given;
    return found;
}

static void set_piece(sl_scene *scene, const rubble *piece, sl_tile tile)
{
    if (piece->object.kind == SL_BLOCK)
        sl_scene_fill(scene, piece->object.cell, piece->object.cell, tile, NULL);
    else
        sl_scene_set_box(scene, piece->object.index, (sl_solid){tile, piece->box}, NULL);
}

static void break_piece(world *w, sl_object object)
{
    const sl_vec3 corner = sl_vec(object.cell.x, object.cell.y, object.cell.z);
    const sl_solid now = object.kind == SL_BOX ? sl_scene_box(w->scene, object.index)
                                               : (sl_solid){sl_scene_block(w->scene, object.cell),
                                                            {corner, sl_add(corner, sl_vec(1, 1, 1))}};
    rubble *broken = now.tile ? realloc(w->broken, (size_t)(w->broken_count + 1) * sizeof *broken) : NULL;
    if (!broken)
        return;
    w->broken = broken;
    broken[w->broken_count] = (rubble){object, now.box};
    set_piece(w->scene, &broken[w->broken_count++], 0);
    particles_shatter(w, object.tile, sl_scale(sl_add(now.box.min, now.box.max), 0.5));
    world_sound(w, SOUND_EXPLODE);
}

void orders_mend(world *w, int first)
{
    for (int index = first; index < w->broken_count; index++)
        set_piece(w->scene, &w->broken[index], w->broken[index].object.tile);
}

static void obey_click(world *w, const sl_hit *hit)
{
    actor *a = world_actor_of(w, hit->object);
    if (!a) {
        break_piece(w, hit->object);
        return;
    }
    if (a->health > 0) {
        w->player.lock = a;
        world_sound(w, SOUND_LOCK);
    }
    w->dragged = NULL;
    w->grip = sl_sub(hit->point, a->body.at);
    if (a->kind->click && actor_verb(a))
        a->kind->click(w, a);
}

// The point that was taken hold of stays under the pointer, as nearly as the rail allows.
static void obey_drag(world *w, sl_ray ray)
{
    if (!w->dragged || ray.direction.z >= 0)
        return;
    const double distance = (w->dragged->body.at.z + w->grip.z - ray.origin.z) / ray.direction.z;
    w->pull = sl_sub(sl_add(ray.origin, sl_scale(ray.direction, distance)), w->grip);
}

void orders_obey(world *w)
{
    for (const order *o = w->orders; o < w->orders + w->order_count; o++)
        if (o->kind == ORDER_RELEASE)
            w->dragged = NULL;
        else if (o->kind == ORDER_DRAG)
            obey_drag(w, o->ray);
        else if (player_is_active(&w->player))
            obey_click(w, &o->hit);
    w->order_count = 0;
    const actor *lock = w->player.lock;
    if (lock && (lock->health <= 0 || fabs(actor_to_player(w, lock).x) > TUNING.lock_range))
        w->player.lock = NULL;
}
