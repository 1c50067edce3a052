// What keys and buttons do to the selection and the history. Each change to the level is one step.
#pragma once

#include "editor/model/motion.h"
#include "editor/tools/workbench.h"

#include <sightline/pick.h>

// Which blocks to add to those that are selected.
typedef enum selection_growth { GROW_CONNECTED, GROW_CONNECTED_ALIKE, GROW_SAME_TILES } selection_growth;

tool_result arrange_undo(workbench *bench);
tool_result arrange_redo(workbench *bench);
tool_result arrange_grow(workbench *bench, selection_growth growth);
tool_result arrange_delete(workbench *bench);
tool_result arrange_paint(workbench *bench);
tool_result arrange_duplicate(workbench *bench);
tool_result arrange_twist(workbench *bench, motion_twist twist);

// `way` is on the screen, with +Z toward the eye, and the nearest axis of the world is taken.
// With nothing selected, the view moves.
tool_result arrange_nudge(workbench *bench, sl_face way);

// Commits the open step. If that holds, `changed` becomes the selection. Either way it is left empty.
tool_result arrange_commit_with(workbench *bench, level_selection *changed);
tool_result arrange_say_nothing_selected(void);
