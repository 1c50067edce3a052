// The Problems tab: what `sightline check` would warn of. The list is kept until the level has another revision.
#pragma once

#include "editor/ui/desk.h"

enum { MOST_PROBLEMS = 64 };

// Set `desk`, and leave the rest zero.
typedef struct problem_list {
    editor_desk *desk;
    problem problems[MOST_PROBLEMS];
    int count; // which may be more than are kept
    int64_t revision;
} problem_list;

bool problem_list_is_current(const problem_list *list);

// Call it before the scene is drawn, since it takes the figures out. During a drag it does nothing.
void problem_list_update(problem_list *list);
void problem_list_draw(problem_list *list, ui_flow *flow);
