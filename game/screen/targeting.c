#include "screen/targeting.h"

#include "play/actor.h"
#include "play/body.h"
#include "play/box.h"
#include "play/pose.h"
#include "play/rubble.h"

enum { ROUND_TICKS = 2 * TICKS_PER_SECOND }; // without a press, after which a new round starts
enum { FOLLOWING_STEPS = 48 };               // across a target, at most, when it is looked for in every frame

static const double BEHIND_COUNTS_AS = 2; // times as far from the player

static bool is_same_object(sl_object a, sl_object b)
{
    if (a.kind != b.kind)
        return false;
    if (a.kind == SL_BLOCK)
        return a.cell.x == b.cell.x && a.cell.y == b.cell.y && a.cell.z == b.cell.z;
    return a.index == b.index;
}

// Finding a pixel of something ----------------------------------------------------------------------------------------

// The game's sprites all lie in the XY plane.
static sl_box bounds_of(const sl_scene *scene, sl_object object)
{
    if (object.kind != SL_SPRITE)
        return rubble_solid_at(scene, object).box;
    const sl_sprite sprite = sl_scene_sprite(scene, object.index);
    const sl_vec3 half = sl_vec(sprite.width / 2, sprite.height / 2, 0);
    return (sl_box){.min = sl_sub(sprite.centre, half), .max = sl_add(sprite.centre, half)};
}

static sl_rect whole_frame(const sl_camera *camera)
{
    return rect_of(0, 0, camera->width, camera->height);
}

// The pixels around it, as far as they are in the frame.
static sl_rect area_of(targeting_view view, sl_object object)
{
    const sl_camera *camera = &view.stage->camera;
    const sl_box box = bounds_of(view.world->scene, object);
    sl_rect area = {0};
    for (int corner = 0; corner < 8; corner++) {
        const sl_vec3 point = {
            .x = corner & 1 ? box.max.x : box.min.x,
            .y = corner & 2 ? box.max.y : box.min.y,
            .z = corner & 4 ? box.max.z : box.min.z,
        };
        sl_vec3 seen;
        if (!sl_camera_project(camera, point, &seen))
            return whole_frame(camera); // it reaches behind the eye
        const int x = (int)floor(sl_clamp(seen.x, -1, camera->width));
        const int y = (int)floor(sl_clamp(seen.y, -1, camera->height));
        area = corner == 0 ? rect_of(x, y, 1, 1) : rect_union(area, rect_of(x, y, 1, 1));
    }
    return rect_intersection(area, whole_frame(camera));
}

static void put_pointer(stage *display, int x, int y)
{
    display->has_pointer = true;
    display->pointer_x = x;
    display->pointer_y = y;
}

// These three leave the pointer alone, and return false, if the object does not show there.
static bool point_at_pixel(targeting_view view, sl_object object, int x, int y)
{
    const sl_hit hit = sl_pick_within(view.allowance, view.world->scene, &view.stage->camera, x, y);
    if (!is_same_object(hit.object, object) || hud_hides(view.hud, view.stage, x, y))
        return false;
    put_pointer(view.stage, x, y);
    return true;
}

static bool point_at_middle(targeting_view view, sl_object object, sl_rect area)
{
    return point_at_pixel(view, object, area.x + area.width / 2, area.y + area.height / 2);
}

// It tries ever finer grids, so that a broad patch is found sooner than a sliver.
static bool point_within(targeting_view view, sl_object object, sl_rect area, int finest_step)
{
    for (int step = sl_max(area.width, area.height); step >= finest_step; step /= 2)
        for (int y = step / 2; y < area.height && !view.allowance->has_run_out; y += step)
            for (int x = step / 2; x < area.width; x += step)
                if (point_at_pixel(view, object, area.x + x, area.y + y))
                    return true;
    return false;
}

// Taking turns --------------------------------------------------------------------------------------------------------

typedef enum urgency { URGENCY_WORKS, URGENCY_BREAKABLE, URGENCY_ENEMY, URGENCY_PICKUP } urgency;

static urgency urgency_of(const world *game, sl_object object)
{
    const actor *thing = world_actor_of(game, object);
    if (!thing)
        return URGENCY_BREAKABLE;
    if (actor_is_living_enemy(thing) && !thing->kind->is_boss)
        return URGENCY_ENEMY;
    return thing->kind->touch ? URGENCY_PICKUP : URGENCY_WORKS;
}

// Depth does not count, since it makes no odds to a click.
static double distance_from_player(const world *game, sl_object object)
{
    const body *wick = &game->player.body;
    const sl_vec3 way = sl_sub(box_centre(bounds_of(game->scene, object)), sl_body_centre(wick));
    const double across = way.x * body_facing(wick) < 0 ? way.x * BEHIND_COUNTS_AS : way.x;
    return sl_length(sl_vec(across, way.y, 0));
}

static bool comes_before(const world *game, sl_object a, sl_object b)
{
    if (urgency_of(game, a) != urgency_of(game, b))
        return urgency_of(game, a) < urgency_of(game, b);
    return distance_from_player(game, a) < distance_from_player(game, b);
}

static bool can_be_clicked(const world *game, sl_object object)
{
    const actor *thing = world_actor_of(game, object);
    return thing ? thing != game->player.zip && actor_verb(thing) : rubble_is_breakable(game, object);
}

static bool was_offered(const targeting *chooser, sl_object object)
{
    for (int index = 0; index < chooser->offer_count; index++)
        if (is_same_object(chooser->offered[index], object))
            return true;
    return false;
}

// NULL if all have had their turn.
static const sl_object *next_in_turn(const targeting *chooser, const world *game, const sl_object *seen, int count)
{
    const sl_object *first = NULL;
    for (int index = 0; index < count; index++) {
        const sl_object *each = &seen[index];
        if (can_be_clicked(game, *each) && !was_offered(chooser, *each) &&
            (!first || comes_before(game, *each, *first)))
            first = each;
    }
    return first;
}

// One that shows only under the HUD loses its turn.
static bool offer_one(targeting *chooser, targeting_view view, const sl_object *seen, int count)
{
    while (chooser->offer_count < MOST_OFFERS) {
        const sl_object *next = next_in_turn(chooser, view.world, seen, count);
        if (!next)
            return false;
        chooser->offered[chooser->offer_count++] = *next;
        const sl_rect area = area_of(view, *next);
        if (point_at_middle(view, *next, area) || point_within(view, *next, area, 1)) {
            chooser->target = *next;
            return true;
        }
    }
    return false;
}

// The present target counts as having had its turn, so that a press always moves on if it can.
static void start_round(targeting *chooser)
{
    chooser->offered[0] = chooser->target;
    chooser->offer_count = 1;
}

bool targeting_next(targeting *chooser, targeting_view view)
{
    const stage *display = view.stage;
    const world *game = view.world;
    if (game->tick - chooser->last_tick > ROUND_TICKS)
        start_round(chooser);
    chooser->last_tick = game->tick;

    sl_object *seen = NULL;
    const sl_rect frame = whole_frame(&display->camera);
    const int count = sl_pick_rect_within(view.allowance, display->renderer, game->scene, &display->camera, frame,
                                          SL_REACH_VISIBLE, &seen);
    bool has_moved_on = offer_one(chooser, view, seen, count);
    if (!has_moved_on) {
        start_round(chooser);
        has_moved_on = offer_one(chooser, view, seen, count);
    }
    free(seen);
    return has_moved_on;
}

void targeting_note_click(targeting *chooser)
{
    start_round(chooser);
}

// Following -----------------------------------------------------------------------------------------------------------

// An actor that cannot be clicked just now, such as an eye that is shut, is worth waiting for.
static bool is_used_up(const world *game, sl_object object)
{
    const actor *thing = world_actor_of(game, object);
    return thing ? thing->done || thing->gone : !rubble_solid_at(game->scene, object).tile;
}

void targeting_follow(targeting *chooser, targeting_view view)
{
    if (!targeting_is_on(chooser))
        return;
    stage *display = view.stage;
    const sl_object target = chooser->target;
    const sl_rect area = area_of(view, target);
    if (is_used_up(view.world, target) || area.width <= 0 || area.height <= 0) {
        chooser->target = (sl_object){0};
        display->has_pointer = false;
        return;
    }
    if (point_at_middle(view, target, area) || point_at_pixel(view, target, display->pointer_x, display->pointer_y))
        return;
    if (!point_within(view, target, area, 1 + sl_max(area.width, area.height) / FOLLOWING_STEPS))
        put_pointer(display, area.x + area.width / 2, area.y + area.height / 2);
}
