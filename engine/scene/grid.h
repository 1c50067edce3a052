// The sparse grid of blocks, in chunks of 8x8x8 cells. One z-slab of a chunk is a 64-bit mask, with bit 8y + x for a
// cell, so finding its exposed faces takes a few shifts and there are no meshes to build.
#pragma once

#include "scene/tree.h"

enum { SL_CHUNK_SIDE = 8, SL_CHUNK_CELLS = 512, SL_SIDES = 6, SL_MAX_BLOCK_TILE = 65535 };

// A side is 2 * axis, plus 1 if it faces down that axis: +X, -X, +Y, -Y, +Z, -Z.
typedef struct sl_chunk {
    sl_cell origin;
    bool stale;            // `exposed` awaits sl_grid_refresh
    uint8_t touched_sides; // a bit for each neighbour that does too
    uint64_t exposed[SL_CHUNK_SIDE][SL_SIDES];
    uint64_t filled[SL_CHUNK_SIDE], opaque[SL_CHUNK_SIDE], unpickable[SL_CHUNK_SIDE];
    uint16_t tiles[SL_CHUNK_CELLS]; // by 64z + 8y + x
} sl_chunk;

// All zero is an empty grid.
typedef struct sl_grid {
    SL_ARRAY(sl_chunk) chunks;
    SL_ARRAY(int32_t) stale;
    sl_map by_position;
    int32_t block_count, last_written;
    int64_t steps;    // of work, ever; see level.c
    int64_t rebuilds; // of one chunk's faces, ever
} sl_grid;

typedef struct sl_block {
    sl_tile tile;
    bool opaque, unpickable;
} sl_block;

// Changes cells, all or none. Nothing may be drawn or picked until sl_grid_refresh.
bool sl_grid_write(sl_grid *grid, sl_cell from, sl_cell to, sl_block block, sl_error *error);

// Finds the exposed faces of the chunks that writes have touched, and puts those chunks in the tree.
bool sl_grid_refresh(sl_grid *grid, sl_tree *tree, sl_error *error);

// A number below 512 times the count of chunks that no other cell has, or SL_ABSENT where there is no chunk.
int32_t sl_grid_cell_number(const sl_grid *grid, sl_cell cell);
sl_block sl_grid_get(const sl_grid *grid, sl_cell cell);

static inline sl_cell sl_chunk_cell(const sl_chunk *chunk, int number)
{
    const sl_cell at = chunk->origin;
    return (sl_cell){.x = at.x + (number & 7), .y = at.y + (number >> 3 & 7), .z = at.z + (number >> 6 & 7)};
}

void sl_grid_free(sl_grid *grid);
