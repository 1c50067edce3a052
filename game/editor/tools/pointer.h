// Turns the pointer's presses, moves and releases on the scene into drags, and hands each to a tool.
#pragma once

#include "editor/tools/tool.h"

// All zero has no drag under way.
typedef struct pointer_driver {
    const editor_tool *tool; // that has the drag, or NULL
    sl_button button;        // of the present drag, or of the last
    tool_drag drag;

    const editor_tool *clicked_tool; // if the last drag was only a click
    frame_pixel clicked_at;
    sl_allowance allowance; // for the picks of the drag
} pointer_driver;

// Notes where the pointer is and which keys are down. Call it first, for every event.
void pointer_track(pointer_state *pointer, const sl_event *event);

bool pointer_is_dragging(const pointer_driver *driver);

// Begins a drag. It goes to the chosen tool, unless the button or a key asks for another.
tool_result pointer_press(pointer_driver *driver, workbench *bench, const editor_tool *chosen, sl_button pressed);

// Begins a drag with the left button on a handle that belongs to an item.
tool_result pointer_grab(pointer_driver *driver, workbench *bench, const editor_tool *tool, level_item item);

// These may be called whether or not there is a drag.
tool_result pointer_move(pointer_driver *driver, workbench *bench);
tool_result pointer_release(pointer_driver *driver, workbench *bench, sl_button released);
void pointer_cancel(pointer_driver *driver, workbench *bench);
drag_marks pointer_marks(const pointer_driver *driver, const workbench *bench);

// Outside a drag, the wheel zooms toward where the chosen tool would act.
void pointer_wheel(pointer_driver *driver, workbench *bench, const editor_tool *chosen, double steps);

// Locks the drag to an axis, or frees it if it is locked to that one.
void pointer_toggle_lock(pointer_driver *driver, sl_axis axis);
