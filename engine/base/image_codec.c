// PNG and JPEG, by way of stb. The system's stb headers are compiled here, because the packaged library ignores our
// limits.
#include "base/image.h"

// A small file can otherwise inflate without end. stb's allocator takes no context, hence this global.
static _Thread_local size_t allocation_limit;

#define STBI_REALLOC(old, size) ((size_t)(size) <= allocation_limit ? realloc(old, size) : NULL)
#define STBI_MALLOC(size) STBI_REALLOC(NULL, size)
#define STBI_FREE(old) free(old)
#define STBI_MAX_DIMENSIONS SL_IMAGE_MAX_SIDE
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_FAILURE_USERMSG
#ifndef __clang_analyzer__ // stb's own code is not ours to lint
#pragma GCC diagnostic ignored "-Wunused-function"
#ifndef __clang__ // GCC warns, falsely, of stb's code once it has inlined that into ours
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#define STB_IMAGE_STATIC // so that a program can have an stb of its own
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>

enum {
    DECODER_BYTES = 1 << 20, // for the decoder's tables, and the padding of a JPEG to whole blocks
    DEEPEST_PIXEL_BYTES = 8, // four channels of 16 bits
};

// Where things are in the header of a PNG file.
enum { PNG_CHUNK_NAME = 12, PNG_WIDTH = 16, PNG_HEIGHT = 20, PNG_HEADER_BYTES = 24 };

// A pixel as stb gives and takes it.
typedef struct rgba {
    unsigned char red, green, blue, alpha;
} rgba;

enum { RGBA_CHANNELS = sizeof(rgba) };

static sl_color color_of(rgba pixel)
{
    const sl_color alpha = pixel.alpha;
    const sl_color red = pixel.red;
    const sl_color green = pixel.green;
    return alpha << 24 | red << 16 | green << 8 | pixel.blue;
}

static rgba rgba_of(sl_color color)
{
    return (rgba){
        .red = color >> 16 & 255,
        .green = color >> 8 & 255,
        .blue = color & 255,
        .alpha = (unsigned char)(color >> 24),
    };
}

// Decoding -----------------------------------------------------------------------------------------------------------

static bool is_png(const sl_encoded_image *encoded)
{
    if (encoded->size < PNG_HEADER_BYTES || memcmp(encoded->bytes, "\x89PNG\r\n\x1A\n", 8) != 0)
        return false;
    return memcmp(encoded->bytes + PNG_CHUNK_NAME, "IHDR", 4) == 0;
}

static bool is_jpeg(const sl_encoded_image *encoded)
{
    return encoded->size >= 2 && memcmp(encoded->bytes, "\xFF\xD8", 2) == 0;
}

static long long read_big_endian_32(const unsigned char *bytes)
{
    long long number = 0;
    for (int at = 0; at < 4; at++)
        number = number << 8 | bytes[at];
    return number;
}

// The size is read here because stb does not say what it was when it refuses it.
static bool measure_png(sl_encoded_image *encoded, sl_error *error)
{
    const long long width = read_big_endian_32(encoded->bytes + PNG_WIDTH);
    const long long height = read_big_endian_32(encoded->bytes + PNG_HEIGHT);
    if (!sl_image_check_size(width, height, error))
        return false;
    encoded->width = (int)width;
    encoded->height = (int)height;
    return true;
}

static bool measure_jpeg(sl_encoded_image *encoded, sl_error *error)
{
    allocation_limit = DECODER_BYTES;
    if (!stbi_info_from_memory(encoded->bytes, (int)encoded->size, &encoded->width, &encoded->height, NULL))
        return sl_fail(error, "is a JPEG that is damaged, or over %d pixels a side", SL_IMAGE_MAX_SIDE);
    return sl_image_check_size(encoded->width, encoded->height, error);
}

bool sl_image_measure(sl_encoded_image *encoded, sl_error *error)
{
    if (is_png(encoded))
        return measure_png(encoded, error);
    if (is_jpeg(encoded))
        return measure_jpeg(encoded, error);
    return sl_fail(error, "is not a PNG image, nor a JPEG");
}

// The most that an honest file makes stb ask for at once. Its buffers grow by doubling, and a row of a PNG has a byte
// to spare.
static size_t largest_allocation(const sl_encoded_image *encoded)
{
    const size_t pixels = (size_t)(encoded->width + 1) * (size_t)encoded->height;
    return 2 * (DEEPEST_PIXEL_BYTES * pixels + encoded->size) + DECODER_BYTES;
}

bool sl_image_decode(sl_image *image, const sl_encoded_image *encoded, sl_error *error)
{
    int width = 0;
    int height = 0;
    allocation_limit = largest_allocation(encoded);
    void *decoded = stbi_load_from_memory(encoded->bytes, (int)encoded->size, &width, &height, NULL, RGBA_CHANNELS);
    if (!decoded) {
        const char *reason = stbi_failure_reason();
        return sl_fail(error, "is damaged or cut short (%s)", reason && *reason ? reason : "no reason given");
    }

    sl_color *pixels = decoded;
    for (int at = 0; at < width * height; at++) {
        rgba pixel;
        memcpy(&pixel, &pixels[at], sizeof pixel);
        pixels[at] = color_of(pixel);
    }
    *image = (sl_image){.pixels = pixels, .width = width, .height = height, .stride = width};
    return true;
}

// Encoding -----------------------------------------------------------------------------------------------------------

// stb's own file writer is not used, because it would report success on a full disk.
static void add_to_string(void *string, void *bytes, int size)
{
    sl_string_add_bytes(string, bytes, (size_t)size);
}

void sl_image_encode_png(sl_image image, sl_string *png)
{
    rgba *pixels = malloc((size_t)image.width * (size_t)image.height * sizeof *pixels);
    if (!pixels) {
        png->failed = true;
        return;
    }
    for (int y = 0; y < image.height; y++) {
        const sl_color *row = sl_image_row(image, y);
        for (int x = 0; x < image.width; x++)
            pixels[y * image.width + x] = rgba_of(row[x]);
    }
    stbi_write_force_png_filter = 0; // four times as fast on tile art
    if (!stbi_write_png_to_func(add_to_string, png, image.width, image.height, RGBA_CHANNELS, pixels, 0))
        png->failed = true;
    free(pixels);
}
