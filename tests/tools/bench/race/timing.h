// Timing the engine's frames and picks. Other work on the machine only ever adds time, so the best round counts.
#pragma once

#include "race.h"

#include <sightline/render.h>

// The best time so far of each frame. All zero is before the first round.
typedef struct best_times {
    double milliseconds[FRAMES];
} best_times;

void best_times_note(best_times *best, int frame, double milliseconds);
double best_times_mean(const best_times *best);

// What to draw, and how long that has taken.
typedef struct frame_timer {
    sl_renderer *renderer;
    sl_scene *scene;
    const sl_camera_desc *cameras; // FRAMES of them
    sl_image target;
    const sl_render_options *options;                        // may be NULL
    void (*before_frame)(sl_scene *scene, int frames_drawn); // is timed too, and may be NULL
    int frames_drawn;
    best_times best;
} frame_timer;

sl_renderer *create_renderer(sl_renderer_desc desc);

// All the work from a new camera to the finished frame.
void draw_frame(const frame_timer *timer, const sl_camera_desc *desc);

// Draws and times each frame once.
void time_round(frame_timer *timer);

// The mean over random pixels.
double pick_nanoseconds(const sl_scene *scene, const sl_camera_desc *desc);
