// Writes one of the race's scenes as a level, and has the engine load it.
#include "scenes.h"

#include "support/channels.h"

#include <sightline/level.h>

#define LEVEL_FILE "scene.level"
#define SHEET_FILE "sheet.png"

// No camera sees anything this high.
enum { OUT_OF_SIGHT = 200 };

static void write_atmosphere_and_tiles(FILE *file, const race_scene *scene)
{
    const sl_atmosphere *atmosphere = &scene->atmosphere;
    fprintf(file, "sky #%06x\n", atmosphere->sky & RGB_MASK);
    fprintf(file, "fog %g %g\n", atmosphere->fog_start, atmosphere->fog_end);
    for (sl_tile tile = 1; tile <= TILES; tile++) {
        const sl_rect rect = race_tile_rect(tile);
        fprintf(file, "tile t%d image=" SHEET_FILE, tile);
        fprintf(file, " rect=%d,%d,%d,%d\n", rect.x, rect.y, rect.width, rect.height);
    }
}

// Each run of one tile up the column is a statement.
static void write_column(FILE *file, const race_scene *scene, int x, int z, int lift)
{
    int bottom = 0;
    while (bottom < scene->size.y) {
        const sl_tile tile = race_scene_block(scene, x, bottom, z);
        int top = bottom;
        if (tile) {
            while (race_scene_block(scene, x, top + 1, z) == tile)
                top++;
            fprintf(file, "fill t%d %d,%d,%d %d,%d,%d\n", tile, x, bottom + lift, z, x, top + lift, z);
        }
        bottom = top + 1;
    }
}

static void write_sprite(FILE *file, const sl_sprite *sprite, int lift)
{
    const sl_vec3 centre = sprite->centre;
    const char *facing = sprite->facing == SL_FACING_CAMERA ? "camera" : "front";
    fprintf(file, "sprite t%d at=%.9g,%.9g,%.9g", sprite->tile, centre.x, centre.y + lift, centre.z);
    fprintf(file, " size=%.9g,%.9g facing=%s\n", sprite->width, sprite->height, facing);
}

// The copy is raised by `lift` cells.
static void write_copy(FILE *file, const race_scene *scene, int lift)
{
    for (int x = 0; x < scene->size.x; x++)
        for (int z = 0; z < scene->size.z; z++)
            write_column(file, scene, x, z, lift);
    for (int index = 0; index < scene->sprite_count; index++)
        write_sprite(file, &scene->sprites[index], lift);
}

void scene_file_write(const race_scene *scene, int copies)
{
    FILE *file = fopen(LEVEL_FILE, "w");
    if (!file || !sl_image_save(scene->sheet, SHEET_FILE, NULL))
        give_up("cannot write the level");
    fputs("sightline-level 1\n", file);
    write_atmosphere_and_tiles(file, scene);
    write_copy(file, scene, 0);
    for (int copy = 1; copy < copies; copy++)
        write_copy(file, scene, OUT_OF_SIGHT + copy * scene->size.y);
    fclose(file);
}

sl_scene *scene_file_load(void)
{
    sl_error error;
    sl_scene *scene = sl_level_load(LEVEL_FILE, &error);
    if (!scene)
        give_up(error.message);
    return scene;
}

bool scene_file_remove(void)
{
    return remove(LEVEL_FILE) == 0 && remove(SHEET_FILE) == 0;
}
