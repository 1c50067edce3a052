// Every screen but play is a list of items, worked by mouse, keys or gamepad.
#pragma once

#include "menu/app.h"

enum { MAX_ITEMS = 8, ITEM_BYTES = 48 };

// `way` is 1 for choosing it or for right, and -1 for left.
typedef void item_function(app *a, int number, int way);

typedef struct menu_item {
    const char *label;
    item_function *choose; // NULL while it is locked
    int number;
    bool adjusts; // left and right work on it
    int *volume;  // shown as a bar
    char value[ITEM_BYTES];
} menu_item;

typedef struct menu {
    menu_item items[MAX_ITEMS];
    int count;
    item_function *back;
} menu;

// The present screen's.
menu menu_of(app *a);

// Where an item is, and the bar within it, in the overlay's pixels.
sl_rect menu_item_rect(const app *a, const menu *m, int index);
sl_rect menu_bar_rect(sl_rect item);

// `key` is the one that the event presses, or 0.
void menu_event(app *a, const sl_event *event, sl_key key);

// The screen's menu, if it has one, and any notice.
void menu_draw(app *a);
