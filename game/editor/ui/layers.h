// The Layers tab: a row for each depth that has anything in it, to hide it, lock it or work on it.
#pragma once

#include "editor/ui/desk.h"

void layers_draw(editor_desk *desk, ui_flow *flow);
