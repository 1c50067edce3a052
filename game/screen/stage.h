// The stage is what every command with a window shares: the window, its renderer, the state of the input, and --trace.
//
// A click must be answered for the frame last shown. So a step takes its events first, picking each with `camera`,
// and only then changes the scene, and draws. A variable that points to a stage is called `display`.
#pragma once

#include "pick/allowance.h"
#include "screen/debugger.h"
#include "screen/live_shader.h"
#include "screen/overlay.h"

#include <sightline/actions.h>
#include <sightline/pick.h>

typedef struct stage_desc {
    sl_window_desc window;
    sl_renderer_desc renderer;
    const char *shader_path; // or NULL
    bool no_overlay;         // the scene alone
    bool trace;              // report frames and clicks on stdout
} stage_desc;

typedef struct stage {
    sl_window *window;
    sl_renderer *renderer;
    bool overlay;
    bool trace;
    int scale; // of the frame's pixels
    frame_debugger debugger;
    live_shader shader;
    sl_error level_fault; // empty if there is none

    sl_image frame;   // from stage_begin to stage_show
    sl_camera camera; // from stage_aim on

    bool (*interrupted)(void *context); // as in sl_render_options; at first the window's events decide
    void *interrupted_context;
    bool gave_up; // on the last frame, in which case a pick could be slow too

    sl_camera shown;                 // the camera of the frame last shown,
    sl_camera earlier;               // and of the one before
    int window_width, window_height; // when the last was shown

    sl_input input;
    bool has_pointer;
    int pointer_x, pointer_y; // in the frame's pixels
} stage;

// Call stage_close whatever the result.
bool stage_open(stage *display, const stage_desc *desc, sl_error *error);
void stage_close(stage *display);

// For the frames from the next on. Call it between taking the events and stage_begin.
void stage_set_scale(stage *display, int scale);

// Input ---------------------------------------------------------------------------------------------------------------

// sl_window_event, which also tracks the keys and the pointer. The keys for fullscreen and for the debugger are dealt
// with here, and come out as a request to redraw.
bool stage_event(stage *display, double seconds, sl_event *event);

// The same for an event that was taken from the window earlier.
void stage_take_event(stage *display, sl_event *event);

// These set `camera` to the one that a press was aimed by. That is the camera of the frame last shown, or of the one
// before it if the press was overtaken.
void stage_recall_shown(stage *display);
void stage_recall_earlier(stage *display);

// For --trace, prints what a left press hit, by `camera`.
void stage_trace_click(const stage *display, const sl_scene *scene, const sl_event *press);

// A frame is: begin, aim, draw, any overlay, show ---------------------------------------------------------------------

bool stage_begin(stage *display, sl_error *error);

// Sets `camera` for the frame's size. A camera that cannot be made leaves the last one's view.
void stage_aim(stage *display, sl_camera_desc desc);

// Draws the scene, with the orange dot on the point of `marked`, and an outline around it unless that colour is 0.
void stage_draw(stage *display, const sl_scene *scene, const sl_hit *marked, sl_color outline);
void stage_show(stage *display);

// Prints why a level that has changed cannot be loaded, and shows that over every frame. NULL takes it away.
void stage_set_level_fault(stage *display, const sl_error *fault);

// A shader may move, and may be saved at any time, so with one the frames go on while nothing happens.
static inline bool stage_has_shader(const stage *display)
{
    return display->shader.path != NULL;
}

// Whether the frame that is being drawn is no longer wanted, so that slow parts of it may be left out.
static inline bool stage_is_interrupted(const stage *display)
{
    return display->interrupted && display->interrupted(display->interrupted_context);
}

// For picks that give way as a frame does.
static inline sl_allowance stage_allowance(const stage *display)
{
    return (sl_allowance){.interrupted = display->interrupted, .interrupted_context = display->interrupted_context};
}

// overlay_zoom, for the stage's frame.
static inline int stage_zoom(const stage *display)
{
    return overlay_zoom(display->frame);
}
