// How a level is shown, which is no part of the level. A layer is all that is at one depth.
// A hidden layer is left out of the scene, and a locked one is unpickable. Neither can be changed.
#pragma once

#include <sightline/scene.h>

enum { LAYER_COUNT = SL_CELL_MAX - SL_CELL_MIN + 1, PLAYER_LAYER = 0 };

typedef struct layer_state {
    bool hidden : 1;
    bool locked : 1;
} layer_state;

// All zero shows everything.
typedef struct level_lens {
    layer_state layers[LAYER_COUNT]; // by layer_index
    bool picks_all;                  // even what says pick=no
    bool plain;                      // as the game has it, whatever the rest says
} level_lens;

static inline int layer_index(int z)
{
    return z - SL_CELL_MIN;
}

// Neither hidden nor locked.
static inline bool layer_is_free(layer_state layer)
{
    return !layer.hidden && !layer.locked;
}

// The state that is in force.
layer_state lens_layer(const level_lens *lens, int z);

// Whether picks pass through something in this layer, given whether it says pick=no.
bool lens_is_unpickable(const level_lens *lens, int z, bool says_unpickable);

// Whether the level would look or pick differently if `plain` were changed.
bool lens_differs_from_plain(const level_lens *lens);
