#include "scene/scene.h"

// Weighted by alpha, so that the colour hidden in a hole does not bleed. The alpha is kept only as that weight.
static sl_color average(const sl_color *texels, sl_texture from, int x, int y)
{
    uint32_t sums[3] = {0}, weight = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int row = sl_min(2 * y + corner / 2, from.height - 1);
        const sl_color texel = texels[from.first + row * from.stride + sl_min(2 * x + corner % 2, from.width - 1)];
        weight += texel >> 24;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (texel >> 8 * channel & 255) * (texel >> 24);
    }
    sl_color mean = (weight + 3) / 4 << 24;
    for (int channel = 0; channel < 3 && weight; channel++)
        mean |= (sums[channel] + weight / 2) / weight << 8 * channel;
    return mean;
}

bool sl_mips_build(sl_scene *scene, sl_texture *texture, sl_error *error)
{
    while (sl_max(texture->width, texture->height) > 1 << texture->last_level)
        texture->last_level++;
    const int32_t stride = sl_mip_stride(texture), rows = sl_mip_row(texture, texture->last_level + 1);
    if (!sl_spend(&scene->spent, 0, stride * rows, error) || !SL_RESERVE(scene->textures.texels, stride * rows, error))
        return false;
    texture->first_mip = scene->textures.texels.count;
    scene->textures.texels.count += stride * rows;
    scene->steps += 16LL * stride * rows;
    sl_texture above = *texture;
    for (int level = 1; level <= texture->last_level; level++) {
        const sl_texture mip = {texture->first_mip + sl_mip_row(texture, level) * stride, stride, (above.width + 1) / 2,
                                (above.height + 1) / 2};
        for (int y = 0; y < mip.height; y++)
            for (int x = 0; x < mip.width; x++)
                scene->textures.texels.items[mip.first + y * stride + x] =
                    average(scene->textures.texels.items, above, x, y);
        above = mip;
    }
    return true;
}
