// What a scene is made of. Each part has a header of its own, and this one puts them together.
#pragma once

#include "scene/bvh.h"
#include "scene/grid.h"
#include "scene/item.h"
#include "scene/shape.h"
#include "scene/sprite.h"
#include "scene/tile.h"

// Of each of these kinds: boxes, sprites and meshes.
enum { SL_MAX_OBJECTS = 1 << 21 };

struct sl_scene {
    sl_atmosphere atmosphere;
    double time;

    sl_texture_pool textures;
    SL_ARRAY(sl_tile_data) tiles; // the first stands for no tile
    SL_ARRAY(sl_tile_frame) frames;
    sl_map tile_by_name;

    SL_ARRAY(sl_shape_data) shapes; // the first stands for no shape
    sl_map shape_by_path;
    int32_t shape_triangles; // in all the shapes

    sl_grid grid;
    SL_ARRAY(sl_solid) boxes;
    SL_ARRAY(sl_sprite) sprites;
    SL_ARRAY(sl_placed_mesh) meshes;
    int32_t placed_triangles; // in all the meshes

    sl_bvh bvh; // over the chunks that have exposed faces, the boxes, the sprites and the meshes; see item.h

    sl_spent spent;
    int64_t steps, shape_steps; // of work on a level, and in sl_scene_load_shape; level/reader.c limits them
};

// A number that no other object has, or 0 for nothing. It is packed like an item, but a block's index is that of its
// chunk times SL_CHUNK_CELLS, plus its sl_cell_index.
static inline uint32_t sl_object_number(const sl_scene *scene, sl_object object)
{
    int32_t index = object.index;
    if (object.kind == SL_BLOCK) {
        const int32_t chunk = (int32_t)(sl_chunk_at(&scene->grid, object.cell) - scene->grid.chunks.items);
        index = chunk * SL_CHUNK_CELLS + sl_cell_index(object.cell);
    }
    return (uint32_t)sl_item(object.kind, index);
}

// image.c. Like sl_image_load, but it pays before it decodes.
bool sl_image_load_within(sl_image *image, const char *path, sl_spent *spent, sl_error *error);
bool sl_image_check_size(long long width, long long height, sl_error *error);
bool sl_spend(sl_spent *spent, size_t file_bytes, int texels, sl_error *error);

// tiles.c
bool sl_scene_check_tile(const sl_scene *scene, sl_tile tile, sl_error *error);

// A file is read only the first time with each colour key. 0 on failure.
int32_t sl_scene_image(sl_scene *scene, const char *path, sl_color key, sl_error *error);

// mips.c
bool sl_mips_build(sl_scene *scene, sl_texture *texture, sl_error *error);

// grid.c. sl_scene_fill in two halves, so that a level's many writes share one refresh.
bool sl_scene_write_blocks(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, bool unpickable, sl_error *error);
bool sl_scene_refresh(sl_scene *scene, sl_error *error);

// mesh.c. Finishing takes the geometry over, and makes it a shape if it is `complete`. Otherwise it gives 0.
bool sl_geometry_add(sl_scene *scene, sl_shape_data *geometry, sl_shape_triangle facet, sl_error *error);
sl_shape sl_geometry_finish(sl_scene *scene, sl_shape_data *geometry, bool complete, sl_error *error);
void sl_geometry_free(sl_shape_data *geometry);

// scene.c. What setting any free thing comes to.
bool sl_scene_place(sl_scene *scene, sl_kind kind, int32_t index, sl_tile tile, sl_box bounds, sl_error *error);
