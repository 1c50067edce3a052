#include "scene/mipmap.h"

enum { COLOR_CHANNELS = 3, SQUARE_TEXELS = 4 };

int sl_mipmap_last_level(const sl_texture *texture)
{
    const int longer_side = sl_max(texture->width, texture->height);
    int level = 0;
    while (longer_side > 1 << level)
        level++;
    return level;
}

// The mean is weighted by alpha, so that the colour hidden in a hole does not bleed. Its own alpha is kept only as the
// weight for the next level.
static sl_color average(const sl_color square[SQUARE_TEXELS])
{
    uint32_t sums[COLOR_CHANNELS] = {0};
    uint32_t weight = 0;
    for (int corner = 0; corner < SQUARE_TEXELS; corner++) {
        const uint32_t alpha = square[corner] >> 24;
        weight += alpha;
        for (int channel = 0; channel < COLOR_CHANNELS; channel++)
            sums[channel] += (square[corner] >> (8 * channel) & 255) * alpha;
    }
    if (weight == 0)
        return 0;

    const uint32_t alpha_rounded_up = (weight + SQUARE_TEXELS - 1) / SQUARE_TEXELS;
    sl_color mean = alpha_rounded_up << 24;
    for (int channel = 0; channel < COLOR_CHANNELS; channel++) {
        const uint32_t value = (sums[channel] + weight / 2) / weight;
        mean |= value << (8 * channel);
    }
    return mean;
}

// Where the larger level's width or height is odd, its last column or row counts twice.
static void shrink(sl_image larger, sl_image smaller)
{
    for (int y = 0; y < smaller.height; y++) {
        const sl_color *upper = sl_image_row(larger, 2 * y);
        const sl_color *lower = sl_image_row(larger, sl_min(2 * y + 1, larger.height - 1));
        sl_color *row = sl_image_row(smaller, y);
        for (int x = 0; x < smaller.width; x++) {
            const int left = 2 * x;
            const int right = sl_min(left + 1, larger.width - 1);
            const sl_color square[SQUARE_TEXELS] = {upper[left], upper[right], lower[left], lower[right]};
            row[x] = average(square);
        }
    }
}

void sl_mipmap_fill(sl_color *texels, const sl_texture *texture)
{
    const int32_t stride = sl_mip_stride(texture);
    sl_image larger = sl_texture_image(texels, texture);
    for (int level = 1; level <= texture->last_level; level++) {
        const sl_image smaller = {
            .pixels = texels + texture->first_mip + sl_mip_row(texture, level) * stride,
            .width = (larger.width + 1) / 2,
            .height = (larger.height + 1) / 2,
            .stride = stride,
        };
        shrink(larger, smaller);
        larger = smaller;
    }
}
