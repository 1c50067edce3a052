// The hacker's keys, in every window: F5 goes through the debug views, F6 shows frame time by stage, and F7 explains
// the pixel under the pointer.
#pragma once

#include <sightline/render.h>
#include <sightline/window.h>

// All zero shows nothing.
typedef struct frame_debugger {
    sl_show view;
    bool shows_times;
    bool explains_pixel;
    double latest[SL_STAGE_COUNT];   // seconds, as the renderer measured them
    double smoothed[SL_STAGE_COUNT]; // over some frames, so that they can be read
    const sl_scene *scene;           // of the frame being drawn
} frame_debugger;

// A frame that has been drawn, and is about to be shown.
typedef struct debugged_frame {
    sl_image image;
    const sl_camera *camera;
    sl_simd simd;
    bool has_pointer;
    int pointer_x, pointer_y;
} debugged_frame;

// Says whether the key was one of its own.
bool debugger_use_key(frame_debugger *debugger, sl_key pressed);

// Asks for what the frame about to be drawn must show and measure.
void debugger_prepare(frame_debugger *debugger, const sl_scene *scene, sl_render_options *drawing);
void debugger_draw(frame_debugger *debugger, const debugged_frame *frame);
