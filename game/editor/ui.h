// Panels and buttons. They are laid out as they are drawn, and a click is looked up among those of the frame last
// shown. Positions are in units of `zoom` pixels.
#pragma once

#include "editor/list.h"

#include <sightline/overlay.h>

#define UI_PANEL 0xFF201C32U
#define UI_BUTTON 0xFF38325AU
#define UI_TEXT 0xFFECE8F6U
#define UI_DIM 0xFFA29CBCU
#define UI_ACCENT 0xFFFFC24AU
#define UI_CYAN 0xFF5AE0FFU
#define UI_RED 0xFFFF6A7AU

enum { UI_ROW = 13, UI_GAP = 2, UI_LABEL_BYTES = 48, UI_HINT_BYTES = 200 };

typedef struct editor editor;
typedef void deed_function(editor *e, int argument);
typedef struct deed {
    deed_function *run;
    int argument;
} deed;

typedef struct widget {
    sl_rect pixels;
    deed click;
    int *scroll; // of a panel
    char label[UI_LABEL_BYTES], hint[UI_HINT_BYTES];
} widget;

typedef struct ui {
    sl_image frame;
    int zoom, width, height;
    int pointer_x, pointer_y; // in pixels
    LIST(widget) widgets;
} ui;

// Fills a panel from the top, left to right. What has scrolled out of it is neither drawn nor clicked.
typedef struct flow {
    ui *ui;
    sl_rect area;
    int x, y, row_height;
    int *scroll; // may be NULL
} flow;

// The topmost at a pixel, or NULL; and the topmost panel there that scrolls.
const widget *ui_widget_at(const ui *u, int x, int y);
int *ui_scroll_at(const ui *u, int x, int y);

void ui_rect(const ui *u, sl_rect rect, sl_color color);
void ui_border(const ui *u, sl_rect rect, sl_color color);
void ui_image(const ui *u, sl_rect rect, sl_image image);

// Cut short to fit.
void ui_text(const ui *u, sl_rect rect, sl_color color, const char *text);

// Makes a rectangle take clicks, and says whether the pointer is on it.
bool ui_claim(ui *u, sl_rect rect, const char *label, const char *hint, deed click);
void ui_button(ui *u, sl_rect rect, const char *label, const char *hint, bool on, deed click);

flow flow_begin(ui *u, sl_rect panel, int *scroll);
void flow_end(flow *f);
void flow_break(flow *f);

// Takes the next place, and says whether it is in sight. A width of 0 is the rest of the row.
bool flow_place(flow *f, int width, int height, sl_rect *place);
void flow_button(flow *f, const char *label, const char *hint, bool on, deed click);

// On rows of its own, broken at spaces. With a deed, it takes clicks.
void flow_text(flow *f, sl_color color, const char *text, deed click);
