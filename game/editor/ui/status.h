// The status line at the bottom, and the message just above it.
#pragma once

#include "editor/ui/desk.h"

enum { STATUS_HEIGHT = 13 };

// On the left it explains whatever the pointer is on, and on the right it tells of the level in `file`.
void status_draw_line(editor_desk *desk, const pointer_target *hover, const char *file);

// In the bottom left corner of the part of the scene that the panels leave.
void status_draw_message(editor_desk *desk, sl_rect scene);
