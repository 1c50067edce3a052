#include "play/world.h"

#include <sightline/level.h>

#include <stdlib.h>

world *world_load(const char *path, sl_error *error)
{
    world *w = calloc(1, sizeof *w);
    if (!w) {
        sl_fail(error, "out of memory");
        return NULL;
    }
    w->scene = sl_scene_create(error);
    sl_reader *reader = w->scene ? sl_level_open(w->scene, path, error) : NULL;
    while (reader && sl_level_next(w->scene, reader))
        if (sl_reader_is(reader, "start")) {
            sl_reader_numbers(reader, "at=", 2, w->start.on);
            w->has_start = true;
        }
    if (!reader || !sl_reader_close(reader, error)) {
        world_destroy(w);
        return NULL;
    }
    w->written = sl_scene_count(w->scene);
    return w;
}

void world_destroy(world *w)
{
    if (w)
        sl_scene_destroy(w->scene);
    free(w);
}
