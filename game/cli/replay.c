#include "play/replay.h"
#include "cli/commands.h"
#include "cli/still.h"

static bool run(level_file *loaded, const replay *r, const options *o, sl_error *error)
{
    world *w = world_create(loaded->scene, &loaded->plan, &loaded->plan.start, error);
    if (!w)
        return false;
    playhead head = {.replay = r, .ignore_clicks = o->ignore_clicks};
    const char *outcome = playhead_finish(&head, w);
    printf(o->json ? "{\"outcome\":\"%s\",\"ticks\":%d,\"clicks\":%d}\n" : "%s after %d ticks and %d clicks\n", outcome,
           w->tick, head.clicks);
    world_destroy(w);
    return true;
}

status command_replay(const options *o, sl_error *error)
{
    level_file loaded;
    replay r = {0};
    const bool done = still_load_playable(&loaded, o->arguments[0], o, error) &&
                      replay_load(&r, o->arguments[1], error) && run(&loaded, &r, o, error);
    replay_free(&r);
    level_free(&loaded);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}
