// A plan as text, both ways.
#include "play/plan.h"

#include <sightline/level.h>

#include <string.h>

static const property TITLE = {.key = "title", .type = PROPERTY_TEXT};
static const property START = {.key = "at", .type = PROPERTY_OFFSET, .least = SL_CELL_MIN, .most = SL_CELL_MAX + 1};

static void read_value(sl_reader *reader, const char *name, const property *p, const sl_scene *scene,
                       property_value *value)
{
    sl_error cause;
    if (!property_parse(p, scene, sl_reader_text(reader, name), value, &cause))
        sl_reader_fail(reader, "%s", cause.message);
}

static void fail_unknown_kind(sl_reader *reader, const char *name)
{
    char known[512] = "";
    for (int index = 0; kind_at(index); index++) {
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", kind_at(index)->name);
    }
    sl_reader_fail(reader, "no kind of actor is named '%.80s'; there are %s", name, known);
}

static void read_actor(plan *p, const sl_scene *scene, sl_reader *reader)
{
    const char *name = sl_reader_text(reader, "a kind");
    const actor_kind *kind = kind_named(name);
    if (!kind) {
        fail_unknown_kind(reader, name);
        return;
    }
    actor_spec spec = actor_spec_make(kind, sl_vec(0, 0, 0));
    spec.line = sl_reader_line(reader);
    for (int index = 0; kind_property(kind, index); index++) {
        char key[64];
        snprintf(key, sizeof key, "%s=", kind_property(kind, index)->key);
        if (index == ACTOR_AT || sl_reader_has(reader, key))
            read_value(reader, key, kind_property(kind, index), scene, &spec.values[index]);
    }
    sl_error cause;
    if (!plan_add_actor(p, &spec, &cause))
        sl_reader_fail(reader, "%s", cause.message);
}

static void read_physics(plan *p, const sl_scene *scene, sl_reader *reader)
{
    const sl_tile tile = sl_level_tile(scene, reader, "a tile");
    sl_error cause;
    if (!plan_set_physics(p, tile, (physics)sl_reader_choice(reader, "a mode", PHYSICS_CHOICES), &cause))
        sl_reader_fail(reader, "%s", cause.message);
}

bool plan_read_statement(plan *p, const sl_scene *scene, sl_reader *reader)
{
    property_value value = {{0}};
    if (sl_reader_is(reader, "actor")) {
        read_actor(p, scene, reader);
    } else if (sl_reader_is(reader, "physics")) {
        read_physics(p, scene, reader);
    } else if (sl_reader_is(reader, "music")) {
        p->music = (tune)sl_reader_choice(reader, "a tune", TUNE_CHOICES);
    } else if (sl_reader_is(reader, "title")) {
        read_value(reader, "a title", &TITLE, scene, &value);
        memcpy(p->title, value.text, sizeof p->title);
    } else if (sl_reader_is(reader, "start")) {
        read_value(reader, "at=", &START, scene, &value);
        p->start = value.point;
        p->start_line = sl_reader_line(reader);
        p->has_start = true;
    } else {
        return false;
    }
    return true;
}

// `reader` is NULL if the level could not be opened.
static bool read_level(level_file *into, sl_reader *reader, sl_error *error)
{
    if (!reader)
        return false;
    while (sl_level_next(into->scene, reader))
        plan_read_statement(&into->plan, into->scene, reader);
    return sl_reader_close(reader, error);
}

bool level_load(level_file *into, const char *path, sl_error *error)
{
    *into = (level_file){.scene = sl_scene_create(error)};
    return into->scene && read_level(into, sl_level_open(into->scene, path, error), error);
}

bool level_load_text(level_file *into, const char *path, const char *text, size_t size, sl_error *error)
{
    *into = (level_file){.scene = sl_scene_create(error)};
    return into->scene && read_level(into, sl_level_open_text(into->scene, path, text, size, error), error);
}

void level_free(level_file *loaded)
{
    plan_free(&loaded->plan);
    sl_scene_destroy(loaded->scene);
    loaded->scene = NULL;
}
