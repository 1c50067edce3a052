// Recorded input; docs/game.md has the format. A click is kept as what was shown and where the pointer was, and is
// picked again when it is replayed.
#pragma once

#include "play/orders.h"

enum { MAX_REPLAY_TICKS = 4 * 3600 * TICKS_PER_SECOND };

// One change of input, made after so many ticks.
typedef struct cue {
    int tick;
    bool is_gesture;
    buttons held;
    gesture gesture;
} cue;

// All zero is an empty replay.
typedef struct replay {
    cue *cues;
    int count, capacity;
    int ticks;
    buttons held; // after the last cue
    bool spoilt;  // memory ran out while it was recorded
} replay;

// Call replay_free whatever the result.
bool replay_load(replay *r, const char *path, sl_error *error);
bool replay_save(const replay *r, const char *path, sl_error *error);
void replay_free(replay *r);

// world_step and world_gesture, noted in `r` unless that is NULL.
void replay_record_step(replay *r, world *w, buttons held);
aim replay_record_gesture(replay *r, world *w, const gesture *g);

// Forgets what has been recorded since `earlier` was copied from `r`.
void replay_rewind(replay *r, const replay *earlier);

// A place in a replay that is being played.
typedef struct playhead {
    const replay *replay;
    bool ignore_clicks;
    int next, clicks;
    buttons held;
    const cue *last_gesture;
} playhead;

// Plays one tick. False, having done nothing, at the replay's end.
bool playhead_step(playhead *p, world *w);

// Plays until the end, or until the level is won. Returns "won", "lost" or "unfinished".
const char *playhead_finish(playhead *p, world *w);
