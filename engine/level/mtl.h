// Wavefront MTL files, which hold the materials of an OBJ file. Only a material's colour (Kd) and its texture (map_Kd)
// have a meaning here.
#pragma once

#include "level/budget.h"
#include "scene/texture.h"

typedef struct sl_material {
    double color[3]; // red, green and blue, from 0 to 1
    int32_t image;   // in the texture pool, or 0
} sl_material;

static const sl_material SL_PLAIN_MATERIAL = {.color = {1, 1, 1}};

// The materials of all the MTL files that one OBJ file names. All zero is an empty library.
typedef struct sl_material_library {
    SL_ARRAY(sl_material) materials; // the first has no name, and takes what a file says before its first `newmtl`
    sl_map material_by_name;
} sl_material_library;

// Adds the file's materials to the library, and their textures to the pool.
bool sl_mtl_load(sl_material_library *library, sl_texture_pool *textures, const char *path, sl_budget *budget,
                 sl_error *error);

// The plain material if none has that name.
sl_material sl_material_named(const sl_material_library *library, const char *name);

void sl_material_library_free(sl_material_library *library);
