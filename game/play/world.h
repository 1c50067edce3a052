// A level as the game sees it: the engine's scene, and what the game's own statements add.
#ifndef GAME_WORLD_H
#define GAME_WORLD_H

#include <sightline/scene.h>

typedef struct world {
    sl_scene *scene;
    sl_scene_counts written; // what the file itself has, before the game adds its own
    bool has_start;
    sl_vec3 start;
} world;

world *world_load(const char *path, sl_error *error);
void world_destroy(world *w);

#endif
