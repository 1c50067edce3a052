// How the menus look.
#pragma once

#include "menu/state.h"

// The present screen's page and items, over the scene.
void menu_draw(app *application);

// The app's notice, on any screen, for as long as it lasts.
void menu_draw_notice(const app *application);
