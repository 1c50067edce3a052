// Lays out all that surrounds the scene: the bars, the palette, the tabs, the status line and the help.
#pragma once

#include "editor/ui/commands.h"
#include "editor/ui/problem_list.h"
#include "editor/ui/viewport.h"

void panels_draw(command_scope *scope, editor_viewport *viewport, problem_list *problems);
