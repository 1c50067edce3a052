// The list of keys, which covers the whole window.
#pragma once

#include "editor/ui/desk.h"

void help_draw(editor_desk *desk);
