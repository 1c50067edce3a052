// Mipmaps. Level L has one texel for each square of 2^L, counted from the top left. Levels 1 and up lie one under
// another in the pool, at rows that the kernel can work out with no table.
#ifndef SL_MIPS_H
#define SL_MIPS_H

#include "scene/tiles.h"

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

#endif
