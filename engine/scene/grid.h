// The sparse grid of blocks, kept in chunks of 8x8x8 cells.
//
// The cells of a chunk that share a z are a slab. A fact about a slab's cells is one 64-bit mask, with bit 8y + x for
// each, so finding the exposed faces takes a few shifts and there are no meshes to build.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "scene/side.h"

enum { SL_CHUNK_SIDE = 8, SL_SLAB_CELLS = 64, SL_CHUNK_CELLS = 512 };
enum { SL_MAX_BLOCK_TILE = 65535 };

typedef struct sl_chunk {
    sl_cell origin;     // its lowest cell
    int32_t next_stale; // while `exposed` is out of date, the next such chunk or 0; otherwise SL_ABSENT
    int64_t last_used;
    uint64_t exposed[SL_CHUNK_SIDE][SL_SIDE_COUNT]; // by z and side: the blocks with no opaque block on that side
    uint64_t filled[SL_CHUNK_SIDE];
    uint64_t opaque[SL_CHUNK_SIDE];
    uint64_t unpickable[SL_CHUNK_SIDE];
    uint16_t tiles[SL_CHUNK_CELLS]; // by sl_cell_index
} sl_chunk;

typedef struct sl_grid {
    SL_ARRAY(sl_chunk) chunks; // the first is empty, and stands in wherever there is no other
    sl_map chunk_by_position;
    int32_t block_count;
    int32_t first_stale; // a chunk whose `exposed` is out of date, or 0
} sl_grid;

// The chunk that holds a cell, or the empty one.
const sl_chunk *sl_chunk_at(const sl_grid *grid, sl_cell cell);

// A cell's index within its chunk, which is 64z + 8y + x.
static inline int sl_cell_index(sl_cell cell)
{
    return (cell.z & 7) * SL_SLAB_CELLS + (cell.y & 7) * SL_CHUNK_SIDE + (cell.x & 7);
}

// The cell at such an index. Whole multiples of SL_CHUNK_CELLS in the index are ignored.
static inline sl_cell sl_chunk_cell(const sl_chunk *chunk, int index)
{
    return (sl_cell){
        .x = chunk->origin.x + (index & 7),
        .y = chunk->origin.y + (index >> 3 & 7),
        .z = chunk->origin.z + (index >> 6 & 7),
    };
}

// Reads one cell's bit from a chunk's `filled`, `opaque` or `unpickable`.
static inline bool sl_slabs_have(const uint64_t slabs[SL_CHUNK_SIDE], int index)
{
    return slabs[index >> 6] >> (index & 63) & 1;
}

static inline sl_box sl_cell_box(sl_cell cell)
{
    return (sl_box){.min = sl_vec(cell.x, cell.y, cell.z), .max = sl_vec(cell.x + 1, cell.y + 1, cell.z + 1)};
}
