// The whole game: its screens, the level in play or behind a menu, the sound, and what is saved.
#pragma once

#include "cli/options.h"
#include "screen/session.h"
#include "sound/synth.h"

enum { CHAPTERS = 4 };

// The levels that ship, in order. Each is data/levels/NAME.level.
typedef struct chapter {
    const char *name, *title;
} chapter;
extern const chapter STORY[CHAPTERS];

typedef enum screen {
    SCREEN_TITLE,
    SCREEN_LEVELS,
    SCREEN_OPTIONS,
    SCREEN_PAUSE,
    SCREEN_CLEARED,
    SCREEN_ENDING,
    SCREEN_PLAY,
} screen;

typedef struct app {
    const options *options;
    stage stage;
    sl_audio speaker;
    synth synth;
    sl_image logo, hero;
    settings settings;
    progress progress;

    level_file level;
    int chapter; // or -1 for the level named on the command line
    session session;
    bool is_backdrop; // the session is a demonstration behind a menu
    replay watched, recorded;
    bool recording;
    bool is_best;

    screen screen, options_from;
    int selected;
    double seconds;     // on this screen
    sl_error notice;    // for the player to read
    double notice_left; // seconds
    bool quit, failed;  // after a failure, `notice` says why
} app;

// Call app_close whatever the result. That fails if anything did since, or if a recording cannot be saved.
bool app_open(app *a, const options *o, sl_error *error);
bool app_close(app *a, sl_error *error);

// Takes the events, lets so much time pass, and shows a frame.
void app_frame(app *a, double seconds);

// For the menus.
void app_show(app *a, screen next);
void app_play(app *a, int number);
void app_demonstrate(app *a, int number);
void app_save_settings(app *a);
bool app_is_unlocked(const app *a, int number);
