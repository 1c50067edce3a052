// The tools that build, erase and paint. A stroke changes the level as it goes, and is one step.
#include "editor/editor.h"

enum { MOST_FLOODED = 1 << 14, MOST_SHAPED = 1 << 22 };

// Building leaves what is there, unless it is confined to the plane. A shape passes over locked and hidden layers.
static void apply(editor *e, sl_cell cell)
{
    const block old = cells_get(&e->draft->doc.blocks, cell);
    const bool replaces = e->on[OPTION_ON_PLANE] || e->modifiers & SL_SHIFT;
    if (!cell_is_in_world(cell) || (mirror_layer(&e->draft->view, cell.z) && !cell_is(cell, e->drag.began.cell)))
        return;
    if (e->tool == TOOL_ERASE)
        draft_set_block(e->draft, cell, 0);
    else if (e->tool == TOOL_PAINT ? old : !old || replaces)
        draft_set_block(e->draft, cell, block_of(e->brush.tile, block_is_unpickable(old)));
}

// With `joined`, each cell shares a face with the last, so that a diagonal has no gaps.
static void apply_line(editor *e, sl_cell from, sl_cell to, bool joined)
{
    const sl_vec3 way = sl_sub(cell_centre(to), cell_centre(from));
    const int steps = (int)fmax(fabs(way.x), fmax(fabs(way.y), fabs(way.z)));
    sl_cell at = from;
    apply(e, at);
    for (int done = 1; done <= steps; done++) {
        const sl_cell next = cell_at(sl_add(cell_centre(from), sl_scale(way, (double)done / steps)));
        for (int axis = 0; axis < 3; axis++) {
            at.on[axis] = next.on[axis];
            if (joined || axis == 2)
                apply(e, at);
        }
    }
}

// An empty area must be enclosed on its plane, or it would have no end.
static void flood_empty(editor *e, sl_cell from)
{
    LIST(sl_cell) found = {0};
    cells seen = {0};
    bool whole = !cells_get(&e->draft->doc.blocks, from) && LIST_ADD(found, from);
    for (int at = 0; at < found.count && whole; at++)
        for (int side = 0; side < 6; side++) {
            sl_cell next = found.items[at];
            next.on[side / 2] += side % 2 ? -1 : 1;
            if (side / 2 == (int)e->drag.axis || cells_get(&e->draft->doc.blocks, next) || cells_get(&seen, next))
                continue;
            cells_set(&seen, next, 1);
            whole = whole && found.count < MOST_FLOODED && LIST_ADD(found, next);
        }
    if (!whole && found.count)
        draft_refuse(e->draft, "a flood needs an area enclosed by blocks, of at most %d cells", MOST_FLOODED);
    for (int at = 0; at < found.count && whole; at++)
        apply(e, found.items[at]);
    free(found.items);
    cells_free(&seen);
}

static void flood_blocks(editor *e, item from)
{
    selection alike = {0};
    if (from.is_block)
        selection_set(&alike, from, true);
    selection_add_connected(&alike, e->draft, true);
    for (cell_walk walk = {0}; cells_next(&alike.blocks, &walk);)
        apply(e, walk.cell);
    selection_clear(&alike);
}

// A box runs back from its plane, away from the eye.
static region shaped(const editor *e)
{
    sl_cell far = e->drag.last;
    if (e->shape == SHAPE_BOX && brush_kind(e) != LINE_SPRITE)
        far.on[e->drag.axis] -= (e->box_depth - 1) * (e->drag.camera.back.on[e->drag.axis] > 0 ? 1 : -1);
    return region_between(e->drag.began.cell, far);
}

static void apply_region(editor *e, region r)
{
    if (region_volume(r) > MOST_SHAPED) {
        draft_refuse(e->draft, "one stroke covers at most %d cells", MOST_SHAPED);
        return;
    }
    sl_cell cell = r.low;
    do
        apply(e, cell);
    while (region_next(r, &cell));
}

// There is one start, so building it moves it. A new thing is selected, ready for the inspector.
static void place_thing(editor *e)
{
    const bool stretches = brush_kind(e) < LINE_START;
    char *text = brush_text(e, stretches ? shaped(e) : (region){e->drag.last, e->drag.last});
    line_id id = e->brush.start ? document_find(&e->draft->doc, LINE_START, "0", "start") : 0;
    value_text at;
    if (text && strcmp(text, draft_text(e->draft, e->drag.began.it.id)) == 0) { // its twin would be hidden by it
        id = e->drag.began.it.id;
        free(text);
    } else if (id && text) {
        draft_set_value(e->draft, id, "at", statement_get(text, "at", &at));
        free(text);
    } else {
        id = draft_add_line(e->draft, text);
    }
    selection_clear(&e->selection);
    selection_set(&e->selection, (item){.id = id}, true);
    e->outline.valid = false;
}

static bool builds_things(const editor *e)
{
    return e->tool == TOOL_BUILD && brush_kind(e) != LINE_BLOCKS;
}

static void touch_thing(editor *e, line_id id)
{
    value_text name;
    if (e->tool == TOOL_ERASE)
        draft_remove_line(e->draft, id);
    else if (document_line(&e->draft->doc, id)->kind <= LINE_MESH)
        draft_set_value(e->draft, id, "1", draft_tile_name(e->draft, e->brush.tile, &name));
}

static bool is_on_thing(const editor *e)
{
    return e->tool != TOOL_BUILD && e->drag.began.it.id;
}

void stroke_redraw(editor *e)
{
    const drag *d = &e->drag;
    draft_revert(e->draft);
    if (is_on_thing(e))
        touch_thing(e, d->began.it.id);
    else if (builds_things(e))
        place_thing(e);
    else if (e->shape == SHAPE_FLOOD && e->tool == TOOL_BUILD)
        flood_empty(e, d->began.cell);
    else if (e->shape == SHAPE_FLOOD)
        flood_blocks(e, d->began.it);
    else if (e->shape <= SHAPE_LINE)
        apply_line(e, d->began.cell, d->last, false);
    else
        apply_region(e, shaped(e));
    draft_settle(e->draft);
}

void stroke_begin(editor *e)
{
    const bool needs_tile = e->tool == TOOL_PAINT || (e->tool == TOOL_BUILD && brush_kind(e) < LINE_START);
    if (!e->drag.began.has_cell || (needs_tile && !e->brush.tile)) {
        editor_say(e, e->drag.began.has_cell ? "There are no tiles yet: drop a PNG on the window."
                                             : "The work plane is not in sight there.");
        e->drag.kind = DRAG_NONE;
        return;
    }
    selection_clear(&e->selection);
    e->outline.valid = false;
    e->tab = builds_things(e) ? TAB_ITEM : e->tab;
    e->drag.last = e->drag.began.cell;
    stroke_redraw(e);
}

// A point on the top or the side of a block is on the very edge of its cell, and so is moved to the middle.
static bool cell_under_pointer(const editor *e, sl_cell *cell)
{
    const drag *d = &e->drag;
    sl_vec3 point;
    if (!viewpoint_meet(&e->stage->camera, e->x, e->y, d->axis, d->began.point.on[d->axis], &point))
        return false;
    const sl_vec3 off = sl_sub(cell_centre(d->began.cell), d->began.point);
    for (int axis = 0; axis < 3; axis++)
        point.on[axis] += fabs(off.on[axis]) > 0.4999 ? off.on[axis] : 0;
    *cell = cell_at(point);
    cell->on[d->axis] = d->began.cell.on[d->axis];
    return true;
}

// A stroke that began on a thing goes on to others of its kind in its layer, at every pixel on the way.
static void sweep_things(editor *e)
{
    const drag *d = &e->drag;
    const line *first = document_line(&e->draft->doc, d->began.it.id);
    const int across = e->x - d->last_x, down = e->y - d->last_y, steps = greater(abs(across), abs(down));
    for (int done = 1; done <= steps && draft_settle(e->draft) && mirror_pose(&e->draft->view, true, NULL); done++) {
        const item it = spot_at(e, d->last_x + across * done / steps, d->last_y + down * done / steps).it;
        const line *next = document_line(&e->draft->doc, it.id);
        if (next->kind == first->kind && thing_layer(next) == thing_layer(first))
            touch_thing(e, it.id);
    }
}

void stroke_extend(editor *e)
{
    const sl_cell from = e->drag.last;
    if (is_on_thing(e))
        sweep_things(e);
    else if (!cell_under_pointer(e, &e->drag.last) || cell_is(from, e->drag.last))
        return;
    else if (e->shape == SHAPE_FREE && !builds_things(e))
        apply_line(e, from, e->drag.last, true);
    else if (e->shape != SHAPE_FLOOD || builds_things(e))
        stroke_redraw(e);
    draft_settle(e->draft);
}

// It also brings the work plane to what was clicked.
void stroke_pick_up(editor *e, item it)
{
    const line *thing = document_line(&e->draft->doc, it.id);
    value_text name;
    if (!item_exists(it))
        return;
    if (it.is_block)
        e->brush = (brush){block_tile(cells_get(&e->draft->doc.blocks, it.cell))};
    else if (thing->kind <= LINE_MESH)
        e->brush = (brush){draft_tile_named(e->draft, statement_get(thing->text, "1", &name))};
    else
        e->brush =
            (brush){e->brush.tile, kind_named(statement_get(thing->text, "1", &name)), thing->kind == LINE_START};
    e->build_as = thing->kind == LINE_SPRITE ? AS_SPRITE : thing->kind == LINE_BOX ? AS_BOX : AS_FITS;
    e->work.z = it.is_block ? it.cell.z : thing_layer(thing);
    e->tool = e->tool == TOOL_PAINT && thing->kind <= LINE_MESH ? TOOL_PAINT : TOOL_BUILD;
    selection_clear(&e->selection);
    e->outline.valid = false;
}
