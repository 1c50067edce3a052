// The scene as a whole, and its boxes and sprites.
#include "scene/scene.h"

#include <assert.h>

sl_scene *sl_scene_create(sl_error *error)
{
    sl_scene *scene = sl_allocate(sizeof *scene, error);
    if (scene && SL_PUSH(scene->texels, 0xFFFFFFFF, error) && sl_tree_build(&scene->tree, 0, error) &&
        SL_PUSH(scene->looks, ((sl_look){.see_through = true, .name = ""}), error) &&
        SL_PUSH(scene->images, ((sl_texture){.width = 1, .height = 1}), error) &&
        SL_PUSH(scene->chunks, (sl_chunk){0}, error) && SL_PUSH(scene->shapes, (sl_geometry){0}, error))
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
    void *const arrays[] = {scene->texels.items,  scene->looks.items,  scene->images.items,
                            scene->frames.items,  scene->chunks.items, scene->boxes.items,
                            scene->sprites.items, scene->shapes.items, scene->meshes.items};
    for (size_t at = 0; at < sizeof arrays / sizeof *arrays; at++)
        free(arrays[at]);
    sl_map_free(&scene->tile_by_name);
    sl_map_free(&scene->image_by_path);
    sl_map_free(&scene->chunk_by_position);
    sl_map_free(&scene->shape_by_path);
    sl_tree_free(&scene->tree);
    free(scene);
}

sl_scene_counts sl_scene_count(const sl_scene *scene)
{
    return (sl_scene_counts){scene->looks.count - 1, scene->block_count, scene->boxes.count, scene->sprites.count,
                             scene->meshes.count};
}

bool sl_scene_bounds(const sl_scene *scene, sl_box *bounds)
{
    const sl_node *root = scene->tree.nodes.items;
    if (root->items > 0)
        *bounds = sl_node_box(root);
    return root->items > 0;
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
    if (index >= SL_MAX_THINGS)
        return sl_fail(error, "a scene has at most %d things of one kind", SL_MAX_THINGS);
    if (!sl_scene_check_tile(scene, tile, error))
        return false;
    scene->steps += 2000;
    if (!tile)
        sl_tree_remove(&scene->tree, index * SL_KINDS + (int32_t)kind);
    return !tile || sl_tree_place(&scene->tree, index * SL_KINDS + (int32_t)kind, bounds, error);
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
    sl_vec3 half = sl_vec(radius, radius, radius), axes[3];
    if (sprite->facing != SL_FACING_CAMERA) {
        sl_sprite_axes(sprite, axes);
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
