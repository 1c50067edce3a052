// Tiles: their images, the parts that they show, and their frames.
#include "scene/scene.h"

#include <assert.h>
#include <stddef.h>

enum { MAX_TILES = 1 << 17, MAX_FRAMES = 1 << 22 };

// Alpha under 128 is a hole, and that is the texel's top bit.
static bool has_holes(sl_scene *scene, sl_texture texture)
{
    sl_color all = 0xFFFFFFFF;
    for (int32_t y = 0; y < texture.height && all >> 31; y++) {
        for (int32_t x = 0; x < texture.width; x++)
            all &= scene->textures.texels.items[texture.first + y * texture.stride + x];
        scene->steps += texture.width + 64; // a row costs a cache miss, however short
    }
    return !(all >> 31);
}

// Copies pixels that have been paid for into the pool. 0 on failure.
static int32_t add_image(sl_scene *scene, sl_image image, sl_color key, sl_error *error)
{
    sl_texture whole = {scene->textures.texels.count, image.width, image.width, image.height};
    if (!SL_RESERVE(scene->textures.texels, image.width * image.height, error))
        return 0;
    sl_color *next = scene->textures.texels.items + whole.first;
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *next++ = sl_image_row(image, y)[x] == key ? 0 : sl_image_row(image, y)[x];
    scene->textures.texels.count += image.width * image.height;
    scene->steps += 32LL * image.width * image.height + 20000;
    whole.holes = has_holes(scene, whole);
    return SL_PUSH(scene->textures.images, whole, error) ? scene->textures.images.count - 1 : 0;
}

int32_t sl_scene_image(sl_scene *scene, const char *path, sl_color key, sl_error *error)
{
    sl_image image;
    int32_t index = sl_map_get(&scene->textures.image_by_path, sl_text_and_number_key(path, key));
    if (index || !sl_image_load_within(&image, path, &scene->spent, error))
        return index;
    index = add_image(scene, image, key, error);
    sl_image_free(&image);
    return index && sl_map_set(&scene->textures.image_by_path, sl_text_and_number_key(path, key), index, error) ? index
                                                                                                                : 0;
}

// Leaves `part` alone if the rectangle is all zero.
static bool cut(sl_scene *scene, sl_texture whole, sl_rect rect, sl_texture *part, sl_error *error)
{
    if (!rect.x && !rect.y && !rect.width && !rect.height)
        return true;
    if (rect.x < 0 || rect.y < 0 || rect.width < 1 || rect.height < 1 || rect.width > whole.width - rect.x ||
        rect.height > whole.height - rect.y)
        return sl_fail(error, "the rectangle %d,%d,%d,%d is empty or leaves its image, which is %dx%d pixels", rect.x,
                       rect.y, rect.width, rect.height, whole.width, whole.height);
    *part = (sl_texture){whole.first + rect.y * whole.stride + rect.x, whole.stride, rect.width, rect.height};
    part->holes = whole.holes && has_holes(scene, *part);
    return true;
}

// The kernel can hold this in registers, and so find holes without fetching texels. The first texel is the top bit.
static bool add_mask(sl_scene *scene, sl_texture *texture, sl_error *error)
{
    if (!texture->holes || texture->first_mask || sl_max(texture->width, texture->height) > SL_MASK_SIDE)
        return true;
    texture->first_mask = scene->textures.texels.count;
    for (int y = 0; y < SL_MASK_SIDE; y++) {
        sl_color row = 0;
        for (int x = 0; x < texture->width && y < texture->height; x++)
            row |= (scene->textures.texels.items[texture->first + y * texture->stride + x] & 0x80000000) >> x;
        if (!SL_PUSH(scene->textures.texels, row, error))
            return false;
    }
    return true;
}

static bool make_still(sl_scene *scene, const sl_tile_desc *desc, sl_tile_data *look, sl_error *error)
{
    if (desc->translucent && !(desc->opacity >= 0 && desc->opacity <= 1))
        return sl_fail(error, "opacity runs from 0 to 1");
    int32_t image = 0;
    if (desc->path)
        image = sl_scene_image(scene, desc->path, desc->key, error);
    else if (desc->image.pixels && sl_image_check_size(desc->image.width, desc->image.height, error) &&
             sl_spend(&scene->spent, 0, desc->image.width * desc->image.height, error))
        image = add_image(scene, desc->image, desc->key, error);
    if (!image && (desc->path || desc->image.pixels))
        return false;
    *look = (sl_tile_data){.appearance = {{scene->textures.images.items[image]},
                                          .mirrored = desc->mirrored,
                                          .translucent = desc->translucent}};
    look->appearance.color = desc->color ? desc->color | 0xFF000000 : 0xFFFFFFFF;
    look->appearance.quarter_turns = desc->quarter_turns & 3;
    look->appearance.opacity = desc->translucent ? (int)(desc->opacity * 255 + 0.5) : 255;
    look->appearance.picked_alpha = look->appearance.opacity ? (128 * 255 - 128) / look->appearance.opacity + 1 : 256;
    const sl_rect rects[SL_PART_COUNT] = {desc->rect, desc->top, desc->bottom};
    for (sl_texture *part = look->appearance.parts; part < look->appearance.parts + SL_PART_COUNT; part++) {
        *part = look->appearance.parts[SL_PART_SIDE];
        if (!cut(scene, scene->textures.images.items[image], rects[part - look->appearance.parts], part, error) ||
            (!desc->translucent && !add_mask(scene, part, error)) ||
            (desc->mipmap && !part->first_mip && !sl_mips_build(scene, part, error)))
            return false;
        look->see_through |= part->holes || desc->translucent;
    }
    return true;
}

static bool make_animated(sl_scene *scene, const sl_tile_desc *desc, sl_tile_data *look, sl_error *error)
{
    if (desc->frame_count > MAX_FRAMES - scene->frames.count)
        return sl_fail(error, "a scene has at most %d frames of animation", MAX_FRAMES);
    *look = (sl_tile_data){.first_frame = scene->frames.count, .frame_count = desc->frame_count};
    for (const sl_tile_frame *frame = desc->frames; frame < desc->frames + desc->frame_count; frame++) {
        if (frame->tile < 1 || frame->tile >= scene->tiles.count || !(frame->seconds > 0 && frame->seconds < 1e9))
            return sl_fail(error, "each frame needs a tile, and a time above 0");
        if (!SL_PUSH(scene->frames, *frame, error))
            return false;
        look->see_through |= scene->tiles.items[frame->tile].see_through;
        look->seconds += frame->seconds;
    }
    look->appearance = scene->tiles.items[desc->frames[0].tile].appearance;
    return true;
}

void sl_scene_set_time(sl_scene *scene, double seconds)
{
    scene->time = seconds;
    for (sl_tile_data *look = scene->tiles.items; look < scene->tiles.items + scene->tiles.count; look++) {
        if (look->frame_count == 0)
            continue;
        const sl_tile_frame *frame = &scene->frames.items[look->first_frame];
        double left = seconds - floor(seconds / look->seconds) * look->seconds;
        for (int at = 1; at < look->frame_count && left >= frame->seconds; at++)
            left -= frame++->seconds;
        look->appearance = scene->tiles.items[frame->tile].appearance;
    }
}

sl_tile sl_scene_add_tile(sl_scene *scene, const sl_tile_desc *desc, sl_error *error)
{
    if (!desc->name || !*desc->name)
        return sl_fail(error, "a tile needs a name");
    if (sl_scene_find_tile(scene, desc->name))
        return sl_fail(error, "tile '%s' is defined twice", desc->name);
    if (scene->tiles.count > MAX_TILES)
        return sl_fail(error, "a scene has at most %d tiles", MAX_TILES);
    sl_tile_data look;
    if (!(desc->frame_count > 0 ? make_animated : make_still)(scene, desc, &look, error) ||
        !SL_RESERVE(scene->tiles, 1, error))
        return 0;
    const sl_map_entry *named = sl_map_set(&scene->tile_by_name, sl_text_key(desc->name), scene->tiles.count, error);
    look.name = named ? named->bytes : NULL;
    return named && SL_PUSH(scene->tiles, look, error) ? scene->tiles.count - 1 : 0;
}

bool sl_scene_check_tile(const sl_scene *scene, sl_tile tile, sl_error *error)
{
    return (tile >= 0 && tile < scene->tiles.count) || sl_fail(error, "there is no tile number %d", tile);
}

sl_tile sl_scene_find_tile(const sl_scene *scene, const char *name)
{
    return sl_map_get(&scene->tile_by_name, sl_text_key(name));
}

const char *sl_scene_tile_name(const sl_scene *scene, sl_tile tile)
{
    assert(tile >= 0 && tile < scene->tiles.count);
    return scene->tiles.items[tile].name;
}
