// Textures. All of a scene's texels lie in one pool, and a texture is a rectangle in it. With one pool, a single index
// says what a pixel shows, so the renderer can put off fetching it until it knows which surface has won.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "sightline/image.h"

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

// What has gone on images. It is limited, so that no level is slow to load or exhausts memory.
typedef struct sl_spent {
    size_t file_bytes;
    int texels;
} sl_spent;

typedef struct sl_texture_pool {
    SL_ARRAY(sl_color) texels;   // the first is white
    SL_ARRAY(sl_texture) images; // whole images; the first is that one white texel, which plain tiles show
    sl_map image_by_path;
} sl_texture_pool;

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
