#include "editor/model/draft.h"

#include "editor/model/history.h"
#include "editor/model/preview.h"
#include "editor/model/saving.h"
#include "editor/model/thing.h"
#include "platform/files.h"

#include <stdio.h>

enum { MOST_SCENERY = 1 << 20 }; // that a level may have

struct level_draft {
    level_document document;
    level_preview preview;
    edit_history history;
    bool spoilt; // the open step
    sl_error fault;
    int64_t revision;
    int blocks_in_layer[LAYER_COUNT]; // by layer_index
};

// Takes over the text, whatever the result.
static bool load(level_draft *draft, const char *file, char *text, size_t size, sl_error *error)
{
    level_file loaded;
    if (!level_load_text(&loaded, file, text, size, error)) {
        level_free(&loaded);
        free(text);
        return false;
    }
    const char *name = file ? file : "the text";
    bool whole = document_read(&draft->document, name, text, size, loaded.scene, error);
    if (whole)
        whole = preview_start(&draft->preview, &draft->document, &loaded, error);
    level_free(&loaded);
    return whole;
}

static level_draft *open_owned_text(const char *file, char *text, size_t size, sl_error *error)
{
    level_draft *draft = sl_allocate(sizeof *draft, error);
    if (!draft) {
        free(text);
        return NULL;
    }
    if (!load(draft, file, text, size, error)) {
        draft_close(draft);
        return NULL;
    }
    draft->revision = 1;
    for (cell_walk walk = {0}; draft_next_block(draft, &walk);)
        draft->blocks_in_layer[layer_index(walk.cell.z)]++;
    return draft;
}

level_draft *draft_open(const char *file, sl_error *error)
{
    size_t size;
    char *text = sl_file_read(file, (size_t)MOST_LEVEL_MEGABYTES << 20, &size, error);
    return text ? open_owned_text(file, text, size, error) : NULL;
}

level_draft *draft_open_text(const char *file, const char *text, sl_error *error)
{
    const size_t size = strlen(text);
    char *copy = sl_copy_text(text, size, error);
    return copy ? open_owned_text(file, copy, size, error) : NULL;
}

void draft_close(level_draft *draft)
{
    if (!draft)
        return;
    history_free(&draft->history, &draft->document);
    preview_free(&draft->preview);
    document_free(&draft->document);
    free(draft);
}

// What is in the level -----------------------------------------------------------------------------------------------

block_value draft_block(const level_draft *draft, sl_cell cell)
{
    return cell_map_get(&draft->document.blocks, cell);
}

int draft_block_count(const level_draft *draft)
{
    return draft->document.blocks.count;
}

bool draft_layer_has_blocks(const level_draft *draft, int z)
{
    return draft->blocks_in_layer[layer_index(z)] > 0;
}

bool draft_next_block(const level_draft *draft, cell_walk *walk)
{
    return cell_map_next(&draft->document.blocks, walk);
}

bool draft_next_line(const level_draft *draft, line_walk *walk)
{
    return document_next(&draft->document, walk);
}

int draft_line_count(const level_draft *draft)
{
    return draft->document.line_count;
}

level_line draft_line(const level_draft *draft, line_id id)
{
    return document_line(&draft->document, id);
}

line_kind draft_kind(const level_draft *draft, line_id id)
{
    return draft_line(draft, id).kind;
}

const char *draft_text(const level_draft *draft, line_id id)
{
    return draft_line(draft, id).text;
}

phrase draft_value(const level_draft *draft, line_id id, sl_field field)
{
    return line_value(draft_text(draft, id), field);
}

phrase draft_name(const level_draft *draft, line_id id)
{
    return line_name(draft_text(draft, id));
}

line_id draft_find(const level_draft *draft, line_kind kind, sl_field field, const char *value)
{
    return document_find(&draft->document, kind, field, value);
}

line_id draft_find_setting(const level_draft *draft, const char *keyword)
{
    return document_find_keyword(&draft->document, LINE_SETTING, keyword);
}

line_id draft_start_line(const level_draft *draft)
{
    return document_find_keyword(&draft->document, LINE_START, "start");
}

line_id draft_first_tile(const level_draft *draft)
{
    line_walk walk = {.kind = LINE_TILE};
    return draft_next_line(draft, &walk) ? walk.id : 0;
}

line_id draft_tile_named(const level_draft *draft, const char *name)
{
    return preview_tile_named(&draft->preview, name);
}

phrase draft_unused_name(const level_draft *draft, line_kind kind, sl_field field, const char *wanted)
{
    phrase name = phrase_of(wanted);
    for (int number = 2; draft_find(draft, kind, field, name.text); number++)
        name = phrase_format("%s-%d", wanted, number);
    return name;
}

sl_box draft_thing_bounds(const level_draft *draft, line_id thing)
{
    const level_line line = draft_line(draft, thing);
    return thing_bounds(line.text, line.kind);
}

int draft_item_layer(const level_draft *draft, level_item item)
{
    if (item.is_block)
        return item.cell.z;
    const level_line line = draft_line(draft, item.id);
    return thing_layer(line.text, line.kind);
}

sl_path draft_resolve(const level_draft *draft, const char *written)
{
    return document_resolve(&draft->document, written);
}

// Swapping a change with the document --------------------------------------------------------------------------------

static bool swap_block(level_draft *draft, history_change *change, sl_error *error)
{
    cell_map *blocks = &draft->document.blocks;
    const sl_cell cell = cell_of(change->cell[0], change->cell[1], change->cell[2]);
    const block_value old = cell_map_get(blocks, cell);
    const int count_before = blocks->count;
    cell_map_set(blocks, cell, change->block);
    change->block = old;
    draft->blocks_in_layer[layer_index(cell.z)] += blocks->count - count_before;
    if (blocks->failed) {
        blocks->failed = false;
        return sl_fail(error, "out of memory");
    }
    return preview_follow_block(&draft->preview, cell, error);
}

// An added line keeps its text while it is gone: a mesh needs that to hold its place in the scene.
static bool swap_line(level_draft *draft, history_change *change, sl_error *error)
{
    const level_line old = draft_line(draft, change->id);
    char *text = change->text ? change->text : old.text;
    const bool stored = document_set_line(&draft->document, change->id, text, change->gone);
    change->gone = old.gone;
    if (!stored) {
        // The line is as it was, so there must be nothing to swap back.
        document_release_text(&draft->document, change->text);
        change->text = NULL;
        return sl_fail(error, "out of memory");
    }
    if (change->text)
        change->text = old.text;
    return preview_follow_line(&draft->preview, change->id, error);
}

static bool swap(level_draft *draft, history_change *change, sl_error *error)
{
    draft->revision++;
    if (change->id)
        return swap_line(draft, change, error);
    return swap_block(draft, change, error);
}

// Whether the open step is still good, and has room for one more change.
static bool can_change(level_draft *draft)
{
    if (!draft->spoilt && !SL_RESERVE(draft->history.open, 1, NULL))
        draft_refuse(draft, "out of memory");
    return !draft->spoilt;
}

// Call can_change first.
static void make_change(level_draft *draft, history_change change)
{
    history_step *open = &draft->history.open;
    history_change *recorded = &open->items[open->count++];
    *recorded = change;
    if (!swap(draft, recorded, &draft->fault))
        draft->spoilt = true;
}

// Changing the level -------------------------------------------------------------------------------------------------

void draft_refuse(level_draft *draft, const char *format, ...)
{
    if (draft->spoilt)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->fault.message, sizeof draft->fault.message, format, arguments);
    va_end(arguments);
    draft->spoilt = true;
}

bool draft_is_spoilt(const level_draft *draft)
{
    return draft->spoilt;
}

const char *draft_fault(const level_draft *draft)
{
    return draft->fault.message;
}

static void check_layer(level_draft *draft, int z)
{
    const layer_state layer = lens_layer(draft_lens(draft), z);
    if (layer.hidden)
        draft_refuse(draft, "layer %d is hidden", z);
    else if (layer.locked)
        draft_refuse(draft, "layer %d is locked", z);
}

void draft_set_block(level_draft *draft, sl_cell cell, block_value block)
{
    if (!cell_is_in_world(cell)) {
        draft_refuse(draft, "the world ends at %d and %d", SL_CELL_MIN, SL_CELL_MAX);
        return;
    }
    if (draft_block(draft, cell) == block)
        return;
    check_layer(draft, cell.z);
    if (!can_change(draft))
        return;
    history_change change = {.block = block};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        change.cell[axis] = (int16_t)cell.on[axis];
    make_change(draft, change);
}

// Takes the text out of the string, to free(), and refuses it if it cannot be a line. NULL if memory ran out.
static char *take_checked_text(level_draft *draft, sl_string *string)
{
    char *text = sl_string_take(string, NULL);
    if (!text) {
        draft_refuse(draft, "out of memory");
        return NULL;
    }
    const line_kind kind = line_kind_of(text);
    if (strpbrk(text, "\r\n"))
        draft_refuse(draft, "a name or a value must be one line");
    else if (is_thing(kind))
        check_layer(draft, thing_layer(text, kind));
    return text;
}

static void check_room_for_scenery(level_draft *draft)
{
    const line_list *of_kind = draft->document.of_kind;
    const int count = of_kind[LINE_BOX].count + of_kind[LINE_SPRITE].count + of_kind[LINE_MESH].count;
    if (count >= MOST_SCENERY)
        draft_refuse(draft, "a level has at most %d boxes, sprites and meshes", MOST_SCENERY);
}

line_id draft_add_line(level_draft *draft, sl_string *text)
{
    check_room_for_scenery(draft);
    char *taken = take_checked_text(draft, text);
    const line_id id = can_change(draft) ? document_append(&draft->document, taken) : 0;
    if (!id) {
        draft_refuse(draft, "out of memory");
        free(taken);
        return 0;
    }
    make_change(draft, (history_change){.id = id, .adds_line = true, .text = NULL});
    return id;
}

void draft_set_line(level_draft *draft, line_id id, sl_string *text)
{
    char *taken = take_checked_text(draft, text);
    const level_line old = draft_line(draft, id);
    const bool differs = taken && !old.gone && strcmp(taken, old.text) != 0;
    if (differs && can_change(draft))
        make_change(draft, (history_change){.id = id, .text = taken});
    else
        free(taken);
}

void draft_set_value(level_draft *draft, line_id id, sl_field field, const char *value)
{
    sl_string text = line_copy(draft_text(draft, id));
    line_put(&text, field, value);
    draft_set_line(draft, id, &text);
}

void draft_remove_line(level_draft *draft, line_id id)
{
    if (!draft_line(draft, id).gone && can_change(draft))
        make_change(draft, (history_change){.id = id, .gone = true, .text = NULL});
}

void draft_paint_thing(level_draft *draft, line_id thing, line_id tile)
{
    if (is_scenery(draft_kind(draft, thing)))
        draft_set_value(draft, thing, name_field(), draft_name(draft, tile).text);
}

// Steps --------------------------------------------------------------------------------------------------------------

bool draft_has_open_step(const level_draft *draft)
{
    return draft->history.open.count > 0 || draft->spoilt;
}

bool draft_settle(level_draft *draft)
{
    if (!draft->spoilt && !preview_settle(&draft->preview, &draft->fault))
        draft->spoilt = true;
    return !draft->spoilt;
}

// In undoing and redoing, the document always follows. A scene that will not is made anew from it.
static void replay_change(level_draft *draft, history_change *change)
{
    if (!swap(draft, change, NULL))
        preview_distrust(&draft->preview);
}

static void catch_up(level_draft *draft)
{
    if (!preview_settle(&draft->preview, NULL))
        preview_distrust(&draft->preview);
}

static void replay_backward(level_draft *draft, history_step *step)
{
    for (int index = step->count - 1; index >= 0; index--)
        replay_change(draft, &step->items[index]);
}

void draft_revert(level_draft *draft)
{
    replay_backward(draft, &draft->history.open);
    history_drop_open_step(&draft->history, &draft->document);
    catch_up(draft);
    draft->spoilt = false;
}

bool draft_commit(level_draft *draft)
{
    if (!history_make_room(&draft->history))
        draft_refuse(draft, "out of memory");
    if (!draft_settle(draft)) {
        draft_revert(draft);
        return false;
    }
    history_close_step(&draft->history, &draft->document);
    return true;
}

bool draft_undo(level_draft *draft)
{
    history_step *step = history_go_back(&draft->history);
    if (!step)
        return false;
    replay_backward(draft, step);
    catch_up(draft);
    return true;
}

bool draft_redo(level_draft *draft)
{
    history_step *step = history_go_forward(&draft->history);
    if (!step)
        return false;
    for (int index = 0; index < step->count; index++)
        replay_change(draft, &step->items[index]);
    catch_up(draft);
    return true;
}

int draft_steps_done(const level_draft *draft)
{
    return draft->history.done;
}

// Revisions ----------------------------------------------------------------------------------------------------------

int64_t draft_revision(const level_draft *draft)
{
    return draft->revision;
}

int64_t draft_scene_revision(const level_draft *draft)
{
    return draft->preview.scene_revision;
}

void draft_continue_revisions(level_draft *draft, const level_draft *earlier)
{
    draft->revision += earlier->revision;
    draft->preview.scene_revision += earlier->preview.scene_revision;
}

// The preview --------------------------------------------------------------------------------------------------------

sl_scene *draft_scene(const level_draft *draft)
{
    return draft->preview.scene;
}

const plan *draft_plan(const level_draft *draft)
{
    return &draft->preview.plan;
}

bool draft_is_playable(const level_draft *draft)
{
    return !draft->preview.plan_is_stale;
}

sl_tile draft_scene_tile(const level_draft *draft, line_id tile)
{
    return preview_tile(&draft->preview, tile);
}

level_item draft_item(const level_draft *draft, sl_object object)
{
    return preview_item(&draft->preview, object);
}

bool draft_pose_figures(level_draft *draft, figure_choice choice, sl_error *error)
{
    return preview_pose_figures(&draft->preview, choice, error);
}

void draft_remove_figures(level_draft *draft)
{
    preview_remove_figures(&draft->preview);
}

const plan *draft_posed_plan(const level_draft *draft)
{
    return &draft->preview.figures.shown;
}

// The figures are taken out first, since `sightline check` looks at the scene without them.
int draft_find_problems(level_draft *draft, problem *problems, int most)
{
    draft_remove_figures(draft);
    if (!draft_is_playable(draft))
        return 0;
    return plan_problems(draft_plan(draft), draft_scene(draft), problems, most);
}

const level_lens *draft_lens(const level_draft *draft)
{
    return &draft->preview.lens;
}

bool draft_layer_is_free(const level_draft *draft, int z)
{
    return layer_is_free(lens_layer(draft_lens(draft), z));
}

bool draft_reload(level_draft *draft)
{
    return preview_reload(&draft->preview, &draft->fault);
}

bool draft_set_lens(level_draft *draft, const level_lens *lens)
{
    draft->preview.lens = *lens;
    return draft_reload(draft);
}

bool draft_set_plain(level_draft *draft, bool plain)
{
    draft->preview.lens.plain = plain;
    return !lens_differs_from_plain(draft_lens(draft)) || draft_reload(draft);
}

// Saving -------------------------------------------------------------------------------------------------------------

bool draft_save(const level_draft *draft, const char *file, sl_error *error)
{
    return document_save(&draft->document, file, error);
}

bool draft_is_changed(const level_draft *draft)
{
    return !history_is_saved(&draft->history);
}

void draft_mark_saved(level_draft *draft)
{
    history_mark_saved(&draft->history);
}

void draft_mark_unsaved(level_draft *draft)
{
    history_mark_unsaved(&draft->history);
}

void draft_mark_imported(level_draft *draft)
{
    draft->document.is_imported = true;
    draft_mark_unsaved(draft);
}

void draft_write(const level_draft *draft, const char *folder, sl_string *out)
{
    document_write(&draft->document, folder, out);
}

void draft_write_statement(const level_draft *draft, line_id id, sl_string *out)
{
    document_write_statement(&draft->document, id, out);
}

void draft_write_blocks(const level_draft *draft, cell_map *blocks, sl_string *out)
{
    document_write_blocks(&draft->document, blocks, "\n", out);
}

bool draft_take_snapshot(level_draft *draft, level_document *snapshot)
{
    return document_take_snapshot(&draft->document, snapshot);
}

void draft_drop_snapshot(level_draft *draft, level_document *snapshot)
{
    document_drop_snapshot(&draft->document, snapshot);
}
