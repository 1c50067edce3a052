#include "play/problems.h"

#include "play/player.h"

#include <string.h>

typedef struct findings {
    problem *list;
    int count, most;
} findings;

static void note(findings *found, problem p)
{
    if (found->count < found->most)
        found->list[found->count] = p;
    found->count++;
}

static void check_start(findings *found, const plan *p, sl_scene *scene)
{
    plan_tag_tiles(p, scene);
    if (!p->has_start)
        note(found, (problem){.message = "there is no start, so the level cannot be played", .actor = -1});
    else if (sl_scene_overlaps(scene, player_box_at(p->start, false), TAG_SOLID))
        note(found, (problem){"the start is inside a wall", true, p->start, p->start_line, -1});
}

static bool is_opened(const plan *p, const char *name)
{
    for (int index = 0; *name && index < p->actors.count; index++)
        if (strcmp(p->actors.items[index].values[ACTOR_OPENS].text, name) == 0)
            return true;
    return false;
}

static void check_links(findings *found, const plan *p, int index)
{
    const actor_spec *spec = &p->actors.items[index];
    const char *opens = spec->values[ACTOR_OPENS].text;
    problem here = {"", true, spec->values[ACTOR_AT].point, spec->line, index};
    if (*opens && plan_find_actor(p, opens) < 0) {
        snprintf(here.message, sizeof here.message, "the %s opens '%s', but no actor has that name", spec->kind->name,
                 opens);
        note(found, here);
    }
    if (spec->kind == kind_named("door") && !is_opened(p, spec->values[ACTOR_NAME].text)) {
        snprintf(here.message, sizeof here.message, "nothing opens this door");
        note(found, here);
    }
}

int plan_problems(const plan *p, sl_scene *scene, problem *into, int most)
{
    findings found = {into, 0, most};
    check_start(&found, p, scene);
    bool has_exit = false;
    for (int index = 0; index < p->actors.count; index++)
        has_exit |= p->actors.items[index].kind->ends_level;
    if (!has_exit)
        note(&found, (problem){.message = "there is no exit, so the level cannot be won", .actor = -1});
    for (int index = 0; index < p->actors.count; index++)
        check_links(&found, p, index);
    return found.count;
}
