// What every command with a window shares: the window, its renderer, the state of the input, and --trace.
//
// A click must be answered for the frame last shown. So a loop takes its events first, picking each with `camera`,
// and only then changes the scene, and draws.
#pragma once

#include "screen/inspect.h"

#include <sightline/pick.h>
#include <sightline/window.h>

#define STAGE_ORANGE 0xFFFF8A1EU
#define STAGE_WHITE 0xFFFFF6E0U
#define STAGE_INK 0xFF1A1428U

typedef struct stage_desc {
    sl_window_desc window;
    sl_renderer_desc renderer;
    bool no_overlay; // the scene alone
    bool trace;      // report frames and clicks on stdout
} stage_desc;

typedef struct stage {
    sl_window *window;
    sl_renderer *renderer;
    bool overlay, trace;
    inspector inspector;

    sl_image frame;           // from stage_begin to stage_show
    sl_camera camera;         // from stage_draw on
    sl_hit hover;             // likewise
    sl_camera shown, earlier; // of the frame last shown, and of the one before
    int ready_width, ready_height;

    bool held[SL_KEY_COUNT];
    bool has_pointer;
    int pointer_x, pointer_y;
} stage;

// Call stage_close whatever the result.
bool stage_open(stage *s, const stage_desc *desc, sl_error *error);
void stage_close(stage *s);

// sl_window_event, which also tracks the keys and the pointer, and switches to fullscreen on F11 or Alt+Enter.
bool stage_event(stage *s, double seconds, sl_event *event);
bool stage_is_held(const stage *s, const char *key_name);

// Sets `camera` to that of the frame last shown; or, for a press that was overtaken, of the one before.
void stage_recall(stage *s, bool overtaken);

// What a press hit, by `camera`. Traces a left one.
sl_hit stage_click(const stage *s, const sl_scene *scene, const sl_event *press);

// A frame is: begin, aim, draw, any overlay, show.
bool stage_begin(stage *s, sl_error *error);

// Sets `camera` for the frame's size, and `hover` from it. A camera that cannot be made leaves the last one's view.
void stage_aim(stage *s, const sl_scene *scene, sl_camera_desc desc);

// Draws the scene, with an outline around `marked` and the orange dot on its point.
void stage_draw(stage *s, const sl_scene *scene, const sl_hit *marked, sl_color outline);
void stage_show(stage *s);

// How many of the frame's pixels one pixel of the overlay takes.
int stage_zoom(const stage *s);

// As in "brick    block 4,3,0 +z".
enum { STAGE_NAME_BYTES = 352 };
void stage_name_hit(const sl_scene *scene, const sl_hit *hit, char name[STAGE_NAME_BYTES]);

// Text on a dark strip.
void stage_label(const stage *s, int x, int y, const char *text);
