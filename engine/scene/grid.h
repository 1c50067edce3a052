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

// The cells of a slab at x = 0. Shifted left by N, they are those at x = N.
static const uint64_t SL_FIRST_COLUMN = 0x0101010101010101U;

typedef struct sl_chunk {
    sl_cell origin;                                 // its lowest cell
    uint64_t exposed[SL_CHUNK_SIDE][SL_SIDE_COUNT]; // by z and side: the blocks with no opaque block on that side
    uint64_t filled[SL_CHUNK_SIDE];
    uint64_t opaque[SL_CHUNK_SIDE];
    uint64_t unpickable[SL_CHUNK_SIDE];
    int32_t neighbours[SL_SIDE_COUNT]; // the index of the chunk on each side, or 0
    uint16_t tiles[SL_CHUNK_CELLS];    // by sl_cell_index
} sl_chunk;

// A box of cells, with both corners included.
typedef struct sl_cell_range {
    sl_cell low, high;
} sl_cell_range;

// The cells of a range that lie in one chunk.
typedef struct sl_chunk_part {
    int32_t chunk;
    sl_cell_range cells; // counted from the chunk's origin

    // The chunks beside this one whose edges those cells touch. They are filled in as the cells are written.
    int32_t reached[SL_SIDE_COUNT];
    int reached_count;
} sl_chunk_part;

// What a cell holds.
typedef struct sl_block {
    sl_tile tile; // 0 for nothing
    bool opaque;
    bool unpickable;
} sl_block;

typedef struct sl_grid {
    SL_ARRAY(sl_chunk) chunks; // the first is empty, and stands in wherever there is no other
    sl_map chunk_by_position;
    int32_t block_count;

    // A chunk is stale while its `exposed` is out of date. The stale chunks form a list that ends with 0. Its links lie
    // apart from the chunks, so that marking a neighbour does not have to fetch that neighbour from memory.
    int32_t first_stale;
    SL_ARRAY(int32_t) next_stale; // by chunk; SL_NOT_STALE for one that is not in the list

    SL_ARRAY(sl_chunk_part) parts; // of the latest write; kept so that each write need not allocate
} sl_grid;

enum { SL_NOT_STALE = -1 };

// The grid must be all zero.
bool sl_grid_init(sl_grid *grid, sl_error *error);
void sl_grid_free(sl_grid *grid);

// The chunk that holds a cell, or the empty one.
const sl_chunk *sl_chunk_at(const sl_grid *grid, sl_cell cell);

// Sets all the cells, or on failure none. The chunks whose exposed faces may have changed become stale.
bool sl_grid_write(sl_grid *grid, sl_cell_range cells, sl_block block, sl_error *error);

// Takes the first chunk off the list of stale ones.
void sl_grid_pop_stale(sl_grid *grid);

// The range with these two opposite corners.
static inline sl_cell_range sl_cells_between(sl_cell a, sl_cell b)
{
    sl_cell_range cells;
    for (int axis = 0; axis < 3; axis++) {
        cells.low.on[axis] = sl_min(a.on[axis], b.on[axis]);
        cells.high.on[axis] = sl_max(a.on[axis], b.on[axis]);
    }
    return cells;
}

// The range must lie within the world.
static inline long long sl_cell_count(sl_cell_range cells)
{
    long long count = 1;
    for (int axis = 0; axis < 3; axis++)
        count *= cells.high.on[axis] - cells.low.on[axis] + 1;
    return count;
}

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
    return (sl_box){
        .min = sl_vec(cell.x, cell.y, cell.z),
        .max = sl_vec(cell.x + 1, cell.y + 1, cell.z + 1),
    };
}
