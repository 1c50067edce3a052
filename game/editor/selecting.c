// The select tool: clicks, rectangles, and dragging what is selected.
#include "editor/editor.h"

enum { MOST_FACES = 1024 };

static bool is_same_item(item a, item b)
{
    return a.is_block == b.is_block && (a.is_block ? cell_is(a.cell, b.cell) : a.id == b.id);
}

typedef struct stratum {
    item it;
    double distance;
    bool counts;
} stratum;

typedef LIST(stratum) strata;

// Each item is noted once, in order of distance, and counts if any of its faces does.
static void note(strata *found, stratum next, bool in_order)
{
    for (int at = 0; at < found->count; at++)
        if (is_same_item(found->items[at].it, next.it)) {
            found->items[at].counts |= next.counts && in_order;
            return;
        }
    if (!item_exists(next.it) || !LIST_ROOM(*found))
        return;
    int at = found->count++;
    for (; !in_order && at > 1 && found->items[at - 1].distance > next.distance; at--)
        found->items[at] = found->items[at - 1];
    found->items[at] = next;
}

// What says pick=no counts too.
static void note_faces(const editor *e, strata *found)
{
    const mirror *m = &e->draft->view;
    sl_candidate *faces = calloc(MOST_FACES, sizeof *faces);
    const int count = faces ? sl_pick_all(m->scene, &e->stage->camera, e->drag.x, e->drag.y, faces, MOST_FACES) : 0;
    for (int at = 0; at < count; at++)
        if (faces[at].verdict != SL_LOST_BY_EDGE)
            note(found,
                 (stratum){mirror_item(m, &e->draft->doc, faces[at].hit.object), faces[at].hit.distance,
                           faces[at].verdict != SL_LOST_BY_HOLE},
                 true);
    free(faces);
}

// A block behind another has no face there to be picked by, so the ray is followed from cell to cell.
static void note_buried_blocks(const editor *e, strata *found)
{
    const sl_ray ray = sl_camera_ray(&e->stage->camera, e->drag.x, e->drag.y);
    double enter, leave = 0;
    while (leave < e->stage->camera.frustum.far_depth) {
        const double distance = leave + 1e-6;
        const sl_cell cell = cell_at(sl_add(ray.origin, sl_scale(ray.direction, distance)));
        if (!sl_ray_box(ray, region_box((region){cell, cell}), &enter, &leave) || leave < distance)
            leave = distance + 0.25;
        else if (found->count && enter > found->items[0].distance && cells_get(&e->draft->doc.blocks, cell))
            note(found, (stratum){{true, cell}, enter, true}, false);
    }
}

// The one behind what is selected at the pixel, or else the nearest.
static item next_under(editor *e)
{
    strata found = {0};
    note_faces(e, &found);
    note_buried_blocks(e, &found);
    int count = 0, next = 0;
    for (int at = 0; at < found.count; at++) {
        const item it = found.items[at].it;
        const int z = it.is_block ? it.cell.z : thing_layer(document_line(&e->draft->doc, it.id));
        if (!found.items[at].counts || mirror_layer(&e->draft->view, z))
            continue;
        found.items[count++].it = it;
        next = selection_has(&e->selection, it) ? count : next;
    }
    const item chosen = count ? found.items[next % count].it : (item){0};
    if (count > 1)
        editor_say(e, "%d of %d under the pointer.", next % count + 1, count);
    free(found.items);
    return chosen;
}

static void begin_choice(editor *e)
{
    if (!(e->modifiers & (SL_SHIFT | SL_CTRL)))
        selection_clear(&e->selection);
    e->tab = TAB_ITEM;
    e->panel_scroll = 0;
}

static void choose(editor *e, item it)
{
    if (item_exists(it))
        selection_set(&e->selection, it, !(e->modifiers & SL_CTRL));
}

void selecting_click(editor *e)
{
    const bool cycles = e->modifiers & SL_ALT || (e->drag.again && !e->modifiers && selection_size(&e->selection) == 1);
    const item it = cycles ? next_under(e) : e->drag.began.it;
    begin_choice(e);
    choose(e, it);
}

sl_rect selecting_marquee(const editor *e)
{
    const drag *d = &e->drag;
    return (sl_rect){lesser(d->x, e->x), lesser(d->y, e->y), abs(e->x - d->x) + 1, abs(e->y - d->y) + 1};
}

void selecting_rectangle(editor *e)
{
    const mirror *m = &e->draft->view;
    sl_object *objects;
    const int count = sl_pick_rect(e->stage->renderer, m->scene, &e->stage->camera, selecting_marquee(e),
                                   e->on[OPTION_THROUGH] ? SL_REACH_THROUGH : SL_REACH_VISIBLE, &objects);
    if (count < 0)
        editor_warn(e, "Not selected: out of memory");
    else
        begin_choice(e);
    for (int at = 0; at < count; at++)
        choose(e, mirror_item(m, &e->draft->doc, objects[at]));
    free(objects);
}

// X, Y or Z locks that axis, and Shift whichever the drag has gone farthest along.
static int locked_axis(const editor *e, sl_vec3 way)
{
    if (e->drag.lock >= 0 || !(e->modifiers & SL_SHIFT))
        return e->drag.lock;
    const double most = fmax(fabs(way.x), fmax(fabs(way.y), fabs(way.z)));
    return fabs(way.x) == most ? SL_AXIS_X : fabs(way.y) == most ? SL_AXIS_Y : SL_AXIS_Z;
}

// To move along the line of sight, the grabbed point slides on the floor through it instead.
static bool find_shift(const editor *e, sl_vec3 *shift)
{
    const drag *d = &e->drag;
    const sl_axis across = d->lock != (int)d->axis ? d->axis : d->axis == SL_AXIS_Y ? SL_AXIS_Z : SL_AXIS_Y;
    sl_vec3 point;
    if (!viewpoint_meet(&e->stage->camera, e->x, e->y, across, d->began.point.on[across], &point))
        return false;
    *shift = sl_sub(point, d->began.point);
    const int lock = locked_axis(e, *shift);
    const double pitch = d->held.blocks.count ? 1 : e->snap > 0 ? e->snap : 0.001;
    for (int axis = 0; axis < 3; axis++)
        shift->on[axis] = lock < 0 || lock == axis ? round(shift->on[axis] / pitch) * pitch : 0;
    return true;
}

static bool move_from_start(editor *e, sl_vec3 shift)
{
    draft_revert(e->draft);
    selection_clear(&e->selection);
    e->selection = selection_copy(&e->drag.held);
    e->outline.valid = false;
    if (sl_length(shift) > 0)
        selection_move(&e->selection, e->draft, (motion){.shift = shift}, false);
    return draft_settle(e->draft);
}

void selecting_drag(editor *e)
{
    sl_vec3 shift;
    if (!find_shift(e, &shift) || sl_length(sl_sub(shift, e->drag.shift)) == 0)
        return;
    if (move_from_start(e, shift)) {
        e->drag.shift = shift;
    } else {
        editor_warn(e, "Not there: %s", e->draft->error.message);
        move_from_start(e, e->drag.shift);
    }
}
