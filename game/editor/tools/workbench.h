// All that a tool works with: the level, the selection, the brush, the settings on the bars, the view and the pointer.
#pragma once

#include "editor/model/draft_changes.h"
#include "editor/model/selection.h"
#include "editor/tools/brush.h"
#include "editor/tools/busy.h"
#include "editor/tools/handles.h"
#include "editor/tools/pattern.h"
#include "editor/tools/result.h"
#include "editor/tools/viewpoint.h"
#include "screen/stage.h"

typedef enum stroke_shape { STROKE_FREEHAND, STROKE_LINE, STROKE_RECTANGLE, STROKE_BOX, STROKE_FLOOD } stroke_shape;

typedef struct tool_settings {
    stroke_shape shape;
    int box_depth;
    sl_cell work_layer; // on each axis; the work plane is the one that most nearly faces the eye
    bool plane_only;    // build only on the work plane, and replace what is there
    bool selects_through;
    double snap; // or 0 for none
} tool_settings;

// The pointer, and the keys that change what it does.
typedef struct pointer_state {
    bool is_in_window;
    frame_pixel at;
    unsigned modifiers; // sl_modifier
    bool space_held;
    int slack; // how many pixels it may stray in a click
} pointer_state;

typedef struct workbench {
    level_draft *draft;
    level_selection selection;
    editor_brush brush;
    tile_pattern pattern;   // which the brush holds too, if it has any tiles
    sl_cell pattern_origin; // in a stroke, where its bottom left tile goes
    tool_settings settings;
    line_id chosen_group; // whose row in the outliner is open
    line_id linking;      // the actor whose target the next click names, or 0

    sl_camera_desc view; // for the next frame
    bool has_first_view; // the level has just been opened, and nobody has chosen a view of it
    const stage *stage;  // with the camera of the frame last shown
    handle_set handles;  // in that frame
    sl_rect open_pixels; // the part of it that the panels leave; all zero if it has none
    pointer_state pointer;
    busy_runner *runner;     // that the editor is being run through, or NULL
    sl_allowance *allowance; // that the picks of a drag share, or NULL outside one
} workbench;

// It has no level until it is given one.
workbench workbench_make(const stage *on);
void workbench_free(workbench *bench);

// Takes over a draft in place of the present one, and looks at its start.
void workbench_adopt(workbench *bench, level_draft *draft);

// Commits the draft's open step. The result is a fault if it was refused.
tool_result workbench_commit(workbench *bench);

// Lets go of whatever is no longer in the level.
void workbench_tidy(workbench *bench);

bool workbench_holds_pattern(const workbench *bench);

// The camera of the frame last shown, which is what the user is pointing at.
const sl_camera *workbench_camera(const workbench *bench);

// What that frame shows at a pixel. It finds nothing if it is interrupted, and a drag in which that happens is not
// kept.
sl_hit workbench_pick(const workbench *bench, frame_pixel pixel);

// Whether any of these sl_modifier keys is down.
bool workbench_holds(const workbench *bench, unsigned modifiers);

// Whether building is confined to the work plane, by the setting or by Shift.
bool workbench_is_plane_only(const workbench *bench);

// Where on an axis the side of a layer is that faces the eye.
double workbench_near_side(const workbench *bench, sl_axis axis, int layer);

// The snap, or a fine step if that is off.
double workbench_pitch(const workbench *bench);
