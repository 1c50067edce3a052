// Commands on the selection and the history. Each is one step.
#include "editor/clipping.h"
#include "editor/editor.h"

// Selected cells would be the wrong ones after a move is undone, so only things stay selected.
void change_undo(editor *e, int forward)
{
    if (forward ? draft_redo(e->draft) : draft_undo(e->draft))
        cells_free(&e->selection.blocks);
    else
        editor_say(e, "There is nothing to %s.", forward ? "redo" : "undo");
    editor_tidy(e);
}

static bool has_selection(editor *e)
{
    if (!selection_size(&e->selection))
        editor_say(e, "Nothing is selected.");
    return selection_size(&e->selection) > 0;
}

void change_select(editor *e, int how)
{
    if (how == GROW_ALL)
        selection_add_all(&e->selection, e->draft);
    else if (!e->selection.blocks.count)
        editor_say(e, "Select a block first.");
    else if (how == GROW_ALIKE)
        selection_add_same_tiles(&e->selection, e->draft);
    else
        selection_add_connected(&e->selection, e->draft, how == GROW_CONNECTED_ALIKE);
    e->tool = TOOL_SELECT;
    e->outline.valid = false;
}

void change_delete(editor *e, int unused)
{
    (void)unused;
    selection_delete(&e->selection, e->draft);
    editor_commit(e);
}

void change_paint(editor *e, int unused)
{
    (void)unused;
    if (has_selection(e) && e->brush.tile)
        selection_paint(&e->selection, e->draft, e->brush.tile);
    editor_commit(e);
}

void change_copy(editor *e, int cut)
{
    if (!has_selection(e))
        return;
    sl_error error = {"out of memory"};
    free(e->clipboard);
    e->clipboard = clipping_copy(&e->selection, e->draft);
    if (!e->clipboard || (e->stage->window && !sl_window_copy(e->stage->window, e->clipboard, &error))) {
        editor_warn(e, "Not copied: %s", error.message);
        return;
    }
    editor_say(e, "%s %d.", cut ? "Cut" : "Copied", selection_size(&e->selection));
    if (cut)
        change_delete(e, 0);
}

// Keeps the changed selection if the step holds, and otherwise the old one.
static void commit_with(editor *e, selection changed)
{
    selection *dropped = editor_commit(e) ? &e->selection : &changed;
    selection_clear(dropped);
    if (dropped != &changed)
        e->selection = changed;
}

// From the bar's button there is no pointer on the scene, so it goes to the middle of the view.
void change_paste(editor *e, int unused)
{
    (void)unused;
    const sl_camera *camera = &e->stage->camera;
    const bool pointing = e->has_pointer && !ui_widget_at(&e->ui, e->x, e->y);
    sl_vec3 point;
    const bool placed =
        viewpoint_meet(camera, pointing ? e->x : camera->width / 2, pointing ? e->y : camera->height / 2, SL_AXIS_Z,
                       work_level(e, SL_AXIS_Z), &point);
    const sl_cell corner = cell_at(placed ? point : e->view.target);
    selection pasted = {0};
    clipping_paste(&pasted, e->draft, editor_clipboard(e), &corner);
    commit_with(e, pasted);
    e->tool = TOOL_SELECT;
}

static void move(editor *e, motion m, bool copy)
{
    selection moved = selection_copy(&e->selection);
    selection_move(&moved, e->draft, m, copy);
    commit_with(e, moved);
}

// The copy goes just to the right, where it can be seen.
void change_duplicate(editor *e, int unused)
{
    (void)unused;
    sl_box bounds;
    if (has_selection(e) && selection_bounds(&e->selection, &e->draft->doc, &bounds))
        move(e, (motion){.shift = sl_vec(fmax(ceil(bounds.max.x - bounds.min.x - 1e-6), 1), 0, 0)}, true);
}

void change_twist(editor *e, int how)
{
    if (has_selection(e))
        move(e, selection_twist(&e->selection, &e->draft->doc, (twist)how), false);
}

// `face` is a way on the screen, and the nearest axis of the world is taken. With nothing selected, the view moves.
void change_nudge(editor *e, int face)
{
    const sl_camera *camera = &e->stage->camera;
    const sl_vec3 ways[] = {camera->right, camera->up, camera->back};
    const sl_vec3 way = sl_scale(ways[(face - SL_FACE_PLUS_X) / 2], (face - SL_FACE_PLUS_X) % 2 ? -1 : 1);
    int axis = 0;
    for (int other = 1; other < 3; other++)
        axis = fabs(way.on[other]) > fabs(way.on[axis]) ? other : axis;
    motion m = {0};
    m.shift.on[axis] = copysign(e->selection.blocks.count ? 1 : e->snap > 0 ? e->snap : 0.0625, way.on[axis]);
    if (selection_size(&e->selection))
        move(e, m, false);
    else
        viewpoint_shift(&e->view, sl_scale(sl_unit(m.shift), 2));
}
