#include "level/mtl.h"

#include "level/wavefront.h"

enum { MAX_MATERIALS = 1 << 16 };

typedef struct mtl_loader {
    sl_material_library *library;
    sl_texture_pool *textures;
} mtl_loader;

// The one that colours and textures are given to.
static sl_material *latest_material(sl_material_library *library)
{
    return &library->materials.items[library->materials.count - 1];
}

static bool add_material(sl_material_library *library, sl_map_key name, sl_error *error)
{
    const int32_t index = library->materials.count;
    if (index > MAX_MATERIALS)
        return sl_fail(error, "there is no room for another material");
    if (!SL_PUSH(library->materials, SL_PLAIN_MATERIAL, error))
        return false;
    return sl_map_set(&library->material_by_name, name, index, error) != NULL;
}

// A name that is already known starts no new material.
static void read_new_material(sl_material_library *library, const sl_wavefront_line *line)
{
    const sl_map_key name = sl_text_key(line->rest);
    if (sl_map_get(&library->material_by_name, name))
        return;
    sl_error cause;
    if (!add_material(library, name, &cause))
        sl_source_fail_with(line->source, &cause);
}

// One number alone is a grey.
static void read_color(sl_material *material, sl_wavefront_line *line)
{
    if (sl_wavefront_take_numbers(line, 1, 3, material->color) == 1) {
        material->color[1] = material->color[0];
        material->color[2] = material->color[0];
    }
}

// Options start with a dash and come first. Where there are any, the file's name is taken to be the last word.
static const char *past_options(const char *text)
{
    const char *last_space = strrchr(text, ' ');
    if (text[0] == '-' && last_space)
        return last_space + 1;
    return text;
}

static void read_texture(sl_material *material, sl_texture_pool *textures, const sl_wavefront_line *line)
{
    sl_path path;
    if (!sl_wavefront_find_file(line, past_options(line->rest), &path))
        return;
    const int32_t texels_before = textures->image_texels;
    sl_error cause;
    material->image = sl_texture_pool_load(textures, path.text, 0, &cause);
    if (!material->image)
        sl_source_fail_with(line->source, &cause);
    sl_source_spend(line->source, SL_WORK_TEXELS, textures->image_texels - texels_before);
}

static void read_line(void *context, sl_wavefront_line *line)
{
    const mtl_loader *loader = context;
    if (sl_wavefront_is(line, "newmtl"))
        read_new_material(loader->library, line);
    else if (sl_wavefront_is(line, "Kd"))
        read_color(latest_material(loader->library), line);
    else if (sl_wavefront_is(line, "map_Kd"))
        read_texture(latest_material(loader->library), loader->textures, line);
}

bool sl_mtl_load(sl_material_library *library, sl_texture_pool *textures, const char *path, sl_budget *budget,
                 sl_error *error)
{
    if (library->materials.count == 0 && !SL_PUSH(library->materials, SL_PLAIN_MATERIAL, error))
        return false;
    mtl_loader loader = {.library = library, .textures = textures};
    return sl_wavefront_read(path, budget, read_line, &loader, error);
}

sl_material sl_material_named(const sl_material_library *library, const char *name)
{
    const int32_t index = sl_map_get(&library->material_by_name, sl_text_key(name));
    return index ? library->materials.items[index] : SL_PLAIN_MATERIAL;
}

void sl_material_library_free(sl_material_library *library)
{
    SL_ARRAY_FREE(library->materials);
    sl_map_free(&library->material_by_name);
}
