// A document as a scene to draw and pick, and a plan to play. Blocks and things are passed on one at a time; tiles and
// the game's statements go through the loader, as text, so it alone decides what they mean.
// A hidden layer is left out of the scene, and a locked one is unpickable.
#pragma once

#include "editor/thing.h"
#include "play/problems.h"
#include "play/world.h"

enum { LAYER_COUNT = SL_CELL_MAX - SL_CELL_MIN + 1, MOST_PROBLEMS = 64 };
enum { LAYER_HIDDEN = 1, LAYER_LOCKED = 2 };

// How the level is shown, which is no part of it.
typedef struct lens {
    uint8_t layers[LAYER_COUNT]; // from SL_CELL_MIN
    bool picks_all;              // even what says pick=no
    bool plain;                  // as the game has it, whatever the rest says
} lens;

// Something that can be selected.
typedef struct item {
    bool is_block;
    sl_cell cell; // of a block
    line_id id;   // of anything else
} item;

typedef struct mirror {
    sl_scene *scene;
    plan plan; // in which an actor's `line` is its line_id
    lens lens;
    int_list scene_tiles, tile_lines; // by the slot of a tile's line, and by sl_tile
    span waiting;                     // a row of blocks that the scene has yet to get
    bool is_waiting, scene_stale, rules_stale;
    int generation; // of the scene

    plan shown; // without the hidden actors
    world *posed;
    int start_sprite; // from 1, while posed
} mirror;

// Takes over the level that the document was read from.
bool mirror_adopt(mirror *m, const document *doc, level_file *loaded, sl_error *error);
void mirror_free(mirror *m);

// Call these after each change to the document, and mirror_settle before the scene or the plan is used.
bool mirror_block(mirror *m, const document *doc, sl_cell cell, sl_error *error);
bool mirror_line(mirror *m, const document *doc, line_id id, sl_error *error);
bool mirror_settle(mirror *m, const document *doc, sl_error *error);

// Adds the actors, and the hero at the start, until the next change to a line.
bool mirror_pose(mirror *m, bool with_start, sl_error *error);
void mirror_unpose(mirror *m);

sl_tile mirror_tile(const mirror *m, const document *doc, line_id tile);
line_id mirror_tile_line(const mirror *m, sl_tile tile);

// All zero for nothing, and for the scenery around an actor.
item mirror_item(const mirror *m, const document *doc, sl_object object);
sl_tile mirror_hero(sl_scene *scene, sl_error *error);

// Its LAYER_ bits.
unsigned mirror_layer(const mirror *m, int z);

static inline bool item_exists(item it)
{
    return it.is_block || it.id;
}
