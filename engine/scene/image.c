// Image files. The system's stb headers are compiled here, because the packaged library ignores our limits.
#include "platform/files.h"
#include "scene/scene.h"

// A small file can otherwise inflate without end. stb's allocator takes no context, hence the one mutable global.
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
#define STB_IMAGE_STATIC // so that a program can have an stb of its own
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>

enum { DECODER_BYTES = 1 << 20 }; // for its tables, and the padding of a JPEG to whole blocks
enum { MAX_FILE_BYTES = 300 << 20, MAX_TEXELS = 2 * SL_IMAGE_MAX_SIDE * SL_IMAGE_MAX_SIDE };

bool sl_image_check_size(long long width, long long height, sl_error *error)
{
    return (width >= 1 && height >= 1 && width <= SL_IMAGE_MAX_SIDE && height <= SL_IMAGE_MAX_SIDE) ||
           sl_fail(error, "is %lldx%lld pixels; an image is 1 to %d a side", width, height, SL_IMAGE_MAX_SIDE);
}

bool sl_spend(sl_spent *spent, size_t file_bytes, int texels, sl_error *error)
{
    if (file_bytes > MAX_FILE_BYTES - spent->file_bytes || texels > MAX_TEXELS - spent->texels)
        return sl_fail(error, "this takes the images past their limit of %d pixels and %d MB of files in all",
                       MAX_TEXELS, MAX_FILE_BYTES >> 20);
    *spent = (sl_spent){spent->file_bytes + file_bytes, spent->texels + texels};
    return true;
}

bool sl_image_create(sl_image *image, int width, int height, sl_error *error)
{
    if (!sl_image_check_size(width, height, error))
        return false;
    // On a cache line, so that threads that draw side by side do not share any.
    const size_t bytes = ((size_t)width * (size_t)height * sizeof(sl_color) + 63) / 64 * 64;
    *image = (sl_image){aligned_alloc(64, bytes), width, height, width};
    if (image->pixels)
        memset(image->pixels, 0, bytes);
    return image->pixels || sl_fail(error, "out of memory for an image of %dx%d pixels", width, height);
}

void sl_image_free(sl_image *image)
{
    free(image->pixels);
    *image = (sl_image){0};
}

static long long big_endian(const unsigned char *bytes)
{
    return (long long)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool decode(sl_image *image, const unsigned char *file, size_t size, sl_spent *spent, sl_error *error)
{
    const bool png = size >= 24 && memcmp(file, "\x89PNG\r\n\x1A\n", 8) == 0 && memcmp(file + 12, "IHDR", 4) == 0;
    if (!png && (size < 2 || memcmp(file, "\xFF\xD8", 2) != 0))
        return sl_fail(error, "is not a PNG image, nor a JPEG");
    int across = 0, down = 0;
    allocation_limit = DECODER_BYTES;
    if (!png && !stbi_info_from_memory(file, (int)size, &across, &down, NULL))
        return sl_fail(error, "is a JPEG that is damaged, or over %d pixels a side", SL_IMAGE_MAX_SIDE);
    // A PNG's size is read here because stb does not say what it was when it refuses it.
    const long long width = png ? big_endian(file + 16) : across, height = png ? big_endian(file + 20) : down;
    if (!sl_image_check_size(width, height, error) || !sl_spend(spent, size, (int)(width * height), error))
        return false;
    // Eight bytes a pixel at the deepest, in buffers that grow by doubling.
    allocation_limit = 2 * (8 * (size_t)((width + 1) * height) + size) + DECODER_BYTES;
    unsigned char *rgba = stbi_load_from_memory(file, (int)size, &across, &down, NULL, 4);
    const char *reason = stbi_failure_reason();
    if (!rgba)
        return sl_fail(error, "is damaged or cut short (%s)", reason && *reason ? reason : "no reason given");
    *image = (sl_image){(sl_color *)rgba, across, down, across};
    for (int at = 0; at < across * down; at++, rgba += 4)
        image->pixels[at] = (sl_color)rgba[3] << 24 | (sl_color)rgba[0] << 16 | (sl_color)rgba[1] << 8 | rgba[2];
    return true;
}

bool sl_image_load_within(sl_image *image, const char *path, sl_spent *spent, sl_error *error)
{
    size_t size;
    sl_error cause;
    unsigned char *file = (unsigned char *)sl_file_read(path, MAX_FILE_BYTES, &size, error);
    const bool loaded =
        file && (decode(image, file, size, spent, &cause) || sl_fail(error, "%s: %s", path, cause.message));
    free(file);
    return loaded;
}

bool sl_image_load(sl_image *image, const char *path, sl_error *error)
{
    return sl_image_load_within(image, path, &(sl_spent){0}, error);
}

typedef struct destination {
    const char *path;
    sl_error *error;
    bool written;
} destination;

// stb calls this once with the whole file. Its own file writer would report success on a full disk.
static void write_png(void *context, void *bytes, int size)
{
    destination *to = context;
    to->written = sl_file_write(to->path, bytes, (size_t)size, to->error);
}

bool sl_image_save(sl_image image, const char *path, sl_error *error)
{
    destination to = {path, error, false};
    unsigned char *rgba = malloc((size_t)image.width * (size_t)image.height * 4), *next = rgba;
    for (int y = 0; rgba && y < image.height; y++)
        for (int x = 0; x < image.width; x++, next += 4) {
            const sl_color c = sl_image_row(image, y)[x];
            memcpy(next, (unsigned char[]){c >> 16 & 255, c >> 8 & 255, c & 255, (unsigned char)(c >> 24)}, 4);
        }
    stbi_write_force_png_filter = 0; // four times as fast on tile art
    const bool encoded = rgba && stbi_write_png_to_func(write_png, &to, image.width, image.height, 4, rgba, 0);
    free(rgba);
    return encoded ? to.written : sl_fail(error, "%s: out of memory", path);
}
