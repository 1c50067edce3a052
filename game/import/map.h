// A map on its way to being a level: a flat list of layers, and of the pieces in them in the order that Tiled draws.
// import.c runs the stages declared at the end.
#pragma once

#include "import/tileset.h"

#include <sightline/math.h>
#include <sightline/reader.h>

enum { MAX_PIECES = 1000000 };

typedef struct point {
    double x, y;
} point;

// With what it inherits from its groups applied.
typedef struct layer {
    const node *node;
    const char *name;
    point offset; // in pixels
    double opacity, parallax;
    sl_color tint;
    bool visible, has_tiles;
    meaning meaning;
    int first_piece, piece_count;
    double z;
} layer;

// In the order in which they win when they share a plane.
typedef enum form { AS_BLOCK, AS_BOX, AS_SPRITE, AS_ACTOR, AS_NOTHING } form;

// A tile of a tile layer, an image or an object.
typedef struct piece {
    area area;          // before `turn`
    double turn;        // anticlockwise about the middle, in degrees; whole quarters are in `flips` instead
    map_tile *tile;     // NULL for a shape,
    const node *shape;  // which is this <ellipse>, <polygon> and so on, or NULL for a rectangle
    const node *object; // the <object>, if it is one
    meaning meaning;    // an object's own at first; then what was decided
    float opacity;      // 0 if hidden
    int layer;
    flips flips;
    form form;
    bool collides; // as it is drawn; otherwise its role is left to colliders
    int depth;     // of its front; see depth.c
} piece;

// Something invisible in the player's layer.
typedef struct collider {
    area area;
    import_role role;
    int piece;
} collider;

typedef struct prefab {
    const node *object; // NULL if its file is missing
    const node *shape;
    meaning meaning;
    gid_ranges ranges;
} prefab;

typedef struct tiled_map {
    job *job;
    const import_choices *choices;
    const node *root;
    int height;
    point grid;  // the size of a cell in pixels
    area extent; // of the map and its chunks, with every layer's offset
    library library;
    gid_ranges ranges;
    LIST(prefab) templates;
    table template_numbers;
    bool rule_used[MAX_IMPORT_RULES];
    size_t cells_read;

    LIST(layer) layers;
    LIST(piece) pieces;
    LIST(collider) colliders;
    const char *start_reason; // NULL if there is nowhere to start
    point start;
} tiled_map;

// piece.c
point map_point(const tiled_map *m, const layer *l, point pixel);
void map_add_piece(tiled_map *m, piece p);
point piece_point(const piece *p, point shares);
const silhouette *piece_silhouette(const tiled_map *m, const piece *p);
area piece_seen(const tiled_map *m, const piece *p);
area area_join(area a, area b);
bool area_is_cell(area a);
bool area_is_in_world(area a);

// A tile's rectangle in pixels from `origin`, with y down, turned clockwise about that origin.
typedef struct placement {
    point origin, corner, size;
    double rotation;
} placement;

point placement_point(placement at, point from_origin);
piece piece_place(const tiled_map *m, const layer *l, map_tile *tile, flips f, placement at);

// objects.c
void read_objects(tiled_map *m, const layer *l);
const node *object_shape(const node *object);

// The stages.
void read_layers(tiled_map *m);
void decide_roles(tiled_map *m);
void build_bodies(tiled_map *m);
void choose_start(tiled_map *m);
void arrange_depths(tiled_map *m);
void write_level(tiled_map *m, FILE *to);
void write_summary(const tiled_map *m, FILE *to);

double piece_z(const piece *p);
