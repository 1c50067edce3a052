// The scene as a whole, and its boxes and sprites.
#include "scene/scene.h"

#include <assert.h>

sl_scene *sl_scene_create(sl_error *error)
{
    sl_scene *scene = sl_allocate(sizeof *scene, error);
    if (scene && SL_PUSH(scene->textures.texels, 0xFFFFFFFF, error) && sl_bvh_build(&scene->bvh, error) &&
        SL_PUSH(scene->tiles, ((sl_tile_data){.see_through = true, .name = ""}), error) &&
        SL_PUSH(scene->textures.images, ((sl_texture){.width = 1, .height = 1}), error) &&
        SL_PUSH(scene->grid.chunks, (sl_chunk){0}, error) && SL_PUSH(scene->shapes, (sl_shape_data){0}, error))
        return scene;
    sl_scene_destroy(scene);
    return NULL;
}

void sl_scene_destroy(sl_scene *scene)
{
    if (!scene)
        return;
    for (int32_t index = 0; index < scene->shapes.count; index++)
        sl_geometry_free(&scene->shapes.items[index]);
    void *const arrays[] = {scene->textures.texels.items, scene->tiles.items,       scene->textures.images.items,
                            scene->frames.items,          scene->grid.chunks.items, scene->boxes.items,
                            scene->sprites.items,         scene->shapes.items,      scene->meshes.items};
    for (size_t at = 0; at < sizeof arrays / sizeof *arrays; at++)
        free(arrays[at]);
    sl_map_free(&scene->tile_by_name);
    sl_map_free(&scene->textures.image_by_path);
    sl_map_free(&scene->grid.chunk_by_position);
    sl_map_free(&scene->shape_by_path);
    sl_bvh_free(&scene->bvh);
    free(scene);
}

sl_scene_counts sl_scene_count(const sl_scene *scene)
{
    return (sl_scene_counts){scene->tiles.count - 1, scene->grid.block_count, scene->boxes.count, scene->sprites.count,
                             scene->meshes.count};
}

bool sl_scene_bounds(const sl_scene *scene, sl_box *bounds)
{
    const sl_bvh_node *root = scene->bvh.nodes.items;
    if (root->item_count > 0)
        *bounds = sl_bvh_node_box(root);
    return root->item_count > 0;
}

sl_atmosphere sl_scene_atmosphere(const sl_scene *scene)
{
    return scene->atmosphere;
}

void sl_scene_set_atmosphere(sl_scene *scene, sl_atmosphere atmosphere)
{
    scene->atmosphere = atmosphere;
}

static bool check_point(sl_vec3 point, sl_error *error)
{
    for (int axis = 0; axis < 3; axis++)
        if (!(point.on[axis] >= SL_CELL_MIN && point.on[axis] <= SL_CELL_MAX + 1))
            return sl_fail(error, "%.10g is outside the world, whose cells run from %d to %d", point.on[axis],
                           SL_CELL_MIN, SL_CELL_MAX);
    return true;
}

bool sl_scene_place(sl_scene *scene, sl_kind kind, int32_t index, sl_tile tile, sl_box bounds, sl_error *error)
{
    if (index >= SL_MAX_OBJECTS)
        return sl_fail(error, "a scene has at most %d things of one kind", SL_MAX_OBJECTS);
    if (!sl_scene_check_tile(scene, tile, error))
        return false;
    scene->steps += 2000;
    if (!tile)
        sl_bvh_remove(&scene->bvh, index * SL_KIND_COUNT + (int32_t)kind);
    return !tile || sl_bvh_set(&scene->bvh, index * SL_KIND_COUNT + (int32_t)kind, bounds, error);
}

bool sl_scene_set_box(sl_scene *scene, int index, sl_solid box, sl_error *error)
{
    assert(index >= 0 && index <= scene->boxes.count);
    for (int axis = 0; axis < 3; axis++)
        if (box.box.min.on[axis] > box.box.max.on[axis])
            return sl_fail(error, "the box's min is above its max in %c", "xyz"[axis]);
    if (!check_point(box.box.min, error) || !check_point(box.box.max, error) || !SL_RESERVE(scene->boxes, 1, error) ||
        !sl_scene_place(scene, SL_BOX, index, box.tile, box.box, error))
        return false;
    scene->boxes.items[index] = box;
    scene->boxes.count += index == scene->boxes.count;
    return true;
}

// One that faces the camera may turn any way about its centre.
static sl_box sprite_bounds(const sl_sprite *sprite)
{
    const double radius = sl_length(sl_vec(sprite->width, sprite->height, 0)) / 2;
    sl_vec3 half = sl_vec(radius, radius, radius);
    if (sprite->facing != SL_FACING_CAMERA) {
        const sl_sprite_axes axes = sl_axes_of_sprite(sprite, (sl_sprite_axes){0});
        for (int axis = 0; axis < 3; axis++)
            half.on[axis] = (fabs(axes.right.on[axis]) * sprite->width + fabs(axes.up.on[axis]) * sprite->height) / 2;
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
    if (!check_point(sprite.centre, error) || !SL_RESERVE(scene->sprites, 1, error) ||
        !sl_scene_place(scene, SL_SPRITE, index, sprite.tile, sprite_bounds(&sprite), error))
        return false;
    scene->sprites.items[index] = sprite;
    scene->sprites.count += index == scene->sprites.count;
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
