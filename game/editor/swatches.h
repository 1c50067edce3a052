// Small pictures of tiles, drawn by the renderer itself so that they show whatever a tile can be.
#pragma once

#include <sightline/render.h>

enum { SWATCH_SIDE = 64, KEPT_SWATCHES = 512 };

// All zero is empty. Free it whenever the scene is replaced.
typedef struct swatches {
    sl_image pictures[KEPT_SWATCHES];
    sl_tile tiles[KEPT_SWATCHES];
} swatches;

// It has no pixels on failure, and lasts until the next call.
sl_image swatch_of(swatches *kept, sl_renderer *renderer, sl_scene *scene, sl_tile tile);

// A translucent likeness of a tile.
sl_tile swatch_ghost(swatches *kept, sl_renderer *renderer, sl_scene *scene, sl_tile tile);
void swatches_free(swatches *kept);

// An index at which something can be shown for a moment, and then given tile 0.
int spare_sprite(const sl_scene *scene);
int spare_box(const sl_scene *scene);
