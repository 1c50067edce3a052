#include "scene/tiles.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TILES = 1 << 17 };

// Many tiles may each show most of one vast image, and each is searched for holes.
static const int64_t MAX_TEXELS_SEARCHED = 4000000000;
static const sl_color WHITE = 0xFFFFFFFF;
static const sl_texture PLAIN = {.width = 1, .height = 1};

bool sl_tiles_init(sl_tiles *tiles)
{
    *tiles = (sl_tiles){.budget = sl_image_full_budget()};
    if (!SL_RESERVE(tiles->texels, 1) || !SL_RESERVE(tiles->looks, 1) || !sl_names_add(&tiles->names, ""))
        return false;
    tiles->texels.items[tiles->texels.count++] = WHITE;
    tiles->looks.items[tiles->looks.count++] = (sl_look){0};
    return true;
}

void sl_tiles_free(sl_tiles *tiles)
{
    free(tiles->texels.items);
    free(tiles->looks.items);
    free(tiles->images.items);
    sl_names_free(&tiles->names);
    sl_names_free(&tiles->paths);
}

// Alpha under 128 is a hole, and that is the texel's top bit.
static bool has_holes(sl_tiles *tiles, sl_texture texture)
{
    sl_color all = WHITE;
    for (int32_t y = 0; y < texture.height && all >> 31; y++) {
        const sl_color *row = &tiles->texels.items[texture.first + y * texture.stride];
        for (int32_t x = 0; x < texture.width; x++)
            all &= row[x];
        tiles->texels_searched += texture.width + 64; // a row costs a cache miss, however short
    }
    return !(all >> 31);
}

static bool copy_to_pool(sl_tiles *tiles, sl_image image, sl_texture *whole, sl_error *error)
{
    const int32_t first = tiles->texels.count, count = image.width * image.height;
    if (!SL_RESERVE(tiles->texels, first + count))
        return sl_fail(error, "out of memory");
    for (int y = 0; y < image.height; y++)
        memcpy(&tiles->texels.items[first + y * image.width], sl_image_row(image, y),
               (size_t)image.width * sizeof(sl_color));
    tiles->texels.count += count;
    *whole = (sl_texture){first, image.width, image.width, image.height, false};
    whole->holes = has_holes(tiles, *whole);
    return true;
}

static bool take_pixels(sl_tiles *tiles, sl_image image, sl_texture *whole, sl_error *error)
{
    const size_t texels = (size_t)image.width * (size_t)image.height;
    if (image.width < 1 || image.height < 1 || sl_max(image.width, image.height) > SL_IMAGE_MAX_SIDE ||
        texels > tiles->budget.texels)
        return sl_fail(error, "an image of %dx%d pixels does not fit in this scene", image.width, image.height);
    tiles->budget.texels -= texels;
    return copy_to_pool(tiles, image, whole, error);
}

static bool take_file(sl_tiles *tiles, const char *path, sl_texture *whole, sl_error *error)
{
    const int32_t known = sl_names_find(&tiles->paths, path);
    if (known != SL_ABSENT) {
        *whole = tiles->images.items[known];
        return true;
    }
    sl_image image = {0};
    const bool copied =
        sl_image_load_within(&image, path, &tiles->budget, error) && copy_to_pool(tiles, image, whole, error);
    sl_image_free(&image);
    if (!copied)
        return false;
    if (!SL_RESERVE(tiles->images, tiles->images.count + 1) || !sl_names_add(&tiles->paths, path))
        return sl_fail(error, "out of memory");
    tiles->images.items[tiles->images.count++] = *whole;
    return true;
}

// An all-zero rectangle leaves `part` as it is.
static bool cut(sl_tiles *tiles, sl_texture whole, sl_rect rect, sl_texture *part, sl_error *error)
{
    if (!rect.x && !rect.y && !rect.width && !rect.height)
        return true;
    if (rect.x < 0 || rect.y < 0 || rect.width < 1 || rect.height < 1 || rect.width > whole.width - rect.x ||
        rect.height > whole.height - rect.y)
        return sl_fail(error, "the rectangle %d,%d,%d,%d is empty or leaves its image, which is %dx%d pixels", rect.x,
                       rect.y, rect.width, rect.height, whole.width, whole.height);
    *part = (sl_texture){whole.first + rect.y * whole.stride + rect.x, whole.stride, rect.width, rect.height, false};
    part->holes = whole.holes && has_holes(tiles, *part);
    return tiles->texels_searched <= MAX_TEXELS_SEARCHED ||
           sl_fail(error, "the tiles' rectangles are over the limit of %lld pixels in all",
                   (long long)MAX_TEXELS_SEARCHED);
}

static bool make_look(sl_tiles *tiles, const sl_tile_desc *desc, sl_look *look, sl_error *error)
{
    sl_texture whole = PLAIN, *parts = look->parts;
    if (desc->path ? !take_file(tiles, desc->path, &whole, error)
                   : desc->image.pixels && !take_pixels(tiles, desc->image, &whole, error))
        return false;
    parts[SL_PART_SIDE] = whole;
    if (!cut(tiles, whole, desc->rect, &parts[SL_PART_SIDE], error))
        return false;
    parts[SL_PART_TOP] = parts[SL_PART_BOTTOM] = parts[SL_PART_SIDE];
    if (!cut(tiles, whole, desc->top, &parts[SL_PART_TOP], error) ||
        !cut(tiles, whole, desc->bottom, &parts[SL_PART_BOTTOM], error))
        return false;
    look->holes = parts[SL_PART_SIDE].holes || parts[SL_PART_TOP].holes || parts[SL_PART_BOTTOM].holes;
    look->color = desc->color ? desc->color | 0xFF000000 : WHITE;
    return true;
}

static bool check_name(const sl_tiles *tiles, const char *name, sl_error *error)
{
    if (!name || !*name)
        return sl_fail(error, "a tile needs a name");
    if (sl_names_find(&tiles->names, name) != SL_ABSENT)
        return sl_fail(error, "tile '%s' is defined twice", name);
    return tiles->looks.count <= MAX_TILES || sl_fail(error, "a scene has at most %d tiles", MAX_TILES);
}

sl_tile sl_tiles_add(sl_tiles *tiles, const sl_tile_desc *desc, sl_error *error)
{
    sl_look look = {0};
    if (!check_name(tiles, desc->name, error) || !make_look(tiles, desc, &look, error))
        return 0;
    if (!SL_RESERVE(tiles->looks, tiles->looks.count + 1) || !sl_names_add(&tiles->names, desc->name)) {
        sl_fail(error, "out of memory");
        return 0;
    }
    tiles->looks.items[tiles->looks.count] = look;
    return tiles->looks.count++;
}
