#include "scene/tiles.h"

#include <stdio.h>

enum { MAX_TILES = 1 << 17, MAX_FRAMES = 1 << 22 };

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
    free(tiles->animations.items);
    free(tiles->frames.items);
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
        tiles->steps += texture.width + 64; // a row costs a cache miss, however short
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
    tiles->steps += 32 * (int64_t)count + 20000;
    *whole = (sl_texture){.first = first, .stride = image.width, .width = image.width, .height = image.height};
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

bool sl_tiles_image(sl_tiles *tiles, const char *path, sl_color key, sl_texture *whole, sl_error *error)
{
    char name[4200];
    snprintf(name, sizeof name, key ? "%s\n%X" : "%s", path, (unsigned)key);
    const int32_t known = sl_names_find(&tiles->paths, name);
    if (known != SL_ABSENT) {
        *whole = tiles->images.items[known];
        return true;
    }
    sl_image image = {0};
    const bool loaded = sl_image_load_within(&image, path, &tiles->budget, error);
    for (int at = 0; loaded && key && at < image.width * image.height; at++)
        image.pixels[at] = image.pixels[at] == key ? 0 : image.pixels[at];
    const bool copied = loaded && copy_to_pool(tiles, image, whole, error);
    sl_image_free(&image);
    if (!copied)
        return false;
    if (!SL_RESERVE(tiles->images, tiles->images.count + 1) || !sl_names_add(&tiles->paths, name))
        return sl_fail(error, "out of memory");
    tiles->images.items[tiles->images.count++] = *whole;
    return true;
}

static bool is_given(sl_rect rect)
{
    return rect.x || rect.y || rect.width || rect.height;
}

static bool cut(sl_tiles *tiles, sl_texture whole, sl_rect rect, sl_texture *part, sl_error *error)
{
    if (rect.x < 0 || rect.y < 0 || rect.width < 1 || rect.height < 1 || rect.width > whole.width - rect.x ||
        rect.height > whole.height - rect.y)
        return sl_fail(error, "the rectangle %d,%d,%d,%d is empty or leaves its image, which is %dx%d pixels", rect.x,
                       rect.y, rect.width, rect.height, whole.width, whole.height);
    *part = (sl_texture){.first = whole.first + rect.y * whole.stride + rect.x,
                         .stride = whole.stride,
                         .width = rect.width,
                         .height = rect.height};
    part->holes = whole.holes && has_holes(tiles, *part);
    return true;
}

// The kernel can hold this in registers, and so find holes without fetching texels. The first texel is the top bit.
static bool add_mask(sl_tiles *tiles, sl_texture *texture, sl_error *error)
{
    if (!texture->holes || texture->first_mask || sl_max(texture->width, texture->height) > SL_MASK_SIDE)
        return true;
    if (!SL_RESERVE(tiles->texels, tiles->texels.count + SL_MASK_SIDE))
        return sl_fail(error, "out of memory");
    sl_color *texels = tiles->texels.items;
    texture->first_mask = tiles->texels.count;
    for (int y = 0; y < SL_MASK_SIDE; y++) {
        sl_color row = 0;
        for (int x = 0; x < texture->width && y < texture->height; x++)
            row |= (texels[texture->first + y * texture->stride + x] & 0x80000000) >> x;
        texels[tiles->texels.count++] = row;
    }
    return true;
}

static bool make_look(sl_tiles *tiles, const sl_tile_desc *desc, sl_look *look, sl_error *error)
{
    sl_texture whole = PLAIN, *parts = look->parts;
    if (desc->path ? !sl_tiles_image(tiles, desc->path, desc->key, &whole, error)
                   : desc->image.pixels && !take_pixels(tiles, desc->image, &whole, error))
        return false;
    if (desc->translucent && !(desc->opacity >= 0 && desc->opacity <= 1))
        return sl_fail(error, "opacity runs from 0 to 1");
    const sl_rect rects[SL_PART_COUNT] = {desc->rect, desc->top, desc->bottom};
    for (int part = 0; part < SL_PART_COUNT; part++) {
        parts[part] = part == SL_PART_SIDE ? whole : parts[SL_PART_SIDE];
        if ((is_given(rects[part]) && !cut(tiles, whole, rects[part], &parts[part], error)) ||
            (!desc->translucent && !add_mask(tiles, &parts[part], error)) ||
            (desc->mipmap && !parts[part].first_mip && !sl_mips_build(tiles, &parts[part], error)))
            return false;
        look->see_through |= parts[part].holes || desc->translucent;
    }
    look->color = desc->color ? desc->color | 0xFF000000 : WHITE;
    look->mirrored = desc->mirrored;
    look->quarter_turns = desc->quarter_turns & 3;
    look->translucent = desc->translucent;
    look->opacity = desc->translucent ? (int)(desc->opacity * 255 + 0.5) : 255;
    for (look->picked_alpha = 128; look->picked_alpha < 256 && (look->picked_alpha * look->opacity + 127) / 255 < 128;)
        look->picked_alpha++;
    return true;
}

static bool animate(sl_tiles *tiles, const sl_tile_desc *desc, sl_look *look, sl_error *error)
{
    sl_animation animation = {tiles->looks.count, tiles->frames.count, desc->frame_count, 0};
    if (desc->frame_count > MAX_FRAMES - tiles->frames.count)
        return sl_fail(error, "a scene has at most %d frames of animation", MAX_FRAMES);
    if (!SL_RESERVE(tiles->frames, tiles->frames.count + desc->frame_count) ||
        !SL_RESERVE(tiles->animations, tiles->animations.count + 1))
        return sl_fail(error, "out of memory");
    bool see_through = false;
    for (int at = 0; at < desc->frame_count; at++) {
        const sl_tile_frame frame = tiles->frames.items[animation.first_frame + at] = desc->frames[at];
        if (frame.tile < 1 || frame.tile >= tiles->looks.count || !(frame.seconds > 0 && frame.seconds < 1e9))
            return sl_fail(error, "each frame needs a tile, and a time above 0");
        see_through |= tiles->looks.items[frame.tile].see_through;
        animation.seconds += frame.seconds;
    }
    *look = tiles->looks.items[desc->frames[0].tile];
    look->tags = 0;
    look->see_through = see_through;
    tiles->animations.items[tiles->animations.count] = animation; // counted once the tile is sure
    return true;
}

void sl_tiles_set_time(sl_tiles *tiles, double seconds)
{
    for (int32_t index = 0; index < tiles->animations.count; index++) {
        const sl_animation *animation = &tiles->animations.items[index];
        const sl_tile_frame *frame = &tiles->frames.items[animation->first_frame];
        double left = seconds - floor(seconds / animation->seconds) * animation->seconds;
        for (int at = 1; at < animation->frame_count && left >= frame->seconds; at++)
            left -= frame++->seconds;
        sl_look *look = &tiles->looks.items[animation->tile], shown = tiles->looks.items[frame->tile];
        shown.tags = look->tags;
        shown.see_through = look->see_through;
        *look = shown;
    }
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
    if (!check_name(tiles, desc->name, error) ||
        !(desc->frame_count > 0 ? animate : make_look)(tiles, desc, &look, error))
        return 0;
    if (!SL_RESERVE(tiles->looks, tiles->looks.count + 1) || !sl_names_add(&tiles->names, desc->name)) {
        sl_fail(error, "out of memory");
        return 0;
    }
    tiles->animations.count += desc->frame_count > 0;
    tiles->frames.count += sl_max(desc->frame_count, 0);
    tiles->looks.items[tiles->looks.count] = look;
    return tiles->looks.count++;
}
