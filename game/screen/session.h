// One level being played on a stage that the caller owns. For each frame, in this order:
//
//     while (stage_event(&stage, 0, &event))
//         session_event(&s, &event);
//     session_advance(&s, seconds);
//     stage_begin(&stage, &error);
//     session_draw(&s);
//     stage_show(&stage);
#pragma once

#include "play/replay.h"
#include "screen/settings.h"
#include "screen/stage.h"

enum { MOST_PLATES = 4 };

// How things stood at the frame before the one last shown. The world remembers its own part.
typedef struct moment {
    bool valid;
    replay recording;
    playhead playback;
    buttons tapped, ignored;
    int between;
    double owed;  // with the time from there to the next frame
    sounds heard; // in that time
} moment;

typedef struct session {
    stage *stage;
    const settings *settings;
    world *world;
    sl_image icons;

    // Set either after session_start.
    replay *recording;
    playhead playback; // with a replay, live input is ignored

    double owed; // the part of a tick that has passed since the last
    int between; // of the frame last shown
    bool shown;
    moment earlier;
    sl_rect plates[MOST_PLATES]; // of the HUD
    int plate_count;

    buttons tapped;  // since the last tick, however briefly
    buttons ignored; // held since before play began or resumed
    bool mouse[SL_BUTTON_RIGHT + 1];
    bool firing, dragging; // what the click that is still held is doing
    sl_ray last_drag;
    bool on_pad, pad_points;
    double stick[2], pad_pointer[2];
} session;

// Borrows the scene and the plan as world_create does. Call session_stop whatever the result.
bool session_start(session *s, stage *on, const settings *chosen, sl_scene *scene, const plan *p, sl_vec3 start,
                   sl_error *error);
void session_stop(session *s);

void session_event(session *s, const sl_event *event);

// Lets go of everything. Call it after any time in which the session got no events, such as a pause.
void session_resume(session *s);

// Runs the ticks that are due, and returns what they sounded like.
sounds session_advance(session *s, double seconds);

// With the hover and the HUD; or the scene alone, to go behind a menu.
void session_draw(session *s);
void session_draw_scene(session *s);

// Whether the player has reached the exit and had a moment to enjoy it, or the replay has ended.
bool session_is_over(const session *s);
