// The bars and panels around the scene, and the list of keys.
#include "editor/editor.h"
#include "screen/json.h"

enum { BAR = UI_ROW + 2 * UI_GAP, STATUS = 13, LEFT = 92, RIGHT = 148, KEY_WIDTH = 74, HELP_COLUMN = 208 };

// What the mouse does, and the keys that the stage takes, are no commands.
static const char *const GESTURES[][2] = {
    {"Shift, Ctrl+click", "Add to, take from selection"},
    {"Alt+click", "Select the next behind"},
    {"Drag", "Rectangle, or move selection"},
    {"Shift, X, Y, Z", "In a move: lock an axis"},
    {"Shift+build", "On the work plane"},
    {"Right drag", "Orbit the clicked point"},
    {"Middle drag", "Pan; so does Space+drag"},
    {"Wheel", "Zoom toward the pointer"},
    {"F5, F6, F7", "Look into the renderer"},
    {"F11", "Fullscreen"},
};

static void draw_commands(editor *e, flow *f, bar which)
{
    for (int index = 0; command_at(index); index++) {
        const editor_command *c = command_at(index);
        const bool is_snap = strcmp(c->keys, "G") == 0;
        if (c->bar == which)
            flow_button(f, is_snap ? path_format(e->snap > 0 ? "Snap %g" : "Snap off", e->snap).text : c->label,
                        path_format(*c->keys ? "%s  (%s)" : "%s", c->help, c->keys).text, command_is_on(e, c), c->deed);
        if (c->bar == which && c->deed.run == change_undo && c->deed.argument)
            f->x += 10;
    }
    f->x += 10;
}

static void draw_bars(editor *e)
{
    flow f = flow_begin(&e->ui, (sl_rect){0, 0, e->ui.width, 2 * BAR - UI_GAP}, NULL);
    draw_commands(e, &f, BAR_MAIN);
    draw_commands(e, &f, BAR_VIEW);
    if (f.y == f.area.y)
        flow_break(&f);
    f.x += f.x == f.area.x ? LEFT - f.area.x : 0;
    if (e->tool != TOOL_PICK)
        draw_commands(e, &f, e->tool == TOOL_SELECT ? BAR_SELECT : BAR_SHAPE);
    if (e->tool == TOOL_BUILD)
        draw_commands(e, &f, BAR_BUILD);
}

static void relens(editor *e)
{
    if (!draft_reload(e->draft))
        editor_warn(e, "%s", e->draft->error.message);
    editor_tidy(e);
}

static void hide_layer(editor *e, int z)
{
    e->draft->view.lens.layers[z - SL_CELL_MIN] ^= LAYER_HIDDEN;
    relens(e);
}

static void lock_layer(editor *e, int z)
{
    e->draft->view.lens.layers[z - SL_CELL_MIN] ^= LAYER_LOCKED;
    relens(e);
}

static void pick_all(editor *e, int on)
{
    e->draft->view.lens.picks_all = on;
    relens(e);
}

static void work_on(editor *e, int z)
{
    e->work.z = z;
}

static void draw_layer(editor *e, flow *f, int z)
{
    const unsigned state = mirror_layer(&e->draft->view, z);
    sl_rect place;
    flow_break(f);
    if (flow_place(f, 76, UI_ROW, &place))
        ui_button(f->ui, place, path_format("z = %d%s", z, z ? "" : "  player").text, "Put the work plane here",
                  e->work.z == z, (deed){work_on, z});
    flow_button(f, "Hide", "Neither drawn nor picked", state & LAYER_HIDDEN, (deed){hide_layer, z});
    flow_button(f, "Lock", "Drawn, but neither picked nor changed", state & LAYER_LOCKED, (deed){lock_layer, z});
}

// Those with anything in them, nearest first.
static void draw_layers(editor *e, flow *f)
{
    const draft *d = e->draft;
    bool used[LAYER_COUNT] = {false};
    used[-SL_CELL_MIN] = true; // the player's layer
    used[e->work.z - SL_CELL_MIN] = true;
    for (line_kind kind = LINE_BOX; kind < LINE_KINDS; kind++)
        for (int slot = 0, id; (id = document_next(&d->doc, kind, &slot));)
            used[thing_layer(document_line(&d->doc, id)) - SL_CELL_MIN] = true;
    flow_button(f, "Reach pick=no things", "Pick even what the game's clicks pass through", d->view.lens.picks_all,
                (deed){pick_all, !d->view.lens.picks_all});
    for (int layer = LAYER_COUNT - 1; layer >= 0; layer--)
        if (used[layer] || d->layer_blocks[layer] || d->view.lens.layers[layer])
            draw_layer(e, f, layer + SL_CELL_MIN);
}

// One with no place is a missing start or exit, and so that is taken up to be built.
static void go_to_problem(editor *e, int index)
{
    const problem *p = &e->problems[index];
    const plan *level = &e->draft->view.plan;
    selection_clear(&e->selection);
    e->tool = p->has_place ? TOOL_SELECT : TOOL_BUILD;
    if (p->has_place) {
        const line_id start = document_find(&e->draft->doc, LINE_START, "0", "start");
        selection_set(&e->selection, (item){.id = p->actor >= 0 ? level->actors.items[p->actor].line : start}, true);
        viewpoint_shift(&e->view, sl_sub(p->place, e->view.target));
    } else {
        const bool is_start = index == 0 && !level->has_start;
        e->brush = (brush){e->brush.tile, is_start ? NULL : kind_named("exit"), is_start};
        editor_say(e, "Click to place the %s.", is_start ? "start" : "exit");
    }
    editor_tidy(e);
}

static void draw_problems(editor *e, flow *f)
{
    if (e->problem_count == 0)
        flow_text(f, UI_DIM, "None: the level has a start and an exit, and its links hold.", (deed){0});
    for (int index = 0; index < lesser(e->problem_count, MOST_PROBLEMS); index++) {
        flow_text(f, UI_RED, e->problems[index].message, (deed){go_to_problem, index});
        f->y += UI_GAP;
    }
}

static void show_tab(editor *e, int which)
{
    e->tab = (tab)which;
    e->panel_scroll = 0;
}

static void draw_right(editor *e, sl_rect panel)
{
    static const char *const NAMES[] = {"Item", "Level", "Layers", "Problems"};
    static void (*const PAGES[])(editor *, flow *) = {inspector_draw_item, inspector_draw_level, draw_layers,
                                                      draw_problems};
    flow tabs = flow_begin(&e->ui, (sl_rect){panel.x, panel.y, panel.width, BAR}, NULL);
    for (int which = 0; which < LENGTH(NAMES); which++)
        flow_button(&tabs, NAMES[which], "", (int)e->tab == which, (deed){show_tab, which});
    if (e->problem_count)
        ui_rect(&e->ui, (sl_rect){tabs.x - 5, tabs.y - 1, 4, 4}, UI_RED);
    flow page =
        flow_begin(&e->ui, (sl_rect){panel.x, panel.y + BAR, panel.width, panel.height - BAR}, &e->panel_scroll);
    PAGES[e->tab](e, &page);
    flow_end(&page);
}

static path describe_hover(const editor *e)
{
    const spot *s = &e->hover;
    const drag *d = &e->drag;
    value_text keyword, name;
    if (d->kind == DRAG_MOVE)
        return path_format("moved by %g,%g,%g", d->shift.x + 0, d->shift.y + 0, d->shift.z + 0);
    if (d->kind == DRAG_STROKE)
        return path_format("from %d,%d,%d to %d,%d,%d%s", d->began.cell.x, d->began.cell.y, d->began.cell.z, d->last.x,
                           d->last.y, d->last.z,
                           e->shape == SHAPE_BOX ? path_format(", %d deep (wheel)", e->box_depth).text : "");
    if (e->linking)
        return path_format("Click the actor that it opens, or anything else for none.");
    if (!s->has_cell)
        return path_format("F1 lists the keys.");
    const char *text = draft_text(e->draft, s->it.id);
    const path what =
        s->it.is_block ? path_format("%s block %s    ", sl_scene_tile_name(e->draft->view.scene, s->hit.object.tile),
                                     json_face_name(s->hit.face))
        : s->it.id     ? path_format("%s %s    ", statement_get(text, "1", &name), statement_get(text, "0", &keyword))
                       : (path){""};
    return path_format("%s%s %d,%d,%d", what.text, e->tool == TOOL_BUILD ? "builds at" : "cell", s->cell.x, s->cell.y,
                       s->cell.z);
}

static void draw_status(editor *e)
{
    ui *u = &e->ui;
    const widget *under = ui_widget_at(u, u->pointer_x, u->pointer_y);
    const path left = under && *under->hint ? path_format("%s", under->hint) : describe_hover(e);
    const sl_axis axis = viewpoint_axis(&e->stage->camera);
    const path right =
        path_format("%d selected    plane %c = %d    %.40s%s", selection_size(&e->selection), "xyz"[axis],
                    e -> work.on[axis], path_name(e->files.file.text), draft_is_changed(e->draft) ? " *" : "");
    const int width = sl_text_width(right.text, 1), y = u->height - STATUS;
    flow_begin(u, (sl_rect){0, y, u->width, STATUS}, NULL);
    ui_text(u, (sl_rect){4, y, u->width - width - 16, STATUS}, UI_TEXT, left.text);
    ui_text(u, (sl_rect){u->width - width - 4, y, width, STATUS}, UI_DIM, right.text);
}

// It takes no clicks, since the next one clears it.
static void draw_message(editor *e, sl_rect scene)
{
    const int whole = sl_text_width(e->message.message, 1), room = greater(scene.width - 16, 40);
    const int height = 4 + 10 * (whole <= room ? 1 : 1 + (whole + room - 1) / room), claimed = e->ui.widgets.count;
    flow f = flow_begin(
        &e->ui, (sl_rect){scene.x + 4, scene.y + scene.height - height - 4, lesser(whole, room) + 8, height}, NULL);
    flow_text(&f, e->message_is_fault ? UI_RED : UI_TEXT, e->message.message, (deed){0});
    e->ui.widgets.count = claimed;
}

static void draw_help(editor *e)
{
    ui *u = &e->ui;
    int count = LENGTH(GESTURES);
    const char *rows[128][2];
    memcpy(rows, GESTURES, sizeof GESTURES);
    for (int index = 0; command_at(index) && count < LENGTH(rows); index++) {
        rows[count][0] = command_at(index)->keys;
        rows[count][1] = command_at(index)->help;
        count += *rows[count][0] != '\0';
    }
    flow f = flow_begin(u, (sl_rect){0, 0, u->width, u->height}, &e->help_scroll);
    const int columns = greater(f.area.width / (HELP_COLUMN + UI_GAP), 1), tall = (count + columns - 1) / columns;
    flow_text(&f, UI_TEXT, "Keys. Click or press F1 to go back.", (deed){0});
    for (int at = 0; at < tall * columns; at++) {
        const int index = at % columns * tall + at / columns;
        sl_rect place;
        if (!flow_place(&f, HELP_COLUMN, UI_ROW - 1, &place) || index >= count)
            continue;
        const int keys = greater(KEY_WIDTH, sl_text_width(rows[index][0], 1) + 5);
        ui_text(u, place, UI_ACCENT, rows[index][0]);
        ui_text(u, (sl_rect){place.x + keys, place.y, place.width - keys, place.height}, UI_TEXT, rows[index][1]);
    }
    flow_end(&f);
}

// A small window keeps its middle for the scene.
void panels_draw(editor *e)
{
    const ui *u = &e->ui;
    const int top = 2 * BAR - UI_GAP, height = u->height - top - STATUS;
    const int left = lesser(LEFT, u->width / 4), right = u->width < 3 * RIGHT ? 0 : RIGHT;
    palette_draw(e, (sl_rect){0, top, left, height});
    if (right)
        draw_right(e, (sl_rect){u->width - right, top, right, height});
    draw_bars(e);
    draw_status(e);
    if (*e->message.message)
        draw_message(e, (sl_rect){left, top, u->width - left - right, height});
    if (e->on[OPTION_HELP])
        draw_help(e);
}
