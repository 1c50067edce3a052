#pragma once

#include "sightline/image.h"

#include <stddef.h>

// What a scene may still spend on images, so that no level is slow to load or exhausts memory.
typedef struct sl_image_budget {
    size_t file_bytes, texels;
} sl_image_budget;

sl_image_budget sl_image_full_budget(void);

// Like sl_image_load, but pays from the budget before it decodes.
bool sl_image_load_within(sl_image *image, const char *path, sl_image_budget *budget, sl_error *error);
