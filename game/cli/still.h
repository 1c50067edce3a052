// A level as it is at time 0, and a camera on it: what the commands that do not play start from.
#ifndef GAME_STILL_H
#define GAME_STILL_H

#include "cli/options.h"
#include "play/world.h"

typedef struct still {
    world *world;
    const sl_scene *scene;
    sl_camera_desc desc; // the flags' camera, with whatever they leave out chosen
    sl_camera camera;
} still;

// Loads the level that is the first argument. Call still_close whatever the result.
status still_open(still *s, const options *o, sl_error *error);
void still_close(still *s);

// Loads a level and applies --shading.
world *still_load_world(const char *path, const options *o, sl_error *error);

#endif
