// Tiles, and the one pool of texels that they all point into. With one pool, a single index says what a pixel shows,
// so the renderer can put off fetching it until it knows which surface has won.
#pragma once

#include "base/containers.h"
#include "scene/image.h"
#include "sightline/collide.h"

enum { SL_MASK_SIDE = 32 };

// A rectangle in the pool.
typedef struct sl_texture {
    int32_t first, stride, width, height;
    int32_t first_mip, last_level; // see below; 0 for none
    int32_t first_mask; // for a small texture with holes, a word for each row with a bit for each solid texel
    bool holes;
} sl_texture;

typedef enum sl_part { SL_PART_SIDE, SL_PART_TOP, SL_PART_BOTTOM, SL_PART_COUNT } sl_part;

typedef struct sl_look {
    sl_texture parts[SL_PART_COUNT];
    sl_color color;
    bool mirrored, translucent;
    int quarter_turns; // 0 to 3
    int opacity;       // 0 to 255
    int picked_alpha;  // the least alpha of a texel that is 128 once opacity is counted

    // The rest belongs to the tile, and stays when its frame changes.
    sl_tags tags;
    bool see_through; // in any part of any frame, so that a block of it hides no face
} sl_look;

typedef struct sl_animation {
    sl_tile tile;
    int32_t first_frame, frame_count;
    double seconds;
} sl_animation;

typedef struct sl_tiles {
    SL_ARRAY(sl_color) texels;   // the first is white, for plain tiles
    SL_ARRAY(sl_look) looks;     // by tile, from tile 0
    sl_names names;              // likewise
    SL_ARRAY(sl_texture) images; // each file that has been read
    sl_names paths;              // likewise
    SL_ARRAY(sl_animation) animations;
    SL_ARRAY(sl_tile_frame) frames;
    sl_image_budget budget;
    int64_t steps; // of work, ever; see level.c
} sl_tiles;

bool sl_tiles_init(sl_tiles *tiles);
void sl_tiles_free(sl_tiles *tiles);
sl_tile sl_tiles_add(sl_tiles *tiles, const sl_tile_desc *desc, sl_error *error);
void sl_tiles_set_time(sl_tiles *tiles, double seconds);

// All of an image file, which is read only the first time with each colour key.
bool sl_tiles_image(sl_tiles *tiles, const char *path, sl_color key, sl_texture *whole, sl_error *error);

// Mipmaps. Level L has one texel for each square of 2^L, counted from the top left. Levels 1 and up lie one under
// another in the pool, at rows that the kernel can work out with no table.

// Two spare rows for each level cover the rounding of its height.
static inline int32_t sl_mip_row(const sl_texture *texture, int level)
{
    return texture->height - (2 * texture->height >> level) + 2 * level;
}

static inline int32_t sl_mip_stride(const sl_texture *texture)
{
    return (texture->width + 1) / 2;
}

bool sl_mips_build(sl_tiles *tiles, sl_texture *texture, sl_error *error);
