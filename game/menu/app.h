// The whole game, one frame at a time. state.h has its data.
#pragma once

#include "menu/actions.h"

// Call app_close whatever the result. That fails if anything did since, or if a recording cannot be saved.
bool app_open(app *application, const app_desc *desc, sl_error *error);
bool app_close(app *application, sl_error *error);

// Takes the events, lets so much time pass, and shows a frame. Call it until `quit` is set.
void app_frame(app *application, double seconds);
