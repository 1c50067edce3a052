#include "scene/scene.h"

#include <assert.h>

sl_scene *sl_scene_create(sl_error *error)
{
    sl_scene *scene = calloc(1, sizeof *scene);
    if (scene && sl_tiles_init(&scene->tiles))
        return scene;
    sl_scene_destroy(scene);
    sl_fail(error, "out of memory");
    return NULL;
}

void sl_scene_destroy(sl_scene *scene)
{
    if (!scene)
        return;
    sl_tiles_free(&scene->tiles);
    sl_grid_free(&scene->grid);
    sl_tree_free(&scene->tree);
    sl_meshes_free(&scene->meshes);
    free(scene->boxes.items);
    free(scene->sprites.items);
    free(scene);
}

sl_scene_counts sl_scene_count(const sl_scene *scene)
{
    return (sl_scene_counts){scene->tiles.looks.count - 1, scene->grid.block_count, scene->boxes.count,
                             scene->sprites.count, scene->meshes.placed.count};
}

bool sl_scene_bounds(const sl_scene *scene, sl_box *bounds)
{
    if (scene->tree.root)
        *bounds = sl_node_box(&scene->tree.nodes.items[scene->tree.root]);
    return scene->tree.root != 0;
}

sl_atmosphere sl_scene_atmosphere(const sl_scene *scene)
{
    return scene->atmosphere;
}

void sl_scene_set_atmosphere(sl_scene *scene, sl_atmosphere atmosphere)
{
    scene->atmosphere = atmosphere;
}

sl_tile sl_scene_add_tile(sl_scene *scene, const sl_tile_desc *desc, sl_error *error)
{
    return sl_tiles_add(&scene->tiles, desc, error);
}

sl_tile sl_scene_find_tile(const sl_scene *scene, const char *name)
{
    return sl_max(sl_names_find(&scene->tiles.names, name), 0);
}

const char *sl_scene_tile_name(const sl_scene *scene, sl_tile tile)
{
    assert(tile >= 0 && tile < scene->tiles.looks.count);
    return scene->tiles.names.list.items[tile];
}

void sl_scene_set_time(sl_scene *scene, double seconds)
{
    scene->time = seconds;
    sl_tiles_set_time(&scene->tiles, seconds);
}

static bool check_tile(const sl_scene *scene, sl_tile tile, sl_error *error)
{
    return (tile >= 0 && tile < scene->tiles.looks.count) || sl_fail(error, "there is no tile number %d", tile);
}

bool sl_scene_write_blocks(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, bool unpickable, sl_error *error)
{
    if (tile > SL_MAX_BLOCK_TILE)
        return sl_fail(error, "only the first %d tiles can be blocks", SL_MAX_BLOCK_TILE);
    return check_tile(scene, tile, error) &&
           sl_grid_write(&scene->grid, from, to,
                         (sl_block){tile, !scene->tiles.looks.items[tile].see_through, unpickable}, error);
}

bool sl_scene_refresh(sl_scene *scene, sl_error *error)
{
    return sl_grid_refresh(&scene->grid, &scene->tree, error);
}

bool sl_scene_fill(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, sl_error *error)
{
    return sl_scene_write_blocks(scene, from, to, tile, false, error) && sl_scene_refresh(scene, error);
}

bool sl_scene_fill_unpickable(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, sl_error *error)
{
    return sl_scene_write_blocks(scene, from, to, tile, true, error) && sl_scene_refresh(scene, error);
}

sl_tile sl_scene_block(const sl_scene *scene, sl_cell cell)
{
    return sl_grid_get(&scene->grid, cell).tile;
}

static bool check_point(sl_vec3 point, sl_error *error)
{
    for (int axis = 0; axis < 3; axis++)
        if (!(point.on[axis] >= SL_CELL_MIN && point.on[axis] <= SL_CELL_MAX + 1))
            return sl_fail(error, "%.10g is outside the world, whose cells run from %d to %d", point.on[axis],
                           SL_CELL_MIN, SL_CELL_MAX);
    return true;
}

bool sl_scene_place(sl_scene *scene, int32_t item, sl_tile tile, sl_box bounds, bool reserved, sl_error *error)
{
    if (sl_item_index(item) >= SL_MAX_THINGS)
        return sl_fail(error, "a scene has at most %d things of one kind", SL_MAX_THINGS);
    if (!check_tile(scene, tile, error))
        return false;
    if (!tile)
        sl_tree_remove(&scene->tree, item);
    return (reserved && (!tile || sl_tree_place(&scene->tree, item, bounds))) || sl_fail(error, "out of memory");
}

bool sl_scene_set_box(sl_scene *scene, int index, sl_solid box, sl_error *error)
{
    assert(index >= 0 && index <= scene->boxes.count);
    if (!check_point(box.box.min, error) || !check_point(box.box.max, error))
        return false;
    for (int axis = 0; axis < 3; axis++)
        if (box.box.min.on[axis] > box.box.max.on[axis])
            return sl_fail(error, "the box's min is above its max in %c", "xyz"[axis]);
    if (!sl_scene_place(scene, sl_item(SL_BOX, index), box.tile, box.box, SL_RESERVE(scene->boxes, index + 1), error))
        return false;
    scene->boxes.items[index] = box;
    scene->boxes.count = sl_max(scene->boxes.count, index + 1);
    return true;
}

// One that faces the camera may turn any way about its centre.
static sl_box sprite_bounds(const sl_sprite *sprite)
{
    const double radius = sl_length(sl_vec(sprite->width, sprite->height, 0)) / 2;
    sl_vec3 half = sl_vec(radius, radius, radius), axes[3];
    if (sprite->facing != SL_FACING_CAMERA) {
        sl_sprite_axes(sprite, NULL, axes);
        for (int axis = 0; axis < 3; axis++)
            half.on[axis] = (fabs(axes[0].on[axis]) * sprite->width + fabs(axes[1].on[axis]) * sprite->height) / 2;
    }
    return (sl_box){sl_sub(sprite->centre, half), sl_add(sprite->centre, half)};
}

bool sl_scene_set_sprite(sl_scene *scene, int index, sl_sprite sprite, sl_error *error)
{
    assert(index >= 0 && index <= scene->sprites.count);
    const double world = SL_CELL_MAX + 1 - SL_CELL_MIN;
    if (sprite.tile && !(sprite.width > 0 && sprite.height > 0 && sprite.width <= world && sprite.height <= world))
        return sl_fail(error, "a sprite's width and height must be above 0 and at most %g", world);
    if (!isfinite(sprite.turn))
        return sl_fail(error, "a sprite's turn must be a number");
    if (!check_point(sprite.centre, error) ||
        !sl_scene_place(scene, sl_item(SL_SPRITE, index), sprite.tile, sprite_bounds(&sprite),
                        SL_RESERVE(scene->sprites, index + 1), error))
        return false;
    scene->sprites.items[index] = sprite;
    scene->sprites.count = sl_max(scene->sprites.count, index + 1);
    return true;
}

sl_solid sl_scene_box(const sl_scene *scene, int index)
{
    assert(index >= 0 && index < scene->boxes.count);
    return scene->boxes.items[index];
}

sl_sprite sl_scene_sprite(const sl_scene *scene, int index)
{
    assert(index >= 0 && index < scene->sprites.count);
    return scene->sprites.items[index];
}
