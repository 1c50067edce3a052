#include "cli/commands.h"
#include "cli/still.h"
#include "screen/session.h"

static bool run(session *s, sl_error *error)
{
    for (double last = sl_clock_now(); !session_is_over(s);) {
        for (sl_event event; stage_event(s->stage, 0, &event);) {
            if (event.kind == SL_EVENT_QUIT)
                return true;
            session_event(s, &event);
        }
        const double now = sl_clock_now();
        session_advance(s, now - last);
        last = now;
        if (!stage_begin(s->stage, error))
            return false;
        session_draw(s);
        stage_show(s->stage);
        sl_clock_wait_until(now + TICK_SECONDS);
    }
    return true;
}

status command_play(const options *o, sl_error *error)
{
    level_file loaded = {0};
    stage on = {0};
    session s = {0};
    const settings chosen = settings_default();
    const bool done =
        still_load_playable(&loaded, o->arguments[0], o, error) && stage_open(&on, o, "Sightline", error) &&
        session_start(&s, &on, &chosen, loaded.scene, &loaded.plan, loaded.plan.start, error) && run(&s, error);
    session_stop(&s);
    stage_close(&on);
    level_free(&loaded);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}
