// `sightline play` runs the game in a window, at a frame for each tick.
#include "cli/commands.h"
#include "menu/app.h"
#include "platform/loop.h"

typedef struct play_loop {
    app app;
    double last_step; // both by sl_clock_now
    double deadline;
} play_loop;

// It goes by absolute deadlines, so that a sleep that runs over is made up by the next.
static sl_next_step step(void *context)
{
    play_loop *loop = context;
    const double now = sl_clock_now();
    app_frame(&loop->app, now - loop->last_step);
    loop->last_step = now;
    loop->deadline = fmax(loop->deadline + TICK_SECONDS, now);
    return (sl_next_step){.never = loop->app.quit, .at = loop->deadline};
}

static app_desc describe_app(const options *given)
{
    return (app_desc){
        .stage = options_stage(given, "Sightline"),
        .level_path = given->argument_count > 0 ? given->arguments[0] : NULL,
        .record_path = given->record,
        .replay_path = given->replay,
        .import = given->import,
        .has_shading = given->has_shading,
        .shading = given->shading,
    };
}

// A replay is of one level, and is either recorded or watched.
static bool replay_flags_fit(const app_desc *desc)
{
    if (!desc->record_path && !desc->replay_path)
        return true;
    return desc->level_path && !(desc->record_path && desc->replay_path);
}

status command_play(const options *given, sl_error *error)
{
    const app_desc desc = describe_app(given);
    if (!replay_flags_fit(&desc))
        return bad_usage(error, "give a LEVEL, and just one of --record and --replay");

    play_loop loop;
    const bool opened = app_open(&loop.app, &desc, error);
    if (opened) {
        loop.last_step = sl_clock_now();
        loop.deadline = loop.last_step;
        sl_run_loop(step, &loop);
    }
    const bool ended_well = app_close(&loop.app, error);
    return status_of(opened && ended_well);
}
