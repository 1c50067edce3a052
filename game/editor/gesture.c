// The pointer on the scene: what it is on, and what a press, a drag and a release come to.
// Everything is asked of the stage's camera, which is that of the frame last shown.
#include "editor/editor.h"

enum { MOST_DEPTH = 64, MOST_RISE = 64 };
static const double ZOOM_STEP = 1.18;

// The side of the work layer that faces the eye.
double work_level(const editor *e, sl_axis axis)
{
    return e->work.on[axis] + (e->stage->camera.back.on[axis] > 0);
}

// The cell in front of a face, or that a sprite or a mesh is in.
static sl_cell cell_before(const sl_hit *hit)
{
    if (hit->face == SL_FACE_NONE)
        return cell_at(hit->point);
    const int axis = (int)(hit->face - SL_FACE_PLUS_X) / 2, way = (hit->face - SL_FACE_PLUS_X) % 2 ? -1 : 1;
    sl_vec3 point = hit->object.kind == SL_BLOCK ? cell_centre(hit->object.cell) : hit->point;
    point.on[axis] += way * (hit->object.kind == SL_BLOCK ? 1 : 0.499);
    return cell_at(point);
}

// Actors, and blocks that are asked to, go on the work plane whatever is clicked. An actor then rises out of any wall.
static void find_cell_to_build(const editor *e, spot *s, bool on_plane, sl_cell plane_cell)
{
    const sl_axis axis = viewpoint_axis(&e->stage->camera);
    const bool is_actor = brush_kind(e) >= LINE_START;
    const bool plane_only = is_actor || e->on[OPTION_ON_PLANE] || e->modifiers & SL_SHIFT;
    const sl_cell before = cell_before(&s->hit);
    const bool on_face = s->hit.face != SL_FACE_NONE && (!plane_only || before.on[axis] == e->work.on[axis]);
    s->has_cell = on_face || on_plane;
    s->cell = on_face ? before : plane_cell;
    s->cell.z = e->brush.start ? 0 : s->cell.z;
    for (int rise = 0; is_actor && rise < MOST_RISE && cells_get(&e->draft->doc.blocks, s->cell); rise++)
        s->cell.y++;
    if (on_face || !on_plane)
        s->point = s->hit.object.kind ? s->hit.point : s->point;
}

spot spot_at(const editor *e, int x, int y)
{
    const sl_camera *camera = &e->stage->camera;
    const sl_axis axis = viewpoint_axis(camera);
    const sl_ray ray = sl_camera_ray(camera, x, y);
    spot s = {.hit = sl_pick(e->draft->view.scene, camera, x, y)};
    s.it = mirror_item(&e->draft->view, &e->draft->doc, s.hit.object);
    s.point = sl_add(ray.origin, sl_scale(ray.direction, sl_length(sl_sub(e->view.target, camera->eye))));
    s.has_cell = viewpoint_meet(camera, x, y, axis, work_level(e, axis), &s.point);
    s.cell = cell_at(s.point);
    s.cell.on[axis] = e->work.on[axis];
    if (e->tool == TOOL_BUILD) {
        find_cell_to_build(e, &s, s.has_cell, s.cell);
    } else if (s.hit.object.kind) {
        s.point = s.hit.point;
        s.has_cell = true;
        s.cell = s.it.is_block ? s.it.cell : cell_at(s.point);
    }
    return s;
}

static void begin(editor *e, drag_kind kind, sl_button pressed)
{
    const int near = 2 * e->ui.zoom;
    e->drag = (drag){kind,
                     pressed,
                     e->x,
                     e->y,
                     e->x,
                     e->y,
                     spot_at(e, e->x, e->y),
                     viewpoint_axis(&e->stage->camera),
                     .again = abs(e->x - e->click_x) <= near && abs(e->y - e->click_y) <= near,
                     .view = e->view,
                     .camera = e->stage->camera,
                     .lock = -1};
}

// The wheel may have moved the view since it was shown.
static void begin_looking(editor *e, drag_kind kind, sl_button pressed)
{
    begin(e, kind, pressed);
    drag *d = &e->drag;
    d->began.point = d->began.hit.object.kind ? d->began.hit.point : d->began.point;
    d->view.width = d->camera.width;
    d->view.height = d->camera.height;
    sl_camera_make(&d->camera, &d->view, NULL);
}

void gesture_press(editor *e, const sl_event *event)
{
    stage_click(e->stage, e->draft->view.scene, event);
    if (event->button != SL_BUTTON_LEFT || e->space_held) {
        begin_looking(e, event->button == SL_BUTTON_RIGHT ? DRAG_ORBIT : DRAG_PAN, event->button);
    } else if (e->linking) {
        inspector_link(e, spot_at(e, e->x, e->y).it);
    } else if (e->tool == TOOL_SELECT) {
        begin(e, DRAG_PRESS, event->button);
    } else if (e->tool == TOOL_PICK || event->modifiers & SL_ALT) {
        stroke_pick_up(e, spot_at(e, e->x, e->y).it);
    } else {
        begin(e, DRAG_STROKE, event->button);
        stroke_begin(e);
    }
}

void gesture_grab_rail(editor *e, int id)
{
    begin(e, DRAG_RAIL, SL_BUTTON_LEFT);
    e->drag.began.it = (item){.id = id};
}

static void drag_rail(editor *e)
{
    const line_id id = e->drag.began.it.id;
    const sl_vec3 from = box_centre(thing_bounds(document_line(&e->draft->doc, id)));
    const double pitch = e->snap > 0 ? e->snap : 0.0625;
    sl_vec3 to;
    if (!viewpoint_meet(&e->stage->camera, e->x, e->y, SL_AXIS_Z, from.z, &to))
        return;
    const double way[] = {round((to.x - from.x) / pitch) * pitch, round((to.y - from.y) / pitch) * pitch};
    draft_revert(e->draft);
    char *text = strdup(draft_text(e->draft, id));
    statement_put_numbers(&text, "move", 2, way);
    draft_set_line(e->draft, id, text);
    if (!draft_settle(e->draft))
        draft_revert(e->draft);
}

// What is selected is dragged. From anywhere else a drag is a rectangle, since a backdrop may leave no sky to start on;
// but an actor is small, and is taken at once.
static void decide_drag(editor *e)
{
    drag *d = &e->drag;
    const bool plain = !(e->modifiers & (SL_SHIFT | SL_CTRL));
    const bool selected = item_exists(d->began.it) && selection_has(&e->selection, d->began.it);
    const bool is_actor = document_line(&e->draft->doc, d->began.it.id)->kind >= LINE_START;
    d->kind = (selected && !(e->modifiers & SL_CTRL)) || (is_actor && plain) ? DRAG_MOVE : DRAG_MARQUEE;
    if (d->kind == DRAG_MOVE && !selected) {
        selection_clear(&e->selection);
        selection_set(&e->selection, d->began.it, true);
        e->outline.valid = false;
    }
    if (d->kind == DRAG_MOVE)
        d->held = selection_copy(&e->selection);
}

void gesture_move(editor *e)
{
    drag *d = &e->drag;
    const int across = e->x - d->x, down = e->y - d->y;
    if (d->kind == DRAG_PRESS && greater(abs(across), abs(down)) > 2 * e->ui.zoom)
        decide_drag(e);
    if (d->kind == DRAG_PAN || d->kind == DRAG_ORBIT) {
        e->view = d->view;
        (d->kind == DRAG_PAN ? viewpoint_pan : viewpoint_orbit)(&e->view, &d->camera, d->began.point, across, down);
    } else if (d->kind == DRAG_MOVE) {
        selecting_drag(e);
    } else if (d->kind == DRAG_RAIL && (across || down)) {
        drag_rail(e);
    } else if (d->kind == DRAG_STROKE && (e->x != d->last_x || e->y != d->last_y)) {
        stroke_extend(e);
    }
    d->last_x = e->x;
    d->last_y = e->y;
}

static void end(editor *e)
{
    selection_clear(&e->drag.held);
    e->drag.kind = DRAG_NONE;
    e->outline.valid = false;
}

void gesture_release(editor *e)
{
    gesture_move(e);
    const drag_kind kind = e->drag.kind;
    if (kind == DRAG_PRESS)
        selecting_click(e);
    else if (kind == DRAG_MARQUEE)
        selecting_rectangle(e);
    else if (kind >= DRAG_MOVE)
        editor_commit(e);
    e->click_x = kind == DRAG_PRESS ? e->x : -SL_IMAGE_MAX_SIDE;
    e->click_y = e->y;
    end(e);
}

void gesture_cancel(editor *e)
{
    if (!e->drag.kind)
        return;
    draft_revert(e->draft);
    if (e->drag.kind == DRAG_MOVE) {
        selection_clear(&e->selection);
        e->selection = selection_copy(&e->drag.held);
    }
    end(e);
    editor_tidy(e);
}

void gesture_wheel(editor *e, double steps)
{
    if (e->drag.kind == DRAG_STROKE && e->shape == SHAPE_BOX) {
        e->box_depth = (int)sl_clamp(e->box_depth - steps, 1, MOST_DEPTH);
        stroke_redraw(e);
    } else if (!e->drag.kind) {
        const spot under = spot_at(e, e->x, e->y);
        viewpoint_zoom(&e->view, under.point, pow(ZOOM_STEP, sl_clamp(steps, -8, 8)));
    }
}
