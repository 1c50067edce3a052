// The image files that a map shows. Each is read once, since its alpha tells what shape its tiles have.
#pragma once

#include "import/files/node.h"

typedef struct map_image {
    const char *path; // as the level refers to it
    const char *stem; // the file's name, without its folder and ending
    sl_color key;     // the colour that stands for clear, or 0
    sl_image texels;  // with the key made clear
} map_image;

typedef struct image_cache {
    import_job *job;
    JOB_ARRAY(const map_image *) images; // NULL for one that could not be read
    sl_map *numbers;                     // by path and colour key
    size_t texel_count;
    size_t file_bytes;
} image_cache;

image_cache image_cache_make(import_job *job);

// The image that an <image> names. NULL if there is none to show, which has then been reported. `node` may be NULL.
const map_image *image_cache_open(image_cache *cache, const map_node *node);
