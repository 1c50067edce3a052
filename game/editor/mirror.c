#include "editor/mirror.h"

#include "play/pose.h"

#include <sightline/level.h>

static const char FORMAT[] = "sightline-level 1\n";
static const clip HERO = {"start", "hero.png", {0, 0, 24, 24}, 1};
static const double HERO_SIZE = 1.5, HERO_DEPTH = 0.6;

unsigned mirror_layer(const mirror *m, int z)
{
    return m->lens.plain ? 0 : m->lens.layers[z - SL_CELL_MIN];
}

static bool is_unpickable(const mirror *m, bool marked, int z)
{
    return (marked && (m->lens.plain || !m->lens.picks_all)) || mirror_layer(m, z) & LAYER_LOCKED;
}

sl_tile mirror_tile(const mirror *m, const document *doc, line_id tile)
{
    const line *source = document_line(doc, tile);
    return source->kind == LINE_TILE && source->slot < m->scene_tiles.count ? m->scene_tiles.items[source->slot] : 0;
}

line_id mirror_tile_line(const mirror *m, sl_tile tile)
{
    return tile < m->tile_lines.count ? m->tile_lines.items[tile] : 0;
}

static bool put_span(mirror *m, const document *doc, span filled, sl_error *error)
{
    const sl_tile tile = mirror_tile(m, doc, block_tile(filled.value));
    sl_cell low = filled.extent.low, high = filled.extent.high;
    for (; low.z <= filled.extent.high.z; low.z = high.z + 1) {
        const unsigned state = mirror_layer(m, low.z);
        for (high.z = low.z; high.z < filled.extent.high.z && mirror_layer(m, high.z + 1) == state;)
            high.z++;
        const bool unpickable = is_unpickable(m, block_is_unpickable(filled.value), low.z);
        if (!(state & LAYER_HIDDEN) &&
            !(unpickable ? sl_scene_fill_unpickable : sl_scene_fill)(m->scene, low, high, tile, error))
            return false;
    }
    return true;
}

static bool flush_blocks(mirror *m, const document *doc, sl_error *error)
{
    const bool due = m->is_waiting && !m->scene_stale;
    m->is_waiting = false;
    return !due || put_span(m, doc, m->waiting, error);
}

bool mirror_block(mirror *m, const document *doc, sl_cell cell, sl_error *error)
{
    const block value = cells_get(&doc->blocks, cell);
    const sl_cell before = {.on = {cell.x - 1, cell.y, cell.z}};
    if (m->is_waiting && m->waiting.value == value && cell_is(m->waiting.extent.high, before)) {
        m->waiting.extent.high = cell;
        return true;
    }
    const bool flushed = flush_blocks(m, doc, error);
    m->waiting = (span){{cell, cell}, value};
    m->is_waiting = true;
    return flushed;
}

// A tile without an image lets a model's own materials show.
static bool is_plain(const mirror *m, const document *doc, sl_tile tile)
{
    value_text buffer;
    const char *text = document_line(doc, mirror_tile_line(m, tile))->text;
    if (*statement_get(text, "frames", &buffer)) {
        buffer.text[strcspn(buffer.text, ",")] = '\0';
        return is_plain(m, doc, sl_scene_find_tile(m->scene, buffer.text));
    }
    return !*statement_get(text, "image", &buffer);
}

static bool put_mesh(mirror *m, const document *doc, const line *thing, sl_mesh mesh, sl_error *error)
{
    value_text buffer;
    const bool plain = is_plain(m, doc, sl_scene_find_tile(m->scene, statement_get(thing->text, "1", &buffer)));
    const path file = path_resolve(doc->folder.text, statement_get(thing->text, "file", &buffer));
    if (!(mesh.shape = sl_scene_load_shape(m->scene, file.text, plain, error)))
        return false;
    m->scene_stale |=
        thing->slot < sl_scene_count(m->scene).meshes && sl_scene_mesh(m->scene, thing->slot).shape != mesh.shape;
    return m->scene_stale || sl_scene_set_mesh(m->scene, thing->slot, mesh, error);
}

// One that is gone or hidden keeps its index, and with it its place in the order of ties.
static bool put_thing(mirror *m, const document *doc, const line *thing, sl_error *error)
{
    value_text name;
    const int z = thing_layer(thing);
    const bool absent = thing->gone || mirror_layer(m, z) & LAYER_HIDDEN;
    const sl_tile tile = absent ? 0 : sl_scene_find_tile(m->scene, statement_get(thing->text, "1", &name));
    if (thing->kind == LINE_BOX) {
        const sl_solid box = tile ? thing_box(thing->text) : (sl_solid){0};
        return sl_scene_set_box(m->scene, thing->slot, (sl_solid){tile, box.box, is_unpickable(m, box.unpickable, z)},
                                error);
    }
    if (thing->kind == LINE_SPRITE) {
        sl_sprite sprite = tile ? thing_sprite(thing->text) : (sl_sprite){0};
        sprite.tile = tile;
        sprite.unpickable = is_unpickable(m, sprite.unpickable, z);
        return sl_scene_set_sprite(m->scene, thing->slot, sprite, error);
    }
    const sl_mesh mesh = thing_mesh(thing->text);
    return put_mesh(m, doc, thing, (sl_mesh){tile, 0, mesh.transform, is_unpickable(m, mesh.unpickable, z)}, error);
}

bool mirror_line(mirror *m, const document *doc, line_id id, sl_error *error)
{
    const line *changed = document_line(doc, id);
    const bool in_scene = changed->kind >= LINE_BOX && changed->kind <= LINE_MESH;
    mirror_unpose(m);
    m->scene_stale |= changed->kind == LINE_TILE;
    m->rules_stale |= !in_scene;
    return !in_scene || m->scene_stale || put_thing(m, doc, changed, error);
}

static bool write_lines(const document *doc, line_kind kind, FILE *to, sl_error *error)
{
    for (int slot = 0, id; (id = document_next(doc, kind, &slot));)
        if (!document_write_line(doc, id, "/", to))
            return sl_fail(error, "out of memory");
    return true;
}

static bool number_tiles(mirror *m, const document *doc, sl_error *error)
{
    bool whole = true;
    m->tile_lines.count = m->scene_tiles.count = 0;
    for (int tile = sl_scene_count(m->scene).tiles; tile >= 0; tile--)
        whole = whole && LIST_ADD(m->tile_lines, 0);
    for (int slot = 0; whole && slot < doc->of_kind[LINE_TILE].count; slot++) {
        value_text name;
        const line_id id = doc->of_kind[LINE_TILE].items[slot];
        const line *source = document_line(doc, id);
        const sl_tile tile = source->gone ? 0 : sl_scene_find_tile(m->scene, statement_get(source->text, "1", &name));
        whole = LIST_ADD(m->scene_tiles, tile);
        m->tile_lines.items[tile] = tile ? id : 0;
    }
    m->generation++;
    return whole || sl_fail(error, "out of memory");
}

static bool put_everything(mirror *m, const document *doc, sl_error *error)
{
    cells left = cells_copy(&doc->blocks);
    bool whole = !left.failed || sl_fail(error, "out of memory");
    span filled;
    cells_sort(&left);
    for (cell_walk walk = {0}; whole && cells_take_span(&left, &walk, &filled);)
        whole = put_span(m, doc, filled, error);
    cells_free(&left);
    for (line_kind kind = LINE_BOX; kind <= LINE_MESH; kind++)
        for (int slot = 0; whole && slot < doc->of_kind[kind].count; slot++)
            whole = put_thing(m, doc, document_line(doc, doc->of_kind[kind].items[slot]), error);
    return whole;
}

// The old scene stays unless the new one is whole.
static bool rebuild_scene(mirror *m, const document *doc, sl_error *error)
{
    scratch file;
    sl_scene *scene = NULL, *old = m->scene;
    if (scratch_open(&file, error) && fputs(FORMAT, file.stream) >= 0 &&
        write_lines(doc, LINE_TILE, file.stream, error) && scratch_flush(&file, error))
        scene = sl_level_load(file.name.text, error);
    scratch_close(&file, error);
    if (!scene)
        return false;
    mirror_unpose(m);
    m->scene = scene;
    m->scene_stale = false;
    const bool whole = number_tiles(m, doc, error) && put_everything(m, doc, error);
    if (!whole) {
        m->scene = old;
        number_tiles(m, doc, NULL);
    }
    sl_scene_destroy(whole ? old : scene);
    m->scene_stale = !whole;
    m->rules_stale |= whole;
    return whole;
}

// The engine's part of them goes to an empty scene, so that the sky is read without the blocks.
static bool read_rules(mirror *m, const char *file, plan *into, sl_error *error)
{
    sl_scene *empty = sl_scene_create(error);
    sl_reader *reader = empty ? sl_level_open(empty, file, error) : NULL;
    while (reader && sl_level_next(empty, reader))
        plan_read_statement(into, m->scene, reader);
    const bool valid = reader && sl_reader_close(reader, error);
    if (valid)
        sl_scene_set_atmosphere(m->scene, sl_scene_atmosphere(empty));
    sl_scene_destroy(empty);
    return valid;
}

static void number_actors(plan *p, const document *doc)
{
    for (int index = 0, slot = 0; index < p->actors.count; index++)
        p->actors.items[index].line = document_next(doc, LINE_ACTOR, &slot);
}

static bool rebuild_rules(mirror *m, const document *doc, sl_error *error)
{
    static const line_kind KINDS[] = {LINE_SETTING, LINE_PHYSICS, LINE_START, LINE_ACTOR};
    scratch file;
    plan read = {0};
    bool valid = scratch_open(&file, error) && fputs(FORMAT, file.stream) >= 0;
    for (int at = 0; at < LENGTH(KINDS); at++)
        valid = valid && write_lines(doc, KINDS[at], file.stream, error);
    valid = valid && scratch_flush(&file, error) && read_rules(m, file.name.text, &read, error);
    scratch_close(&file, error);
    mirror_unpose(m);
    plan_free(valid ? &m->plan : &read);
    if (valid) {
        number_actors(&read, doc);
        m->plan = read;
    }
    m->rules_stale = !valid;
    return valid;
}

bool mirror_settle(mirror *m, const document *doc, sl_error *error)
{
    return flush_blocks(m, doc, error) && (!m->scene_stale || rebuild_scene(m, doc, error)) &&
           (!m->rules_stale || rebuild_rules(m, doc, error));
}

bool mirror_adopt(mirror *m, const document *doc, level_file *loaded, sl_error *error)
{
    m->scene = loaded->scene;
    m->plan = loaded->plan;
    *loaded = (level_file){0};
    number_actors(&m->plan, doc);
    return number_tiles(m, doc, error);
}

void mirror_free(mirror *m)
{
    mirror_unpose(m);
    plan_free(&m->plan);
    sl_scene_destroy(m->scene);
    free(m->scene_tiles.items);
    free(m->tile_lines.items);
}

sl_tile mirror_hero(sl_scene *scene, sl_error *error)
{
    return art_frames(scene, &HERO, error);
}

static int actor_layer(const actor_spec *spec)
{
    return cell_at(spec->values[ACTOR_AT].point).z;
}

static void lock_actors(mirror *m)
{
    for (int index = 0; index < m->shown.actors.count; index++) {
        const int sprite_index = m->posed->first_sprite + index, box_index = m->posed->first_box + index;
        const sl_scene_counts counts = sl_scene_count(m->scene);
        if (!mirror_layer(m, actor_layer(&m->shown.actors.items[index])) || sprite_index >= counts.sprites ||
            box_index >= counts.boxes)
            continue;
        sl_sprite sprite = sl_scene_sprite(m->scene, sprite_index);
        sl_solid box = sl_scene_box(m->scene, box_index);
        sprite.unpickable = box.unpickable = true;
        sl_scene_set_sprite(m->scene, sprite_index, sprite, NULL);
        sl_scene_set_box(m->scene, box_index, box, NULL);
    }
}

static bool pose_start(mirror *m, sl_error *error)
{
    const sl_sprite hero = {.tile = mirror_hero(m->scene, error),
                            .centre = sl_vec(m->plan.start.x, m->plan.start.y + HERO_SIZE / 2, HERO_DEPTH),
                            .width = HERO_SIZE,
                            .height = HERO_SIZE,
                            .unpickable = mirror_layer(m, 0)};
    const int index = lesser(m->posed->sprite_end, sl_scene_count(m->scene).sprites);
    m->start_sprite = hero.tile && sl_scene_set_sprite(m->scene, index, hero, error) ? index + 1 : 0;
    return m->start_sprite;
}

bool mirror_pose(mirror *m, bool with_start, sl_error *error)
{
    if (m->posed || m->rules_stale)
        return true;
    m->shown.actors.count = 0;
    for (int index = 0; index < m->plan.actors.count; index++)
        if (!(mirror_layer(m, actor_layer(&m->plan.actors.items[index])) & LAYER_HIDDEN) &&
            !plan_add_actor(&m->shown, &m->plan.actors.items[index], error))
            return false;
    m->shown.start = m->plan.start;
    if (!(m->posed = world_create(m->scene, &m->shown, NULL, error)))
        return false;
    lock_actors(m);
    return !with_start || !m->plan.has_start || mirror_layer(m, 0) & LAYER_HIDDEN || pose_start(m, error);
}

void mirror_unpose(mirror *m)
{
    if (m->start_sprite)
        sl_scene_set_sprite(m->scene, m->start_sprite - 1, (sl_sprite){0}, NULL);
    world_destroy(m->posed);
    plan_free(&m->shown);
    m->posed = NULL;
    m->start_sprite = 0;
}

item mirror_item(const mirror *m, const document *doc, sl_object object)
{
    if (object.kind == SL_BLOCK || object.kind == SL_NOTHING)
        return (item){object.kind == SL_BLOCK, object.cell};
    if (object.kind == SL_SPRITE && object.index == m->start_sprite - 1)
        return (item){.id = document_find(doc, LINE_START, "0", "start")};
    const actor *posed = m->posed ? world_actor_of(m->posed, object) : NULL;
    if (posed)
        return (item){.id = m->shown.actors.items[posed - m->posed->actors].line};
    const int_list *lines = &doc->of_kind[object.kind == SL_BOX      ? LINE_BOX
                                          : object.kind == SL_SPRITE ? LINE_SPRITE
                                                                     : LINE_MESH];
    const line_id id = object.index < lines->count ? lines->items[object.index] : 0;
    const line *thing = document_line(doc, id);
    const bool shown = !thing->gone && !(mirror_layer(m, thing_layer(thing)) & LAYER_HIDDEN); // or its index is lent
    return (item){.id = shown ? id : 0};
}
