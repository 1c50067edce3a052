#pragma once

#include "scene/grid.h"
#include "scene/mesh.h"

enum { SL_MAX_THINGS = 1 << 21 }; // of each kind but blocks

struct sl_scene {
    sl_atmosphere atmosphere;
    sl_tiles tiles;
    sl_grid grid;
    SL_ARRAY(sl_solid) boxes;
    SL_ARRAY(sl_sprite) sprites;
    sl_meshes meshes;
    sl_tree tree;
    double time;
};

// sl_scene_fill in two halves, so that a level's many writes share one refresh.
bool sl_scene_write_blocks(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, bool unpickable, sl_error *error);
bool sl_scene_refresh(sl_scene *scene, sl_error *error);

// What setting any free thing comes to. `reserved` is whether its array has room for it.
bool sl_scene_place(sl_scene *scene, int32_t item, sl_tile tile, sl_box bounds, bool reserved, sl_error *error);

// A sprite's right, up and normal, given the camera's right, up and back.
static inline void sl_sprite_axes(const sl_sprite *sprite, const sl_vec3 camera_axes[3], sl_vec3 axes[3])
{
    static const sl_vec3 front[3] = {{.x = 1}, {.on = {0, 1, 0}}, {.on = {0, 0, 1}}};
    static const sl_vec3 lying[3] = {{.x = 1}, {.on = {0, 0, -1}}, {.on = {0, 1, 0}}};
    const sl_vec3 *plain = sprite->facing == SL_FACING_CAMERA ? camera_axes
                           : sprite->facing == SL_FACING_UP   ? lying
                                                              : front;
    for (int axis = 0; axis < 3; axis++)
        axes[axis] = plain[axis];
    if (sprite->turn != 0) {
        const double sine = sl_sin(sprite->turn), cosine = sl_cos(sprite->turn);
        axes[0] = sl_add(sl_scale(plain[0], cosine), sl_scale(plain[1], sine));
        axes[1] = sl_sub(sl_scale(plain[1], cosine), sl_scale(plain[0], sine));
    }
}

static inline bool sl_is_same_object(sl_object a, sl_object b)
{
    return a.kind == b.kind &&
           (a.kind == SL_BLOCK ? a.cell.x == b.cell.x && a.cell.y == b.cell.y && a.cell.z == b.cell.z
                               : a.index == b.index);
}

// A number above 0 that no other object has.
static inline uint32_t sl_object_number(const sl_scene *scene, sl_object object)
{
    const int32_t index = object.kind == SL_BLOCK ? sl_grid_cell_number(&scene->grid, object.cell) : object.index;
    return 1 + (uint32_t)sl_item(object.kind, index);
}

static inline sl_box sl_cell_box(sl_cell cell)
{
    return (sl_box){sl_vec(cell.x, cell.y, cell.z), sl_vec(cell.x + 1, cell.y + 1, cell.z + 1)};
}
