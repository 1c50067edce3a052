#include "editor/swatches.h"

#include <stdio.h>

// Dark, so that a translucent tile looks as it would on a panel.
static const sl_color BEHIND = 0xFF2B2741;

int spare_sprite(const sl_scene *scene)
{
    const int count = sl_scene_count(scene).sprites;
    return count - (count > 0 && !sl_scene_sprite(scene, count - 1).tile);
}

int spare_box(const sl_scene *scene)
{
    const int count = sl_scene_count(scene).boxes;
    return count - (count > 0 && !sl_scene_box(scene, count - 1).tile);
}

// From the world's far corner and looking out of it, there is nothing else to see.
static void photograph(sl_renderer *renderer, sl_scene *scene, sl_tile tile, sl_image picture)
{
    const sl_vec3 corner = sl_vec(SL_CELL_MIN + 1, SL_CELL_MIN + 1, SL_CELL_MIN);
    const sl_camera_desc desc = {SWATCH_SIDE, SWATCH_SIDE, sl_add(corner, sl_vec(0, 0, 0.25)), corner, .ortho = 1};
    const sl_atmosphere air = sl_scene_atmosphere(scene);
    const int index = spare_sprite(scene);
    sl_camera camera;
    if (!sl_camera_make(&camera, &desc, NULL) ||
        !sl_scene_set_sprite(scene, index, (sl_sprite){.tile = tile, .centre = corner, .width = 1, .height = 1}, NULL))
        return;
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = BEHIND});
    sl_render(renderer, scene, &camera, picture, NULL);
    sl_scene_set_atmosphere(scene, air);
    sl_scene_set_sprite(scene, index, (sl_sprite){0}, NULL);
    for (sl_color *pixel = picture.pixels; pixel < sl_image_row(picture, SWATCH_SIDE); pixel++)
        *pixel = *pixel == BEHIND ? 0 : *pixel;
}

sl_image swatch_of(swatches *kept, sl_renderer *renderer, sl_scene *scene, sl_tile tile)
{
    const int place = tile % KEPT_SWATCHES;
    sl_image *picture = &kept->pictures[place];
    if (kept->tiles[place] != tile && (picture->pixels || sl_image_create(picture, SWATCH_SIDE, SWATCH_SIDE, NULL))) {
        photograph(renderer, scene, tile, *picture);
        kept->tiles[place] = tile;
    }
    return *picture;
}

sl_tile swatch_ghost(swatches *kept, sl_renderer *renderer, sl_scene *scene, sl_tile tile)
{
    char name[32];
    snprintf(name, sizeof name, "game:ghost.%d", tile);
    const sl_tile known = sl_scene_find_tile(scene, name);
    if (known || !tile)
        return known;
    const sl_tile_desc desc = {
        .name = name, .image = swatch_of(kept, renderer, scene, tile), .translucent = true, .opacity = 0.65};
    return sl_scene_add_tile(scene, &desc, NULL);
}

void swatches_free(swatches *kept)
{
    for (int place = 0; place < KEPT_SWATCHES; place++)
        sl_image_free(&kept->pictures[place]);
    *kept = (swatches){0};
}
