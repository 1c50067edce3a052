// One table of commands, from which the keys, the bars and the help are all made.
#include "editor/editor.h"

static void set_tool(editor *e, int chosen)
{
    e->tool = (tool)chosen;
    e->linking = 0;
}

static void set_shape(editor *e, int chosen)
{
    e->shape = (shape)chosen;
    e->tool = e->tool == TOOL_SELECT || e->tool == TOOL_PICK ? TOOL_BUILD : e->tool;
}

static void set_build_as(editor *e, int chosen)
{
    e->build_as = e->build_as == (build_as)chosen ? AS_FITS : (build_as)chosen;
    e->brush = (brush){e->brush.tile};
}

static void toggle(editor *e, int which)
{
    e->on[which] = !e->on[which];
}

static void cycle_snap(editor *e, int unused)
{
    (void)unused;
    e->snap = e->snap == 0 ? 1 : e->snap > 0.25 ? e->snap / 2 : 0;
}

static void move_plane(editor *e, int nearer)
{
    const sl_axis axis = viewpoint_axis(&e->stage->camera);
    const int way = e->stage->camera.back.on[axis] > 0 ? nearer : -nearer;
    e->work.on[axis] = greater(SL_CELL_MIN, lesser(e->work.on[axis] + way, SL_CELL_MAX));
}

static void look(editor *e, int how)
{
    viewpoint_look(&e->view, (outlook)how);
}

static void frame(editor *e, int unused)
{
    (void)unused;
    sl_box bounds;
    if (selection_bounds(&e->selection, &e->draft->doc, &bounds) || sl_scene_bounds(e->draft->view.scene, &bounds))
        viewpoint_frame(&e->view, bounds);
}

static void resize_interface(editor *e, int steps)
{
    const int zoom = e->ui.zoom + steps;
    e->zoom_steps += zoom >= 1 && (steps < 0 || e->ui.frame.height / zoom >= 200) ? steps : 0;
}

static void back_out(editor *e, int unused)
{
    (void)unused;
    if (e->on[OPTION_HELP])
        e->on[OPTION_HELP] = false;
    else if (e->linking || e->tool != TOOL_SELECT)
        set_tool(e, TOOL_SELECT);
    else
        selection_clear(&e->selection);
    e->outline.valid = false;
}

static const editor_command COMMANDS[] = {
    {"Ctrl+N", "New", "New level", BAR_MAIN, {files_leave, ERRAND_NEW}},
    {"Ctrl+O", "Open", "Open a level or a map", BAR_MAIN, {files_leave, ERRAND_OPEN}},
    {"Ctrl+S", "Save", "Save", BAR_MAIN, {files_save, ERRAND_NONE}},
    {"Ctrl+Shift+S", "Save as", "Save under another name", BAR_MAIN, {files_save_as, ERRAND_NONE}},
    {"Ctrl+Q", NULL, "Quit", BAR_NONE, {files_leave, ERRAND_QUIT}},
    {"Ctrl+Z", "Undo", "Undo", BAR_MAIN, {change_undo, false}},
    {"Ctrl+Y Ctrl+Shift+Z", "Redo", "Redo", BAR_MAIN, {change_undo, true}},
    {"V", "Select", "Select and move", BAR_MAIN, {set_tool, TOOL_SELECT}},
    {"B", "Build", "Build on the clicked face", BAR_MAIN, {set_tool, TOOL_BUILD}},
    {"E", "Erase", "Erase", BAR_MAIN, {set_tool, TOOL_ERASE}},
    {"P", "Paint", "Paint with the chosen tile", BAR_MAIN, {set_tool, TOOL_PAINT}},
    {"I", "Eyedropper", "Take up a tile or an actor", BAR_MAIN, {set_tool, TOOL_PICK}},
    {"1", "Freehand", "Draw freehand", BAR_SHAPE, {set_shape, SHAPE_FREE}},
    {"2", "Line", "Drag out a line", BAR_SHAPE, {set_shape, SHAPE_LINE}},
    {"3", "Rectangle", "Drag out a rectangle", BAR_SHAPE, {set_shape, SHAPE_RECTANGLE}},
    {"4", "Box", "Drag a box; wheel: its depth", BAR_SHAPE, {set_shape, SHAPE_BOX}},
    {"5", "Flood", "Flood fill", BAR_SHAPE, {set_shape, SHAPE_FLOOD}},
    {"", "As blocks", "Build even a large tile as blocks", BAR_BUILD, {set_build_as, AS_BLOCK}},
    {"", "As sprite", "Build the tile as a flat picture", BAR_BUILD, {set_build_as, AS_SPRITE}},
    {"", "As free box", "Build one box that can have any size", BAR_BUILD, {set_build_as, AS_BOX}},
    {"W", "Plane only", "Build only on the work plane", BAR_BUILD, {toggle, OPTION_ON_PLANE}},
    {"] PageUp", NULL, "Work plane nearer", BAR_NONE, {move_plane, 1}},
    {"[ PageDown", NULL, "Work plane farther", BAR_NONE, {move_plane, -1}},
    {"T", "Through", "Select at any depth", BAR_SELECT, {toggle, OPTION_THROUGH}},
    {"G", "Snap", "Snap: 1, 1/2, 1/4, off", BAR_SELECT, {cycle_snap, 0}},
    {"Ctrl+A", "All", "Select all", BAR_SELECT, {change_select, GROW_ALL}},
    {"C", "Connected", "Add connected blocks", BAR_SELECT, {change_select, GROW_CONNECTED}},
    {"Shift+C", NULL, "Add connected, of one tile", BAR_NONE, {change_select, GROW_CONNECTED_ALIKE}},
    {"S", "Same tile", "Add blocks of the same tile", BAR_SELECT, {change_select, GROW_ALIKE}},
    {"Escape", NULL, "Cancel, back out, deselect", BAR_NONE, {back_out, 0}},
    {"Delete Backspace", "Delete", "Delete", BAR_SELECT, {change_delete, 0}},
    {"Ctrl+X", NULL, "Cut", BAR_NONE, {change_copy, true}},
    {"Ctrl+C", "Copy", "Copy", BAR_SELECT, {change_copy, false}},
    {"Ctrl+V", "Paste", "Paste at the pointer", BAR_SELECT, {change_paste, 0}},
    {"Ctrl+D", "Duplicate", "Duplicate", BAR_SELECT, {change_duplicate, 0}},
    {"H", "Flip", "Flip left to right", BAR_SELECT, {change_twist, TWIST_FLIP_X}},
    {"Shift+H", NULL, "Flip top to bottom", BAR_NONE, {change_twist, TWIST_FLIP_Y}},
    {"R", "Rotate", "Rotate clockwise", BAR_SELECT, {change_twist, TWIST_RIGHT}},
    {"Shift+R", NULL, "Rotate anticlockwise", BAR_NONE, {change_twist, TWIST_LEFT}},
    {"Shift+P", NULL, "Paint the selection", BAR_NONE, {change_paint, 0}},
    {"Left", NULL, "Nudge left", BAR_NONE, {change_nudge, SL_FACE_MINUS_X}},
    {"Right", NULL, "Nudge right", BAR_NONE, {change_nudge, SL_FACE_PLUS_X}},
    {"Up", NULL, "Nudge up", BAR_NONE, {change_nudge, SL_FACE_PLUS_Y}},
    {"Down", NULL, "Nudge down", BAR_NONE, {change_nudge, SL_FACE_MINUS_Y}},
    {"Shift+Up", NULL, "Nudge away", BAR_NONE, {change_nudge, SL_FACE_MINUS_Z}},
    {"Shift+Down", NULL, "Nudge nearer", BAR_NONE, {change_nudge, SL_FACE_PLUS_Z}},
    {"7", "Front", "Front view", BAR_VIEW, {look, OUTLOOK_FRONT}},
    {"8", "Top", "Top view", BAR_VIEW, {look, OUTLOOK_TOP}},
    {"9", "Side", "Side view", BAR_VIEW, {look, OUTLOOK_SIDE}},
    {"0", "3D", "Perspective view", BAR_VIEW, {look, OUTLOOK_FREE}},
    {"F", NULL, "Frame the selection, or all", BAR_NONE, {frame, 0}},
    {"J", "Jump", "Show the jump's reach", BAR_VIEW, {toggle, OPTION_REACH}},
    {"Tab", "Play", "Play from the pointer", BAR_VIEW, {playtest_start, false}},
    {"Shift+Tab", NULL, "Play from the start", BAR_NONE, {playtest_start, true}},
    {"Ctrl+=", NULL, "Larger interface", BAR_NONE, {resize_interface, 1}},
    {"Ctrl+-", NULL, "Smaller interface", BAR_NONE, {resize_interface, -1}},
    {"F1", "Keys", "List every key", BAR_VIEW, {toggle, OPTION_HELP}},
};

const editor_command *command_at(int index)
{
    return index < LENGTH(COMMANDS) ? &COMMANDS[index] : NULL;
}

bool command_is_on(const editor *e, const editor_command *c)
{
    const deed d = c->deed;
    return d.run == set_tool       ? (int)e->tool == d.argument
           : d.run == set_shape    ? (int)e->shape == d.argument
           : d.run == set_build_as ? (int)e->build_as == d.argument
                                   : d.run == toggle && e->on[d.argument];
}

chord chord_of(const sl_event *event)
{
    char key[32];
    chord made;
    sl_key_name(event->shortcut, key, sizeof key);
    snprintf(made.name, sizeof made.name, "%s%s%s%s", event->modifiers & SL_CTRL ? "Ctrl+" : "",
             event->modifiers & SL_ALT ? "Alt+" : "", event->modifiers & SL_SHIFT ? "Shift+" : "", key);
    return made;
}

static bool is_among(const char *keys, const char *name)
{
    for (const char *at = keys; *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        if (strlen(name) == length && strncmp(at, name, length) == 0)
            return true;
        at += length;
    }
    return false;
}

static void key_in_drag(editor *e, const char *name, bool repeat)
{
    if (strcmp(name, "Escape") == 0)
        gesture_cancel(e);
    else if (is_among("X Y Z", name) && !repeat)
        e->drag.lock = e->drag.lock == *name - 'X' ? -1 : *name - 'X';
    gesture_move(e);
}

void commands_key(editor *e, const sl_event *event)
{
    const chord key = chord_of(event);
    if (e->drag.kind) {
        key_in_drag(e, key.name, event->repeat);
        return;
    }
    for (const editor_command *c = COMMANDS; c < COMMANDS + LENGTH(COMMANDS); c++) {
        const bool repeats = c->deed.run == change_nudge || c->deed.run == change_undo || c->deed.run == move_plane;
        if (is_among(c->keys, key.name) && (repeats || !event->repeat))
            c->deed.run(e, c->deed.argument);
    }
}
