// The selection as a few boxes to draw. They are kept until the selection or the level has another revision.
#pragma once

#include "editor/model/selection.h"

// All zero is out of date.
typedef struct selection_outline {
    SL_ARRAY(sl_box) boxes;
    int64_t selection_revision, draft_revision;
} selection_outline;

void outline_update(selection_outline *outline, const level_selection *selection, const level_draft *draft);
void outline_free(selection_outline *outline);
