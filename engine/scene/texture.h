// Textures. All of a scene's texels lie in one pool, and a texture is a rectangle in it. With one pool, a single index
// says what a pixel shows, so the renderer can put off fetching it until it knows which surface has won.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "scene/holes.h"

// A texture with holes that is at most this wide and high has a mask. The kernel can hold that in registers, and so
// find the holes without fetching texels.
enum { SL_MASK_SIDE = 32 };

typedef struct sl_texture {
    int32_t first; // the index in the pool of its top left texel
    int32_t stride;
    int32_t width, height;
    int32_t first_mip;  // the index in the pool of its mipmaps, or 0 for none
    int32_t last_level; // of its mipmaps
    int32_t first_mask; // or 0. A word for each row has a bit for each solid texel, and the first is the top bit.
    bool holes;         // whether any texel's alpha is under 128
} sl_texture;

typedef struct sl_texture_pool {
    SL_ARRAY(sl_color) texels;       // the first is white
    SL_ARRAY(sl_texture) images;     // whole images; the first is that one white texel, which plain tiles show
    SL_ARRAY(sl_hole_map) hole_maps; // by image; each is made when a part is first cut from an image with holes
    sl_map image_by_path;

    // These are limited, so that no scene exhausts memory.
    int32_t image_texels;
    int32_t mipmap_texels;
    size_t file_bytes; // of the files that the images came from
} sl_texture_pool;

// The pool must be all zero.
bool sl_texture_pool_init(sl_texture_pool *pool, sl_error *error);
void sl_texture_pool_free(sl_texture_pool *pool);

// Both give the index of an image, or 0 on failure. Texels of the colour `key` become holes. A file is read only the
// first time that it is asked for with each key.
int32_t sl_texture_pool_add(sl_texture_pool *pool, sl_image image, sl_color key, sl_error *error);
int32_t sl_texture_pool_load(sl_texture_pool *pool, const char *path, sl_color key, sl_error *error);

// Makes a texture of a part of an image. It shares the image's texels.
bool sl_texture_cut(sl_texture_pool *pool, int32_t image, sl_rect rect, sl_texture *texture, sl_error *error);

// Each leaves alone a texture that has these already. The first also leaves one that is large, or has no holes.
bool sl_texture_add_mask(sl_texture_pool *pool, sl_texture *texture, sl_error *error);
bool sl_texture_add_mipmaps(sl_texture_pool *pool, sl_texture *texture, sl_error *error);

// A texture as an image, given the texels of its pool. It lasts until the pool next grows.
static inline sl_image sl_texture_image(sl_color *texels, const sl_texture *texture)
{
    return (sl_image){
        .pixels = texels + texture->first,
        .width = texture->width,
        .height = texture->height,
        .stride = texture->stride,
    };
}

// Mipmap level L has one texel for each square of 2^L, counted from the top left. Levels 1 and up lie one under another
// from `first_mip`, at rows that the kernel can work out with no table. Two spare rows for each level cover the
// rounding of its height.
static inline int32_t sl_mip_row(const sl_texture *texture, int level)
{
    return texture->height - (2 * texture->height >> level) + 2 * level;
}

static inline int32_t sl_mip_stride(const sl_texture *texture)
{
    return (texture->width + 1) / 2;
}
