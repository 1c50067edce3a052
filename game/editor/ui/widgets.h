// Rectangles, text and buttons. Widgets are laid out as they are drawn, and a click is looked up among those of the
// frame last shown. Positions are in units of `zoom` pixels, unless they say that they are in pixels.
#pragma once

#include "base/array.h"
#include "editor/tools/viewpoint.h"
#include "screen/rect.h"

#include <sightline/overlay.h>

#define UI_PANEL 0xFF201C32U
#define UI_BUTTON 0xFF38325AU
#define UI_TEXT 0xFFECE8F6U
#define UI_DIM 0xFFA29CBCU
#define UI_ACCENT 0xFFFFC24AU
#define UI_CYAN 0xFF5AE0FFU
#define UI_RED 0xFFFF6A7AU

enum { UI_ROW = 13, UI_GAP = 2, UI_PADDING = 3, UI_LABEL_BYTES = 48, UI_HINT_BYTES = 200 };

// What a click does: `run` is called with the action itself. All zero does nothing.
typedef struct ui_action ui_action;
typedef void ui_action_function(ui_action call);
struct ui_action {
    ui_action_function *run;
    void *context;
    int argument;
};

typedef struct ui_widget {
    sl_rect pixels;
    ui_action click;
    int *scroll; // of a panel that scrolls
    char label[UI_LABEL_BYTES];
    char hint[UI_HINT_BYTES]; // for the status line
} ui_widget;

typedef struct ui_canvas {
    sl_image frame;
    int zoom;
    int width, height;
    bool has_pointer; // that widgets light up for
    frame_pixel pointer;
    SL_ARRAY(ui_widget) widgets;
} ui_canvas;

ui_action ui_action_of(ui_action_function *run, void *context, int argument);
void ui_action_run(ui_action call);

// The 0xRRGGBB of a colour, made opaque.
sl_color ui_opaque(uint32_t rgb);

// Starts a frame, with no widgets.
void ui_begin(ui_canvas *canvas, sl_image frame, int zoom);
void ui_free(ui_canvas *canvas);

// The topmost widget at a pixel, and the scroll of the topmost panel there that has one. Both may be NULL.
const ui_widget *ui_widget_at(const ui_canvas *canvas, frame_pixel pixel);
int *ui_scroll_at(const ui_canvas *canvas, frame_pixel pixel);

void ui_rect(const ui_canvas *canvas, sl_rect rect, sl_color color);
void ui_border(const ui_canvas *canvas, sl_rect rect, sl_color color);
void ui_image(const ui_canvas *canvas, sl_rect rect, sl_image image);

// One line, which is cut short if it does not fit.
void ui_text(const ui_canvas *canvas, sl_rect rect, sl_color color, const char *text);
int ui_text_width(const char *text);
int ui_bytes_that_fit(const char *text, int width);

// Makes a rectangle take clicks, and says whether the pointer is on it.
bool ui_claim(ui_canvas *canvas, sl_rect rect, const char *label, const char *hint, ui_action click);

// Makes a rectangle keep clicks from what is under it. If `scroll` is given, the wheel changes that.
void ui_claim_panel(ui_canvas *canvas, sl_rect rect, int *scroll);

typedef struct ui_button {
    const char *label;
    const char *hint; // may be NULL
    bool is_on;
    ui_action click;
} ui_button;

void ui_draw_button(ui_canvas *canvas, sl_rect rect, ui_button desc);
