// The scene, and what is drawn on it: the ghost, the work plane, the hovered face, the selection, links and the reach.
#include "editor/editor.h"
#include "play/player.h"

enum { GRID_REACH = 7, MOST_OUTLINES = 1500, REACH_TICKS = 62, HANDLE = 7 };

static void draw_edge(const editor *e, sl_vec3 from, sl_vec3 to, int width, sl_color color)
{
    const sl_camera *camera = &e->stage->camera;
    const double a = sl_dot(sl_sub(camera->eye, from), camera->back) - camera->frustum.near_depth;
    const double b = sl_dot(sl_sub(camera->eye, to), camera->back) - camera->frustum.near_depth;
    if (a <= 0 && b <= 0)
        return;
    const sl_vec3 crossing = a < 0 || b < 0 ? sl_add(from, sl_scale(sl_sub(to, from), a / (a - b))) : from;
    sl_vec3 p, q;
    if (sl_camera_project(camera, a < 0 ? crossing : from, &p) && sl_camera_project(camera, b < 0 ? crossing : to, &q))
        sl_draw_line(e->ui.frame, p.x, p.y, q.x, q.y, width, color);
}

static int thin(const editor *e)
{
    return (e->ui.zoom + 1) / 2;
}

// With a dark rim, so that it shows against anything.
static void draw_stroke(const editor *e, sl_vec3 from, sl_vec3 to, sl_color color)
{
    draw_edge(e, from, to, e->ui.zoom + 2, 0x30000000);
    draw_edge(e, from, to, e->ui.zoom, color);
}

// The edges that meet only faces turned away are faint.
static void draw_box(const editor *e, sl_box box, sl_color color)
{
    const sl_vec3 eye = e->stage->camera.eye;
    for (int edge = 0; edge < 12; edge++) {
        sl_vec3 from = box.min;
        bool seen = false;
        for (int side = 1; side <= 2; side++) {
            const int axis = (edge / 4 + side) % 3;
            from.on[axis] = edge & side ? box.max.on[axis] : box.min.on[axis];
            seen |= edge & side ? eye.on[axis] > from.on[axis] : eye.on[axis] < from.on[axis];
        }
        sl_vec3 to = from;
        to.on[edge / 4] = box.max.on[edge / 4];
        if (seen)
            draw_stroke(e, from, to, color);
        else
            draw_edge(e, from, to, 1, color & 0x50FFFFFF);
    }
}

static bool has_ghost(const editor *e)
{
    return e->stage->overlay && e->tool == TOOL_BUILD && e->hover.has_cell && !e->drag.kind && !e->space_held &&
           !e->linking;
}

static sl_box ghost_bounds(const editor *e)
{
    const region cell = {e->hover.cell, e->hover.cell};
    const line thing = {brush_text(e, cell), .kind = brush_kind(e)};
    const sl_box bounds = thing.text ? thing_bounds(&thing) : region_box(cell);
    free(thing.text);
    return bounds;
}

// Fog is moved back with the eye, or a level seen from afar would vanish.
static sl_atmosphere working_air(const editor *e, sl_atmosphere air)
{
    const double farther = fmax(sl_length(sl_sub(e->view.eye, e->view.target)) - TUNING.camera_distance, 0);
    air.fog_start += e->stage->overlay ? farther : 0;
    air.fog_end += e->stage->overlay ? farther : 0;
    air.shading = e->options.has_shading ? e->options.shading : air.shading;
    return air;
}

// The ghost is in the scene only while it is drawn.
void marks_draw_scene(editor *e)
{
    sl_scene *scene = e->draft->view.scene;
    const sl_atmosphere air = sl_scene_atmosphere(scene);
    const sl_tile ghost =
        has_ghost(e) ? swatch_ghost(&e->swatches, e->stage->renderer, scene, brush_look(e, e->brush)) : 0;
    const sl_box box = ghost ? ghost_bounds(e) : (sl_box){0};
    const sl_sprite flat = {ghost, SL_FACING_FRONT, box_centre(box), box.max.x - box.min.x, box.max.y - box.min.y};
    const bool is_flat = box.min.z == box.max.z;
    const int index = is_flat ? spare_sprite(scene) : spare_box(scene);
    const bool shown = ghost && (is_flat ? sl_scene_set_sprite(scene, index, flat, NULL)
                                         : sl_scene_set_box(scene, index, (sl_solid){ghost, box}, NULL));
    sl_hit marked = e->drag.kind ? (sl_hit){0} : e->hover.hit;
    if (has_ghost(e) && sl_length(sl_sub(marked.point, e->hover.point)) > 0) // it builds on the plane instead
        marked = (sl_hit){0};
    e->hover.hit.face = marked.face;
    sl_scene_set_atmosphere(scene, working_air(e, air));
    stage_draw(e->stage, scene, &marked, e->linking ? UI_CYAN : e->tool == TOOL_ERASE ? UI_RED : STAGE_WHITE);
    sl_scene_set_atmosphere(scene, air);
    if (shown && is_flat)
        sl_scene_set_sprite(scene, index, (sl_sprite){0}, NULL);
    else if (shown)
        sl_scene_set_box(scene, index, (sl_solid){0}, NULL);
}

// A patch around the pointer that fades toward its rim.
static void draw_work_plane(const editor *e)
{
    const sl_axis axis = viewpoint_axis(&e->stage->camera);
    const bool stroking = e->drag.kind == DRAG_STROKE;
    const double level = work_level(e, axis) + (stroking ? e->drag.began.cell.on[axis] - e->work.on[axis] : 0);
    sl_vec3 middle;
    if (!viewpoint_meet(&e->stage->camera, e->x, e->y, axis, level, &middle))
        return;
    const int u = ((int)axis + 1) % 3, v = ((int)axis + 2) % 3, side = 2 * GRID_REACH + 1;
    for (int at = 0; at < 2 * side * side; at++) {
        sl_vec3 from = middle;
        const int column = at / 2 % side - GRID_REACH, row = at / 2 / side - GRID_REACH;
        from.on[u] = floor(middle.on[u]) + column;
        from.on[v] = floor(middle.on[v]) + row;
        sl_vec3 to = from;
        to.on[at % 2 ? u : v] += 1;
        const double share = 1 - sl_length(sl_sub(box_centre((sl_box){from, to}), middle)) / GRID_REACH;
        if (share <= 0)
            continue;
        draw_edge(e, from, to, thin(e) + 1, (sl_color)(70 * share) << 24); // so that it shows on a pale sky too
        draw_edge(e, from, to, thin(e), (sl_color)(220 * share) << 24 | 0xFFFFFF);
    }
}

static void draw_face(const editor *e, const sl_hit *hit)
{
    if (hit->face == SL_FACE_NONE)
        return;
    sl_box box = hit->object.kind == SL_BLOCK ? region_box((region){hit->object.cell, hit->object.cell})
                                              : sl_scene_box(e->draft->view.scene, hit->object.index).box;
    const int axis = (int)(hit->face - SL_FACE_PLUS_X) / 2;
    box.min.on[axis] = box.max.on[axis] = hit->point.on[axis];
    draw_box(e, box, STAGE_ORANGE);
}

static void find_outline(editor *e)
{
    outline *o = &e->outline;
    cells left = {0};
    o->boxes.count = 0;
    o->valid = true;
    selection_bounds(&e->selection, &e->draft->doc, &o->bounds);
    for (cell_walk walk = {0}; cells_next(&e->selection.blocks, &walk);)
        cells_set(&left, walk.cell, 1);
    cells_sort(&left);
    span piece;
    bool room = true;
    for (cell_walk walk = {0}; room && cells_take_span(&left, &walk, &piece);)
        room = LIST_ADD(o->boxes, region_box(piece.extent)) && o->boxes.count <= MOST_OUTLINES;
    cell_walk walk = {0};
    for (line_id id; room && (id = selection_next_line(&e->selection, &walk));)
        room = LIST_ADD(o->boxes, thing_bounds(document_line(&e->draft->doc, id))) && o->boxes.count <= MOST_OUTLINES;
    if (!room && o->boxes.count) { // too many to tell apart
        o->boxes.items[0] = o->bounds;
        o->boxes.count = 1;
    }
    cells_free(&left);
}

static sl_vec3 actor_centre(const actor_spec *spec)
{
    return sl_add(spec->values[ACTOR_AT].point, sl_vec(0, spec->values[ACTOR_SIZE].point.y / 2, 0));
}

static void draw_links(const editor *e)
{
    const plan *p = &e->draft->view.shown;
    for (const actor_spec *from = p->actors.items; from && from < p->actors.items + p->actors.count; from++) {
        const char *opens = from->values[ACTOR_OPENS].text;
        for (const actor_spec *to = p->actors.items; *opens && to < p->actors.items + p->actors.count; to++)
            if (strcmp(to->values[ACTOR_NAME].text, opens) == 0)
                draw_stroke(e, actor_centre(from), actor_centre(to), UI_CYAN);
        if (from->line == e->linking)
            draw_stroke(e, actor_centre(from), e->hover.has_cell ? e->hover.point : actor_centre(from), UI_CYAN);
    }
}

// The far end of the selected actor's rail, with a handle to drag it by.
static void draw_rail(editor *e)
{
    const line_id id = selection_only_line(&e->selection);
    const line *thing = document_line(&e->draft->doc, id);
    value_text buffer;
    motion m = {0};
    if (thing->kind != LINE_ACTOR || !sl_parse_numbers(thing_actor_value(thing->text, "move", &buffer), 2, m.shift.on))
        return;
    const sl_box home = thing_bounds(thing), end = motion_apply_box(m, home);
    draw_box(e, end, UI_CYAN);
    draw_stroke(e, box_centre(home), box_centre(end), UI_CYAN);
    sl_vec3 at;
    if (!sl_camera_project(&e->stage->camera, box_centre(end), &at) || fabs(at.x) + fabs(at.y) > 1e6)
        return;
    const sl_rect handle = {(int)at.x / e->ui.zoom - HANDLE / 2, (int)at.y / e->ui.zoom - HANDLE / 2, HANDLE, HANDLE};
    const bool hot = ui_claim(&e->ui, handle, "rail", "Drag to set where it goes", (deed){gesture_grab_rail, id});
    ui_rect(&e->ui, handle, hot ? STAGE_WHITE : UI_CYAN);
    ui_border(&e->ui, handle, UI_PANEL);
}

// The path of the player's feet in a full running jump, each way.
static void draw_reach(const editor *e)
{
    sl_vec3 feet;
    if (!playtest_place(e, &feet))
        return;
    feet.z = 0.5;
    for (int way = -1; way <= 1; way += 2) {
        sl_vec3 at = feet;
        for (int tick = 1; tick <= REACH_TICKS; tick++) {
            const sl_vec3 stride = playtest_jump_step(tick), next = sl_add(at, sl_vec(way * stride.x, stride.y, 0));
            draw_edge(e, sl_add(at, sl_vec(0, -0.06, 0)), sl_add(next, sl_vec(0, -0.06, 0)), e->ui.zoom, UI_PANEL);
            draw_edge(e, at, next, e->ui.zoom, 0xFF7CFF8AU);
            at = next;
        }
    }
    draw_box(e, player_box_at(feet, false), 0xFF7CFF8AU);
}

void marks_draw(editor *e)
{
    if (has_ghost(e) || e->drag.kind == DRAG_STROKE)
        draw_work_plane(e);
    if (has_ghost(e))
        draw_box(e, ghost_bounds(e), STAGE_WHITE);
    draw_face(e, &e->hover.hit);
    draw_links(e);
    if (!e->outline.valid)
        find_outline(e);
    for (int at = 0; at < e->outline.boxes.count; at++)
        draw_box(e, e->outline.boxes.items[at], 0xFFFFEA30U);
    draw_rail(e);
    if (e->on[OPTION_REACH] && e->hover.has_cell)
        draw_reach(e);
    if (e->drag.kind == DRAG_MARQUEE) {
        const sl_rect r = selecting_marquee(e);
        const ui in_pixels = {.frame = e->ui.frame, .zoom = 1};
        ui_rect(&in_pixels, r, UI_ACCENT & 0x38FFFFFF);
        ui_border(&in_pixels, r, UI_ACCENT);
    }
}
