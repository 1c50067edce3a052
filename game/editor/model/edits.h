// Changes to all that is selected. They add to the draft's open step, and keep the selection on what they changed.
#pragma once

#include "editor/model/draft_changes.h"
#include "editor/model/motion.h"
#include "editor/model/selection.h"

void edit_delete(level_draft *draft, level_selection *selection);
void edit_paint(level_draft *draft, const level_selection *selection, line_id tile);

// The first moves the selection. The second leaves it, and selects a moved copy. Blocks need a shift by whole cells.
void edit_move(level_draft *draft, level_selection *selection, level_motion motion);
void edit_duplicate(level_draft *draft, level_selection *selection, level_motion motion);

// The motion that twists the selection in place. Its lowest corner stays, so that four turns bring it back.
level_motion edit_twist_in_place(const level_draft *draft, const level_selection *selection, motion_twist twist);

// These add a block or a thing to the level, and select it. The second takes over the text.
// There is only one start, so another is dropped.
void edit_add_block(level_draft *draft, level_selection *selection, sl_cell cell, block_value block);
void edit_add_thing(level_draft *draft, level_selection *selection, sl_string *text);
