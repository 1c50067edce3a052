#include "cli/commands.h"
#include "menu/app.h"

// By absolute deadlines, so that a sleep that runs over is made up by the next.
static void run(app *a)
{
    for (double last = sl_clock_now(), deadline = last; !a->quit;) {
        const double now = sl_clock_now();
        app_frame(a, now - last);
        last = now;
        deadline = fmax(deadline + TICK_SECONDS, now);
        sl_clock_wait_until(deadline);
    }
}

status command_play(const options *o, sl_error *error)
{
    if ((o->record || o->replay) && (o->argument_count == 0 || (o->record && o->replay))) {
        sl_fail(error, "give a LEVEL, and just one of --record and --replay");
        return STATUS_BAD_USAGE;
    }
    app a;
    const bool opened = app_open(&a, o, error);
    if (opened)
        run(&a);
    return app_close(&a, error) && opened ? STATUS_OK : STATUS_BAD_INPUT;
}
