// Making and freeing images.
#include "base/image.h"

enum { CACHE_LINE_BYTES = 64 };

static bool is_allowed_side(long long pixels)
{
    return pixels >= 1 && pixels <= SL_IMAGE_MAX_SIDE;
}

bool sl_image_check_size(long long width, long long height, sl_error *error)
{
    if (!is_allowed_side(width) || !is_allowed_side(height))
        return sl_fail(error, "is %lldx%lld pixels; an image is 1 to %d a side", width, height, SL_IMAGE_MAX_SIDE);
    return true;
}

bool sl_image_create(sl_image *image, int width, int height, sl_error *error)
{
    if (!sl_image_check_size(width, height, error))
        return false;

    // The pixels start on a cache line, so that threads that draw side by side do not share any.
    const size_t pixel_bytes = (size_t)width * (size_t)height * sizeof(sl_color);
    const size_t lines = (pixel_bytes + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES;
    sl_color *pixels = aligned_alloc(CACHE_LINE_BYTES, lines * CACHE_LINE_BYTES);
    *image = (sl_image){.pixels = pixels, .width = width, .height = height, .stride = width};
    if (!pixels)
        return sl_fail(error, "out of memory for an image of %dx%d pixels", width, height);
    memset(pixels, 0, lines * CACHE_LINE_BYTES);
    return true;
}

void sl_image_free(sl_image *image)
{
    free(image->pixels);
    *image = (sl_image){0};
}
