// The race's scenes as plain data, for the engine and for its peer alike.
#pragma once

#include "race.h"

#include <sightline/camera.h>
#include <sightline/scene.h>

// One sheet holds the tiles side by side: opaque ones 16 texels wide, then cut-outs 32 wide. Tile 0 is none.
enum { OPAQUE_TILES = 12, TILES = 20, TILE_PITCH = 32, SHEET_WIDTH = 1024, SHEET_HEIGHT = 32 };

typedef enum race_scene_id { SCENE_SIDE, SCENE_VISTA, SCENE_CAVE, SCENE_SWARM, SCENE_COUNT } race_scene_id;

typedef struct race_scene {
    const char *name;
    sl_cell size;
    uint8_t *cells; // read them with race_scene_block
    sl_sprite *sprites;
    int sprite_count;
    sl_image sheet;
    sl_atmosphere atmosphere;
    sl_camera_desc cameras[FRAMES];
} race_scene;

// It starts the random numbers afresh, so a scene is the same every time.
race_scene *race_scene_create(race_scene_id id);
void race_scene_destroy(race_scene *scene);

// It is 0 outside the scene.
sl_tile race_scene_block(const race_scene *scene, int x, int y, int z);
sl_rect race_tile_rect(sl_tile tile);

double random_in(double low, double high);

// The engine gets a scene as a game would, from a level file in the current folder. These are in scene_file.c.
// The copies after the first lie out of the cameras' sight.
void scene_file_write(const race_scene *scene, int copies);
sl_scene *scene_file_load(void);
bool scene_file_remove(void);
