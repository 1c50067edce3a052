// Images in memory: their sizes, and turning them from and into the bytes of a file. platform/image_file.h has the
// files themselves.
#pragma once

#include "base/string.h"
#include "sightline/image.h"

// An image as a file holds it.
typedef struct sl_encoded_image {
    const unsigned char *bytes;
    size_t size;
    int width, height; // filled in by sl_image_measure
} sl_encoded_image;

// The messages of these three read on from a name, as in "tiles.png: is not a PNG image, nor a JPEG".
bool sl_image_check_size(long long width, long long height, sl_error *error);

// Reads the size from the header alone, so that a caller can refuse an image before any work is done on it.
bool sl_image_measure(sl_encoded_image *encoded, sl_error *error);

// Decodes what has been measured, into an image to release with sl_image_free.
bool sl_image_decode(sl_image *image, const sl_encoded_image *encoded, sl_error *error);

// Adds the bytes of a PNG file to the string, which is marked as failed if memory runs out.
void sl_image_encode_png(sl_image image, sl_string *png);
