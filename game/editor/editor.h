// The level editor; docs/editor.md is its manual. Input is data and the frame is any image, so it runs without a
// window. For each frame, in this order:
//
//     editor_event(e, &event);   // for each, but draw first whenever e->outdated is set
//     editor_tick(e, now);
//     editor_draw(e);            // on the stage's frame
#pragma once

#include "cli/options.h"
#include "editor/autosave.h"
#include "editor/dialog.h"
#include "editor/selection.h"
#include "editor/swatches.h"
#include "editor/viewpoint.h"
#include "import/import.h"
#include "screen/session.h"
#include "sound/synth.h"

typedef enum tool { TOOL_SELECT, TOOL_BUILD, TOOL_ERASE, TOOL_PAINT, TOOL_PICK } tool;
typedef enum shape { SHAPE_FREE, SHAPE_LINE, SHAPE_RECTANGLE, SHAPE_BOX, SHAPE_FLOOD } shape;

// What a tile is built as. Left to itself, one that is larger than a block is a sprite.
typedef enum build_as { AS_FITS, AS_BLOCK, AS_SPRITE, AS_BOX } build_as;
typedef enum tab { TAB_ITEM, TAB_LEVEL, TAB_LAYERS, TAB_PROBLEMS } tab;
typedef enum option { OPTION_THROUGH, OPTION_ON_PLANE, OPTION_REACH, OPTION_HELP, OPTION_COUNT } option;

// Without an actor or the start, it builds with the tile.
typedef struct brush {
    line_id tile;
    const actor_kind *actor;
    bool start;
} brush;

// What a pixel comes to.
typedef struct spot {
    sl_hit hit;
    item it;
    bool has_cell;
    sl_cell cell;  // where the present tool would act
    sl_vec3 point; // on the surface, the work plane, or failing those at the depth of the view's target
} spot;

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_ORBIT,
    DRAG_PRESS, // a click, unless it goes on to be one of the next two
    DRAG_MARQUEE,
    DRAG_MOVE,
    DRAG_RAIL,
    DRAG_STROKE
} drag_kind;

// From the press of a button to its release.
typedef struct drag {
    drag_kind kind;
    sl_button button;
    int x, y, last_x, last_y; // in pixels
    spot began;
    sl_axis axis; // it stays on the plane across this
    bool again;   // on the spot of the click before

    sl_camera_desc view; // of a pan or an orbit, at the press
    sl_camera camera;
    selection held; // of a move, at the press
    sl_vec3 shift;
    int lock;     // an axis, or -1
    sl_cell last; // of a stroke
} drag;

// What to do once the changes are saved or given up.
typedef enum errand { ERRAND_NONE, ERRAND_QUIT, ERRAND_NEW, ERRAND_OPEN } errand;

typedef struct files {
    path file;
    stamp known;     // as it was opened or saved
    bool needs_name; // saving asks for one
    autosave autosave;
    errand errand;
    path other;   // to open, save as or add
    uint64_t art; // stands for the state of the image files
    double art_due;
    int art_generation;
} files;

// The selection as the overlay draws it.
typedef struct outline {
    LIST(sl_box) boxes;
    sl_box bounds;
    bool valid;
} outline;

struct editor {
    stage *stage;
    options options;
    draft *draft;
    files files;
    selection selection;
    outline outline;
    char *clipboard; // where there is no window

    tool tool;
    shape shape;
    build_as build_as;
    int box_depth;
    brush brush;
    double snap;     // or 0
    sl_cell work;    // the work plane's layer on each axis
    line_id linking; // the actor whose target the next click names

    sl_camera_desc view;
    spot hover;
    drag drag;
    int x, y, click_x, click_y;
    unsigned modifiers;

    tab tab;
    int zoom_steps, palette_scroll, panel_scroll, help_scroll;
    int swatch_generation, problem_count;
    int64_t problem_revision;
    problem problems[MOST_PROBLEMS];
    swatches swatches;
    ui ui;
    dialog dialog;
    sl_error message;

    session session;
    double played_until;
    synth synth;
    sl_audio speaker; // only while playing, so that an idle editor has no thread for it
    settings settings;

    bool on[OPTION_COUNT];
    bool has_pointer, space_held, message_is_fault, playing, quit;
    bool outdated; // the frame last shown no longer has what a click would be answered with
};

// editor.c. The file may be NULL, for a new level. NULL on failure.
editor *editor_open(stage *on, const options *o, const char *file, sl_error *error);
void editor_close(editor *e);
void editor_event(editor *e, const sl_event *event);
void editor_draw(editor *e);

// Does what is due by the clock, and sets `outdated` if that shows. Returns how long it can wait for the next call.
double editor_tick(editor *e, double now);

void editor_say(editor *e, const char *format, ...) __attribute__((format(printf, 2, 3)));
void editor_warn(editor *e, const char *format, ...) __attribute__((format(printf, 2, 3)));
void editor_trace(const editor *e, const char *event);
const char *editor_clipboard(editor *e);

// Commits the draft's open step, or says why not.
bool editor_commit(editor *e);

// Lets go of whatever is no longer in the level.
void editor_tidy(editor *e);

// commands.c: all that keys and the bars' buttons do.
typedef struct chord {
    char name[64]; // such as "Ctrl+Shift+Z"
} chord;
typedef enum bar { BAR_NONE, BAR_MAIN, BAR_VIEW, BAR_SELECT, BAR_SHAPE, BAR_BUILD } bar;
typedef struct editor_command {
    const char *keys; // any of them, between spaces
    const char *label, *help;
    bar bar;
    deed deed;
} editor_command;
chord chord_of(const sl_event *event);
const editor_command *command_at(int index);
bool command_is_on(const editor *e, const editor_command *c);
void commands_key(editor *e, const sl_event *event);

// changes.c: commands on the selection and the history.
typedef enum growth { GROW_ALL, GROW_CONNECTED, GROW_CONNECTED_ALIKE, GROW_ALIKE } growth;
deed_function change_undo, change_select, change_delete, change_copy, change_paste, change_duplicate, change_twist,
    change_nudge, change_paint;

// gesture.c: the pointer on the scene.
spot spot_at(const editor *e, int x, int y);
double work_level(const editor *e, sl_axis axis);
void gesture_press(editor *e, const sl_event *event);
void gesture_move(editor *e);
void gesture_release(editor *e);
void gesture_cancel(editor *e);
void gesture_wheel(editor *e, double steps);
deed_function gesture_grab_rail;

// selecting.c: the select tool.
void selecting_click(editor *e);
void selecting_rectangle(editor *e);
void selecting_drag(editor *e);
sl_rect selecting_marquee(const editor *e);

// stroke.c: the tools that build, erase and paint.
void stroke_begin(editor *e);
void stroke_extend(editor *e);
void stroke_redraw(editor *e);
void stroke_pick_up(editor *e, item it);

// brush.c. The line that the brush would add over some cells, to free(); NULL if it builds blocks.
char *brush_text(const editor *e, region over);
line_kind brush_kind(const editor *e);
sl_tile brush_look(const editor *e, brush b);

// A tile's width and height, in blocks.
sl_vec3 brush_tile_size(const editor *e, line_id tile);

// files.c
bool files_load(editor *e, const char *file, sl_error *error);
void files_drop(editor *e, const char *file);
deed_function files_leave, files_save, files_save_as;

// images.c
void images_add(editor *e, const char *file);
void images_watch(editor *e, double now);

// playtest.c
deed_function playtest_start;
void playtest_event(editor *e, const sl_event *event);
void playtest_tick(editor *e, double now);
void playtest_stop(editor *e);

// Where the pointer is on the player's layer, if it is.
bool playtest_place(const editor *e, sl_vec3 *feet);

// How far the player's feet go in the given tick, from 1, of a full running jump to the right.
sl_vec3 playtest_jump_step(int tick);

// What is drawn: marks.c on the scene, and panels.c, palette.c and inspector.c around it.
void marks_draw_scene(editor *e);
void marks_draw(editor *e);
void panels_draw(editor *e);
void palette_draw(editor *e, sl_rect panel);
void inspector_draw_item(editor *e, flow *f);
void inspector_draw_level(editor *e, flow *f);
void inspector_link(editor *e, item target);
