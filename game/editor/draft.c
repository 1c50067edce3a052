#include "editor/draft.h"

#include <stdarg.h>

enum { MOST_THINGS = 1 << 20 }; // that a level may have

draft *draft_open(const char *file, sl_error *error)
{
    level_file loaded = {0};
    draft *d = calloc(1, sizeof *d);
    const bool opened = (d || sl_fail(error, "out of memory")) && d && level_load(&loaded, file, error) &&
                        document_read(&d->doc, file, loaded.scene, error) &&
                        mirror_adopt(&d->view, &d->doc, &loaded, error);
    level_free(&loaded);
    if (!opened) {
        draft_close(d);
        return NULL;
    }
    for (cell_walk walk = {0}; cells_next(&d->doc.blocks, &walk);)
        d->layer_blocks[walk.cell.z - SL_CELL_MIN]++;
    return d;
}

// The lines that a step added go with it, if it is not in force.
static void forget(draft *d, step *old, bool in_force)
{
    for (int at = old->count - 1; at >= 0; at--) {
        if (old->items[at].id)
            document_free_text(&d->doc, old->items[at].text);
        if (old->items[at].adds_line && !in_force)
            document_drop_last(&d->doc, old->items[at].id);
    }
    free(old->items);
    *old = (step){0};
}

void draft_close(draft *d)
{
    if (!d)
        return;
    forget(d, &d->open, true);
    for (int at = 0; at < d->steps.count; at++)
        forget(d, &d->steps.items[at], true);
    free(d->steps.items);
    mirror_free(&d->view);
    document_free(&d->doc);
    free(d);
}

bool draft_is_changed(const draft *d)
{
    return d->done != d->saved || d->open.count > 0;
}

void draft_refuse(draft *d, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!d->spoilt)
        vsnprintf(d->error.message, sizeof d->error.message, format, arguments);
    va_end(arguments);
    d->spoilt = true;
}

static bool swap_block(draft *d, change *c, sl_error *error)
{
    const sl_cell cell = {.on = {c->cell[0], c->cell[1], c->cell[2]}};
    const block old = cells_get(&d->doc.blocks, cell);
    cells_set(&d->doc.blocks, cell, c->value);
    const bool stored = !d->doc.blocks.failed;
    d->doc.blocks.failed = false;
    d->layer_blocks[cell.z - SL_CELL_MIN] += stored ? (c->value != 0) - (old != 0) : 0;
    c->value = old;
    return stored ? mirror_block(&d->view, &d->doc, cell, error) : sl_fail(error, "out of memory");
}

// An added line keeps its text while it is gone: a mesh needs that to hold its place in the scene.
static bool swap_line(draft *d, change *c, sl_error *error)
{
    line *changed = &d->doc.lines.items[c->id];
    const line old = *changed;
    changed->gone = c->gone;
    c->gone = old.gone;
    if (c->text) {
        changed->text = c->text;
        c->text = old.text;
    }
    return mirror_line(&d->view, &d->doc, c->id, error);
}

static bool swap(draft *d, change *c, sl_error *error)
{
    d->revision++;
    return c->id ? swap_line(d, c, error) : swap_block(d, c, error);
}

static void make(draft *d, change c)
{
    if (!d->spoilt && !LIST_ADD(d->open, c))
        draft_refuse(d, "out of memory");
    if (!d->spoilt)
        d->spoilt = !swap(d, &d->open.items[d->open.count - 1], &d->error);
    else if (c.id)
        free(c.text);
}

static void check_layer(draft *d, int z)
{
    const unsigned state = mirror_layer(&d->view, z);
    if (state)
        draft_refuse(d, "layer %d is %s", z, state & LAYER_HIDDEN ? "hidden" : "locked");
}

void draft_set_block(draft *d, sl_cell cell, block value)
{
    if (!cell_is_in_world(cell)) {
        draft_refuse(d, "the world ends at %d and %d", SL_CELL_MIN, SL_CELL_MAX);
    } else if (cells_get(&d->doc.blocks, cell) != value) {
        check_layer(d, cell.z);
        make(d, (change){.cell = {(int16_t)cell.x, (int16_t)cell.y, (int16_t)cell.z}, .value = value});
    }
}

static void check_text(draft *d, char *text)
{
    const line next = {text, .kind = text ? line_kind_of(text) : LINE_REMARK};
    if (!text)
        draft_refuse(d, "out of memory");
    else if (strpbrk(text, "\r\n"))
        draft_refuse(d, "a name or a value must be one line");
    else if (is_thing(next.kind))
        check_layer(d, thing_layer(&next));
}

line_id draft_add_line(draft *d, char *text)
{
    const int_list *lines = d->doc.of_kind;
    if (lines[LINE_BOX].count + lines[LINE_SPRITE].count + lines[LINE_MESH].count >= MOST_THINGS)
        draft_refuse(d, "a level has at most %d boxes, sprites and meshes", MOST_THINGS);
    check_text(d, text);
    const line_id id = !d->spoilt && LIST_ROOM(d->open) ? document_append(&d->doc, line_kind_of(text)) : 0;
    if (!id) {
        draft_refuse(d, "out of memory");
        free(text);
        return 0;
    }
    d->doc.lines.items[id].text = text;
    make(d, (change){.id = id, .adds_line = true, .text = NULL});
    return id;
}

void draft_set_line(draft *d, line_id id, char *text)
{
    check_text(d, text);
    if (d->spoilt || document_line(&d->doc, id)->gone || strcmp(text, draft_text(d, id)) == 0)
        free(text);
    else
        make(d, (change){.id = id, .text = text});
}

void draft_set_value(draft *d, line_id id, const char *key, const char *value)
{
    char *text = strdup(draft_text(d, id));
    statement_put(&text, key, value);
    draft_set_line(d, id, text);
}

void draft_remove_line(draft *d, line_id id)
{
    if (!document_line(&d->doc, id)->gone)
        make(d, (change){.id = id, .gone = true, .text = NULL});
}

bool draft_settle(draft *d)
{
    d->spoilt = d->spoilt || !mirror_settle(&d->view, &d->doc, &d->error);
    return !d->spoilt;
}

// The document always follows. A scene that will not is made anew from it.
static void replay_step(draft *d, step *s, bool forward)
{
    sl_error ignored = {""};
    for (int at = 0; at < s->count; at++)
        if (!swap(d, &s->items[forward ? at : s->count - 1 - at], &ignored))
            d->view.scene_stale = true;
}

static void catch_up(draft *d)
{
    sl_error ignored = {""};
    if (!mirror_settle(&d->view, &d->doc, &ignored))
        d->view.scene_stale = true;
}

void draft_revert(draft *d)
{
    replay_step(d, &d->open, false);
    forget(d, &d->open, false);
    catch_up(d);
    d->spoilt = false;
}

bool draft_commit(draft *d)
{
    if (!LIST_ROOM(d->steps))
        draft_refuse(d, "out of memory");
    if (!draft_settle(d)) {
        draft_revert(d);
        return false;
    }
    if (d->open.count == 0)
        return true;
    while (d->steps.count > d->done)
        forget(d, &d->steps.items[--d->steps.count], false);
    d->saved = d->saved > d->done ? -1 : d->saved;
    d->steps.items[d->steps.count++] = d->open;
    d->done++;
    d->open = (step){0};
    return true;
}

bool draft_undo(draft *d)
{
    if (d->done == 0)
        return false;
    replay_step(d, &d->steps.items[--d->done], false);
    catch_up(d);
    return true;
}

bool draft_redo(draft *d)
{
    if (d->done == d->steps.count)
        return false;
    replay_step(d, &d->steps.items[d->done++], true);
    catch_up(d);
    return true;
}

bool draft_reload(draft *d)
{
    const bool was_stale = d->view.scene_stale;
    d->view.scene_stale = true;
    const bool reloaded = mirror_settle(&d->view, &d->doc, &d->error);
    d->view.scene_stale &= was_stale;
    return reloaded;
}

line_id draft_tile_named(const draft *d, const char *name)
{
    return mirror_tile_line(&d->view, sl_scene_find_tile(d->view.scene, name));
}

const char *draft_text(const draft *d, line_id id)
{
    return document_line(&d->doc, id)->text;
}

const char *draft_tile_name(const draft *d, line_id tile, value_text *buffer)
{
    return statement_get(draft_text(d, tile), "1", buffer);
}
