// Finding chunks, and writing cells into them.
#include "scene/grid.h"

enum { MAX_BLOCKS = 1 << 24, MAX_CHUNKS = 400000 };

// The last x, y or z within a chunk. As a mask, it takes a cell's coordinate to one within its chunk.
enum { LAST = SL_CHUNK_SIDE - 1 };

// In parts of a write.
enum { PREFETCH_AHEAD = 6 };

bool sl_grid_init(sl_grid *grid, sl_error *error)
{
    return SL_PUSH(grid->chunks, (sl_chunk){0}, error) && SL_PUSH(grid->next_stale, SL_NOT_STALE, error);
}

void sl_grid_free(sl_grid *grid)
{
    SL_ARRAY_FREE(grid->chunks);
    SL_ARRAY_FREE(grid->next_stale);
    SL_ARRAY_FREE(grid->parts);
    sl_map_free(&grid->chunk_by_position);
}

// Finding and adding chunks ------------------------------------------------------------------------------------------

static bool is_in_world(sl_cell cell)
{
    const int least = sl_min(cell.x, sl_min(cell.y, cell.z));
    const int greatest = sl_max(cell.x, sl_max(cell.y, cell.z));
    return least >= SL_CELL_MIN && greatest <= SL_CELL_MAX;
}

// The position of the cell's chunk, with 16 bits for each axis.
static sl_map_key chunk_key(sl_cell cell)
{
    const uint64_t x = (uint16_t)(cell.x >> 3);
    const uint64_t y = (uint16_t)(cell.y >> 3);
    const uint64_t z = (uint16_t)(cell.z >> 3);
    return sl_number_key(x << 32 | y << 16 | z);
}

static int32_t chunk_index_at(const sl_grid *grid, sl_cell cell)
{
    return is_in_world(cell) ? sl_map_get(&grid->chunk_by_position, chunk_key(cell)) : 0;
}

const sl_chunk *sl_chunk_at(const sl_grid *grid, sl_cell cell)
{
    return &grid->chunks.items[chunk_index_at(grid, cell)];
}

static void link_to_neighbours(sl_grid *grid, int32_t index)
{
    sl_chunk *chunk = &grid->chunks.items[index];
    for (sl_side side = 0; side < (sl_side)SL_SIDE_COUNT; side++) {
        const int32_t neighbour = chunk_index_at(grid, sl_cell_beside(chunk->origin, side, SL_CHUNK_SIDE));
        chunk->neighbours[side] = neighbour;
        if (neighbour)
            grid->chunks.items[neighbour].neighbours[sl_side_opposite(side)] = index;
    }
}

// Gives the index of a new chunk with no blocks, or 0.
static int32_t add_chunk(sl_grid *grid, sl_cell origin, sl_error *error)
{
    const int32_t index = grid->chunks.count;
    if (index > MAX_CHUNKS) {
        sl_fail(error, "the blocks are spread over more than the limit of %d chunks of 8x8x8 cells", MAX_CHUNKS);
        return 0;
    }
    if (!SL_RESERVE(grid->chunks, 1, error) || !SL_RESERVE(grid->next_stale, 1, error))
        return 0;
    if (!sl_map_set(&grid->chunk_by_position, chunk_key(origin), index, error))
        return 0;
    grid->chunks.items[grid->chunks.count++] = (sl_chunk){.origin = origin};
    grid->next_stale.items[grid->next_stale.count++] = SL_NOT_STALE;
    link_to_neighbours(grid, index);
    return index;
}

// Stale chunks -------------------------------------------------------------------------------------------------------

static void mark_stale(sl_grid *grid, int32_t index)
{
    if (grid->next_stale.items[index] != SL_NOT_STALE)
        return;
    grid->next_stale.items[index] = grid->first_stale;
    grid->first_stale = index;
}

void sl_grid_pop_stale(sl_grid *grid)
{
    const int32_t index = grid->first_stale;
    grid->first_stale = grid->next_stale.items[index];
    grid->next_stale.items[index] = SL_NOT_STALE;
}

// Cells at the edge of a chunk can cover or uncover faces in the chunk beside it.
static void mark_part_stale(sl_grid *grid, const sl_chunk_part *part)
{
    for (int at = 0; at < part->reached_count; at++)
        mark_stale(grid, part->reached[at]);
    mark_stale(grid, part->chunk);
}

// Writing ------------------------------------------------------------------------------------------------------------

// The cells of the range that lie in the chunk at `origin`, counted from there.
static sl_cell_range cells_within(sl_cell_range cells, sl_cell origin)
{
    sl_cell_range within;
    for (int axis = 0; axis < 3; axis++) {
        within.low.on[axis] = sl_max(cells.low.on[axis] - origin.on[axis], 0);
        within.high.on[axis] = sl_min(cells.high.on[axis] - origin.on[axis], LAST);
    }
    return within;
}

// A block needs a chunk to go in, but erasing has nothing to do where there is none.
static bool add_part(sl_grid *grid, sl_cell_range cells, sl_cell origin, sl_block block, sl_error *error)
{
    int32_t chunk = chunk_index_at(grid, origin);
    if (!chunk && !block.tile)
        return true;
    if (!chunk)
        chunk = add_chunk(grid, origin, error);
    if (!chunk)
        return false;
    const sl_chunk_part part = {.chunk = chunk, .cells = cells_within(cells, origin)};
    return SL_PUSH(grid->parts, part, error);
}

static sl_cell chunk_origin(sl_cell cell)
{
    return (sl_cell){.x = cell.x & ~LAST, .y = cell.y & ~LAST, .z = cell.z & ~LAST};
}

// Cuts the range along the edges of the chunks, into the grid's `parts`.
static bool find_parts(sl_grid *grid, sl_cell_range cells, sl_block block, sl_error *error)
{
    grid->parts.count = 0;
    const sl_cell first = chunk_origin(cells.low);
    sl_cell origin;
    for (origin.z = first.z; origin.z <= cells.high.z; origin.z += SL_CHUNK_SIDE)
        for (origin.y = first.y; origin.y <= cells.high.y; origin.y += SL_CHUNK_SIDE)
            for (origin.x = first.x; origin.x <= cells.high.x; origin.x += SL_CHUNK_SIDE)
                if (!add_part(grid, cells, origin, block, error))
                    return false;
    return true;
}

// The bits of a slab whose x and y are in the range.
static uint64_t slab_mask(sl_cell_range cells)
{
    const unsigned one_row = (2U << cells.high.x) - (1U << cells.low.x);
    const uint64_t columns = SL_FIRST_COLUMN * one_row;
    const uint64_t rows_from_low = UINT64_MAX << (SL_CHUNK_SIDE * cells.low.y);
    const uint64_t rows_to_high = UINT64_MAX >> (SL_CHUNK_SIDE * (LAST - cells.high.y));
    return columns & rows_from_low & rows_to_high;
}

// Asks for all the memory that writing a part will use, if there is such a part, so that the waits for it overlap. GCC
// would drop a call to a function that only prefetches, so this one must be inlined.
static inline __attribute__((always_inline)) void prefetch_part(const sl_grid *grid, int32_t index)
{
    if (index >= grid->parts.count)
        return;
    const sl_chunk_part *part = &grid->parts.items[index];
    const sl_chunk *chunk = &grid->chunks.items[part->chunk];
    __builtin_prefetch(chunk->filled);
    __builtin_prefetch(chunk->opaque);
    __builtin_prefetch(chunk->unpickable);
    __builtin_prefetch(chunk->neighbours);
    for (sl_cell cell = part->cells.low; cell.z <= part->cells.high.z; cell.z++)
        __builtin_prefetch(&chunk->tiles[sl_cell_index(cell)]);
}

static int32_t count_blocks_in_parts(const sl_grid *grid)
{
    int32_t count = 0;
    for (int32_t at = 0; at < grid->parts.count; at++) {
        prefetch_part(grid, at + PREFETCH_AHEAD);
        const sl_chunk_part *part = &grid->parts.items[at];
        const uint64_t *filled = grid->chunks.items[part->chunk].filled;
        const uint64_t mask = slab_mask(part->cells);
        for (int z = part->cells.low.z; z <= part->cells.high.z; z++)
            count += __builtin_popcountll(filled[z] & mask);
    }
    return count;
}

static uint64_t with_bits(uint64_t slab, uint64_t mask, bool value)
{
    return value ? slab | mask : slab & ~mask;
}

static void write_part(sl_grid *grid, const sl_chunk_part *part, sl_block block)
{
    sl_chunk *chunk = &grid->chunks.items[part->chunk];
    const uint64_t mask = slab_mask(part->cells);
    for (int z = part->cells.low.z; z <= part->cells.high.z; z++) {
        chunk->filled[z] = with_bits(chunk->filled[z], mask, block.tile != 0);
        chunk->opaque[z] = with_bits(chunk->opaque[z], mask, block.opaque);
        chunk->unpickable[z] = with_bits(chunk->unpickable[z], mask, block.unpickable);
        uint16_t *tiles = &chunk->tiles[z * SL_SLAB_CELLS];
        for (uint64_t left = mask; left; left &= left - 1)
            tiles[__builtin_ctzll(left)] = (uint16_t)block.tile;
    }
}

static void reach(sl_chunk_part *part, int32_t neighbour)
{
    if (neighbour)
        part->reached[part->reached_count++] = neighbour;
}

static void find_reached(const sl_grid *grid, sl_chunk_part *part)
{
    const int32_t *neighbours = grid->chunks.items[part->chunk].neighbours;
    for (sl_axis axis = SL_AXIS_X; axis <= SL_AXIS_Z; axis++) {
        if (part->cells.high.on[axis] == LAST)
            reach(part, neighbours[sl_side_toward(axis, true)]);
        if (part->cells.low.on[axis] == 0)
            reach(part, neighbours[sl_side_toward(axis, false)]);
    }
}

// All that can fail is done before the first cell changes.
bool sl_grid_write(sl_grid *grid, sl_cell_range cells, sl_block block, sl_error *error)
{
    if (!is_in_world(cells.low) || !is_in_world(cells.high))
        return sl_fail(error, "a cell's coordinates run from %d to %d", SL_CELL_MIN, SL_CELL_MAX);
    const long long cell_count = sl_cell_count(cells);
    if (cell_count > MAX_BLOCKS)
        return sl_fail(error, "that is %lld cells; the limit is %d blocks", cell_count, MAX_BLOCKS);
    if (!find_parts(grid, cells, block, error))
        return false;

    const int32_t added = block.tile ? (int32_t)cell_count : 0;
    const int32_t block_count = grid->block_count - count_blocks_in_parts(grid) + added;
    if (block_count > MAX_BLOCKS)
        return sl_fail(error, "that makes %d blocks; the limit is %d", block_count, MAX_BLOCKS);

    grid->block_count = block_count;
    for (int32_t at = 0; at < grid->parts.count; at++) {
        sl_chunk_part *part = &grid->parts.items[at];
        write_part(grid, part, block);
        find_reached(grid, part);
        mark_part_stale(grid, part);
    }
    return true;
}
