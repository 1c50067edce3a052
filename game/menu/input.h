// Working a menu by mouse, keys or gamepad, and what its items do.
#pragma once

#include "menu/state.h"

void menu_event(app *application, const sl_event *event);
