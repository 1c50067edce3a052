#include "play/problems.h"

#include "play/depth.h"
#include "play/player.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct findings {
    problem *list;
    int capacity;
    int count; // also of those that did not fit
} findings;

static const problem WHOLE_LEVEL = {.actor = NO_ACTOR};

// `where` is the problem but for its message.
__attribute__((format(printf, 3, 4))) static void note(findings *found, problem where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(where.message, sizeof where.message, format, arguments);
    va_end(arguments);
    if (found->count < found->capacity)
        found->list[found->count] = where;
    found->count++;
}

// A mover may be what the player lands on, so a level that has one gets the benefit of the doubt.
static bool has_footing(const plan *rules, const sl_scene *scene, sl_box standing)
{
    for (int index = 0; index < rules->actors.count; index++)
        if (kind_is_mover(rules->actors.items[index].kind))
            return true;
    const double longest_fall = SL_CELL_MIN - standing.min.y - 1;
    const sl_tags floors = TAG_SOLID | TAG_ONE_WAY | TAG_LADDER;
    return sl_scene_sweep(scene, standing, SL_AXIS_Y, longest_fall, floors) != longest_fall;
}

static void check_start(findings *found, const plan *rules, const sl_scene *scene)
{
    const problem start = {.has_place = true, .place = rules->start, .line = rules->start_line, .actor = NO_ACTOR};
    const feel settings = plan_feel(rules);
    const sl_box standing = player_standing_box(&settings, rules->start);
    if (!rules->has_start)
        note(found, WHOLE_LEVEL, "there is no start, so the level cannot be played");
    else if (sl_scene_overlaps(scene, standing, TAG_SOLID))
        note(found, start, "the start is inside a wall");
    else if (!has_footing(rules, scene, standing))
        note(found, start, "there is no ground under the start; for a Tiled map, name it with --solid=LAYER");
}

static void check_exit(findings *found, const plan *rules)
{
    for (int index = 0; index < rules->actors.count; index++)
        if (rules->actors.items[index].kind->ends_level)
            return;
    note(found, WHOLE_LEVEL, "there is no exit, so the level cannot be won");
}

static bool has_opener(const plan *rules, const char *name)
{
    if (*name == '\0')
        return false;
    for (int index = 0; index < rules->actors.count; index++)
        if (strcmp(rules->actors.items[index].values[ACTOR_OPENS].text, name) == 0)
            return true;
    return false;
}

static problem place_of_actor(const plan *rules, int index)
{
    const actor_spec *spec = &rules->actors.items[index];
    return (problem){.has_place = true, .place = spec->values[ACTOR_AT].point, .line = spec->line, .actor = index};
}

static void check_depth(findings *found, sl_allowance *allowance, const plan *rules, const sl_scene *scene, int index)
{
    const actor_spec *spec = &rules->actors.items[index];
    const problem here = place_of_actor(rules, index);
    const depth_reach reach = depth_reach_of(allowance, rules, scene, spec);
    if (reach != REACH_NEVER_TOUCHED && reach != REACH_NEVER_SEEN)
        return;
    note(found, here, "this %s cannot be reached: it is at depth %g, and the player at %g%s", spec->kind->name,
         here.place.z, PLAYER_Z, reach == REACH_NEVER_SEEN ? "; nor is it in sight to be clicked" : "");
}

static void check_links(findings *found, const plan *rules, int index)
{
    const actor_spec *spec = &rules->actors.items[index];
    const char *name = spec->values[ACTOR_NAME].text;
    const char *opens = spec->values[ACTOR_OPENS].text;
    const problem here = place_of_actor(rules, index);
    if (*opens && plan_find_actor(rules, opens) == NO_ACTOR)
        note(found, here, "the %s opens '%s', but no actor has that name", spec->kind->name, opens);
    if (spec->kind->needs_opener && !has_opener(rules, name))
        note(found, here, "nothing opens this %s", spec->kind->name);
}

int plan_problems(const plan *rules, sl_scene *scene, problem *into, int most)
{
    findings found = {.list = into, .capacity = most};
    plan_tag_tiles(rules, scene);
    check_start(&found, rules, scene);
    check_exit(&found, rules);
    sl_allowance allowance = depth_allowance();
    for (int index = 0; index < rules->actors.count; index++) {
        check_links(&found, rules, index);
        check_depth(&found, &allowance, rules, scene, index);
    }
    return found.count;
}
