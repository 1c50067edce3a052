#include "scene/tiles.h"

// Weighted by alpha, so that the colour hidden in a hole does not bleed. The alpha is kept only as that weight.
static sl_color average(const sl_color *texels, sl_texture from, int x, int y)
{
    uint32_t sums[3] = {0}, weight = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int column = sl_min(2 * x + corner % 2, from.width - 1),
                  row = sl_min(2 * y + corner / 2, from.height - 1);
        const sl_color texel = texels[from.first + row * from.stride + column];
        weight += texel >> 24;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (texel >> 8 * channel & 255) * (texel >> 24);
    }
    sl_color mean = (weight + 3) / 4 << 24;
    for (int channel = 0; channel < 3 && weight; channel++)
        mean |= (sums[channel] + weight / 2) / weight << 8 * channel;
    return mean;
}

bool sl_mips_build(sl_tiles *tiles, sl_texture *texture, sl_error *error)
{
    int levels = 0;
    while (sl_max(texture->width, texture->height) > 1 << levels)
        levels++;
    const int32_t stride = sl_mip_stride(texture), first = tiles->texels.count;
    const int32_t count = stride * sl_mip_row(texture, levels + 1);
    if (levels == 0)
        return true;
    if ((size_t)count > tiles->budget.texels || !SL_RESERVE(tiles->texels, first + count))
        return sl_fail(error, "there is no room for this tile's mipmaps");
    tiles->budget.texels -= (size_t)count;
    tiles->texels.count += count;
    tiles->steps += 16 * (int64_t)count;
    sl_texture above = *texture;
    for (int level = 1; level <= levels; level++) {
        const sl_texture mip = {.first = first + sl_mip_row(texture, level) * stride,
                                .stride = stride,
                                .width = (above.width + 1) / 2,
                                .height = (above.height + 1) / 2};
        for (int y = 0; y < mip.height; y++)
            for (int x = 0; x < mip.width; x++)
                tiles->texels.items[mip.first + y * stride + x] = average(tiles->texels.items, above, x, y);
        above = mip;
    }
    texture->first_mip = first;
    texture->last_level = levels;
    return true;
}
