// Gives each event to whatever should have it: the dialog, a widget, the drag, or a command.
#pragma once

#include "editor/ui/commands.h"

void input_take_event(const command_scope *scope, const sl_event *event);
