#include "editor/clipping.h"

// Steps through the names in a tile's frames=. Gives where the next begins, or NULL after the last.
static const char *next_frame(const char *frames, path *name)
{
    const int length = (int)strcspn(frames, ",");
    *name = path_format("%.*s", length, frames);
    return length ? frames + length + (frames[length] == ',') : NULL;
}

static void need_tile(selection *tiles, const draft *d, line_id tile)
{
    if (!tile || selection_has(tiles, (item){.id = tile}))
        return;
    selection_set(tiles, (item){.id = tile}, true);
    value_text buffer;
    path name;
    for (const char *at = statement_get(draft_text(d, tile), "frames", &buffer); (at = next_frame(at, &name));)
        need_tile(tiles, d, draft_tile_named(d, name.text));
}

static bool write_clipping(const selection *s, const draft *d, FILE *to)
{
    selection lines = {.lines = cells_copy(&s->lines)};
    cells blocks = {0};
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);) {
        cells_set(&blocks, walk.cell, cells_get(&d->doc.blocks, walk.cell));
        need_tile(&lines, d, block_tile(cells_get(&d->doc.blocks, walk.cell)));
    }
    value_text name;
    cell_walk walk = {0};
    for (line_id id; (id = selection_next_line(s, &walk));) {
        const char *key = thing_tile_key(document_line(&d->doc, id)->kind);
        need_tile(&lines, d, key ? draft_tile_named(d, statement_get(draft_text(d, id), key, &name)) : 0);
    }
    for (int slot = 0, id; (id = document_next(&d->doc, LINE_PHYSICS, &slot));) {
        const item tile = {.id = draft_tile_named(d, statement_get(draft_text(d, id), "1", &name))};
        selection_set(&lines, (item){.id = id}, selection_has(&lines, tile));
    }
    bool whole = fputs("sightline-level 1\n", to) >= 0 && !lines.lines.failed;
    cells_sort(&lines.lines);
    walk = (cell_walk){0};
    for (line_id id; (id = selection_next_line(&lines, &walk));)
        whole = whole && document_write_line(&d->doc, id, "/", to);
    whole = whole && document_write_blocks(&d->doc, &blocks, "\n", to) && !ferror(to);
    cells_free(&blocks);
    selection_clear(&lines);
    return whole;
}

char *clipping_copy(const selection *s, const draft *d)
{
    char *text = NULL;
    size_t size;
    FILE *to = open_memstream(&text, &size);
    const bool whole = to && write_clipping(s, d, to);
    if (to && fclose(to) == 0 && whole)
        return text;
    free(text);
    return NULL;
}

path unused_name(const document *doc, line_kind kind, const char *key, const char *wanted)
{
    path name = path_format("%s", wanted);
    for (int number = 2; document_find(doc, kind, key, name.text); number++)
        name = path_format("%s-%d", wanted, number);
    return name;
}

typedef struct paste {
    const draft *from;
    draft *to;
    line_id *tiles; // what each line of `from` has become
} paste;

static char *text_for_here(const paste *p, line_id id)
{
    return strndup(draft_text(p->from, id), (size_t)statement_length(draft_text(p->from, id)));
}

static bool is_same_look(const draft *d, line_id tile, const char *text)
{
    static const char *const KEYS[] = {"rect", "top",    "bottom",  "color",  "mirrored",
                                       "turn", "mipmap", "opacity", "frames", "seconds"};
    value_text a, b;
    for (int at = 0; at < LENGTH(KEYS); at++)
        if (strcmp(statement_get(draft_text(d, tile), KEYS[at], &a), statement_get(text, KEYS[at], &b)) != 0)
            return false;
    return strcmp(path_resolve(d->doc.folder.text, statement_get(draft_text(d, tile), "image", &a)).text,
                  path_resolve(d->doc.folder.text, statement_get(text, "image", &b)).text) == 0;
}

static line_id bring_tile(paste *p, line_id tile);

static const char *name_here(paste *p, const char *name, value_text *buffer)
{
    return draft_tile_name(p->to, bring_tile(p, draft_tile_named(p->from, name)), buffer);
}

static void bring_frames(paste *p, char **text)
{
    value_text frames, buffer;
    path name, renamed = {""};
    for (const char *at = *text ? statement_get(*text, "frames", &frames) : ""; (at = next_frame(at, &name));)
        renamed = path_format("%s%s%s", renamed.text, *renamed.text ? "," : "", name_here(p, name.text, &buffer));
    statement_put(text, "frames", renamed.text);
}

static void bring_physics(const paste *p, const char *old_name, const char *name)
{
    const line_id rule = document_find(&p->from->doc, LINE_PHYSICS, "1", old_name);
    if (!rule)
        return;
    char *text = text_for_here(p, rule);
    statement_put(&text, "1", name);
    draft_add_line(p->to, text);
}

static line_id bring_tile(paste *p, line_id tile)
{
    if (!tile || p->tiles[tile] || p->to->spoilt)
        return p->tiles[tile];
    value_text buffer;
    const char *wanted = draft_tile_name(p->from, tile, &buffer);
    char *text = text_for_here(p, tile);
    bring_frames(p, &text);
    path name = path_format("%s", wanted);
    for (int number = 2; text && (p->tiles[tile] = document_find(&p->to->doc, LINE_TILE, "1", name.text)); number++) {
        if (is_same_look(p->to, p->tiles[tile], text)) {
            free(text);
            return p->tiles[tile];
        }
        name = path_format("%s-%d", wanted, number);
    }
    statement_put(&text, "1", name.text);
    p->tiles[tile] = draft_add_line(p->to, text);
    bring_physics(p, wanted, name.text);
    return p->tiles[tile];
}

static void bring_all(paste *p, selection *s, const sl_cell *corner)
{
    selection all = {0};
    sl_box bounds;
    motion m = {0};
    selection_add_all(&all, p->from);
    if (selection_bounds(&all, &p->from->doc, &bounds) && corner)
        m.shift = sl_vec(corner->x - floor(bounds.min.x + 0.5), corner->y - floor(bounds.min.y + 0.5), 0);
    for (cell_walk walk = {0}; cells_next(&p->from->doc.blocks, &walk);) {
        const sl_cell cell = {.on = {walk.cell.x + (int)m.shift.x, walk.cell.y + (int)m.shift.y, walk.cell.z}};
        const line_id tile = bring_tile(p, block_tile(walk.value));
        selection_put_block(s, p->to, cell, block_of(tile, block_is_unpickable(walk.value)));
    }
    cell_walk walk = {0};
    for (line_id id; (id = selection_next_line(&all, &walk));) {
        value_text old_name, name;
        const line *thing = document_line(&p->from->doc, id);
        const char *key = thing_tile_key(thing->kind);
        char *text = text_for_here(p, id);
        if (key)
            statement_put(&text, key, name_here(p, statement_get(thing->text, key, &old_name), &name));
        thing_move(&text, thing->kind, m);
        selection_put_thing(s, p->to, text);
    }
    selection_clear(&all);
}

void clipping_paste(selection *s, draft *d, const char *text, const sl_cell *corner)
{
    scratch file;
    sl_error cause = {"out of memory"};
    draft *from = NULL;
    if (scratch_open(&file, &cause) && fputs(text, file.stream) >= 0 && scratch_flush(&file, &cause))
        from = draft_open(file.name.text, &cause);
    scratch_close(&file, &cause);
    paste p = {from, d, from ? calloc((size_t)from->doc.lines.count, sizeof(line_id)) : NULL};
    if (p.tiles) {
        selection_clear(s);
        bring_all(&p, s, corner);
    } else {
        draft_refuse(d, "the clipboard holds no part of a level: %s", cause.message);
    }
    free(p.tiles);
    draft_close(from);
}
