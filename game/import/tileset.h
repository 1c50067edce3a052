// Tilesets, and the tiles of them that a map uses. A tile and its image are read only when it is first asked for.
#pragma once

#include "import/art.h"
#include "import/gids.h"
#include "import/meaning.h"

typedef struct tileset {
    const node *node;    // NULL if its file is missing,
    const char *absence; // and then why
    const node *sheet;   // the one <image>, unless it is a collection
    double offset_x, offset_y;
    double anchor_x, anchor_y; // the point of a tile object that its position gives, in shares from its top left
    bool fills_grid, keeps_aspect;
    table numbers; // by id
    LIST(struct map_tile *) tiles;
} tileset;

typedef struct map_frame {
    struct map_tile *tile;
    double seconds;
} map_frame;

typedef struct map_tile {
    const tileset *set;
    int id;
    bool was_read, was_animated;
    LIST(const node *) nodes; // old JSON describes a tile in two places
    const char *name;
    art art; // without pixels if there is nothing to show
    meaning meaning;
    const node *shapes; // its <objectgroup>, if that holds any
    LIST(map_frame) frames;
} map_tile;

typedef struct gid_range {
    int first;
    tileset *set;
} gid_range;

// What gids mean in one map or template.
typedef LIST(gid_range) gid_ranges;

typedef struct library {
    gallery gallery;
    table numbers; // by path
    LIST(tileset *) files;
} library;

gid_ranges tilesets_read(job *j, library *l, const node *owner);

// NULL if there is nothing to show, which has then been reported. `user` is where to report a fault.
map_tile *tilesets_find(job *j, library *l, gid_ranges ranges, gid number, const node *user);

// An image layer's picture as a tile, or NULL likewise.
map_tile *tile_of_image(job *j, library *l, const node *image);
