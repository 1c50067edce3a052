// The hacker's keys, in every window: F5 goes through the debug views, F6 shows frame time by stage, and F7 the pixel
// debugger for the pointer.
#pragma once

#include <sightline/render.h>
#include <sightline/window.h>

struct stage;

// All zero shows nothing.
typedef struct inspector {
    sl_show show;
    bool timing, explaining;
    double latest[SL_STAGE_COUNT], smoothed[SL_STAGE_COUNT];
    const sl_scene *scene; // of the frame being drawn
} inspector;

// Whether the event was one of its keys.
bool inspect_event(inspector *i, const sl_event *event);

// Asks for what the frame about to be drawn must show and measure.
void inspect_prepare(inspector *i, const sl_scene *scene, sl_render_options *drawing);

// Over the finished frame.
void inspect_draw(inspector *i, const struct stage *s);
