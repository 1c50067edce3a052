#include "scene/grid.h"

enum { MAX_BLOCKS = 1 << 24, MAX_CHUNKS = 400000, LAST = SL_CHUNK_SIDE - 1 };

static const uint64_t FIRST_COLUMN = 0x0101010101010101U, LAST_COLUMN = 0x8080808080808080U;

static bool in_world(sl_cell cell)
{
    return sl_min(cell.x, sl_min(cell.y, cell.z)) >= SL_CELL_MIN &&
           sl_max(cell.x, sl_max(cell.y, cell.z)) <= SL_CELL_MAX;
}

static uint64_t key_of(sl_cell cell)
{
    return (uint64_t)(cell.x - SL_CELL_MIN) >> 3 << 32 | (uint64_t)(cell.y - SL_CELL_MIN) >> 3 << 16 |
           (uint64_t)(cell.z - SL_CELL_MIN) >> 3;
}

static int32_t find_chunk(const sl_grid *grid, sl_cell cell)
{
    return in_world(cell) ? sl_map_get(&grid->by_position, key_of(cell)) : SL_ABSENT;
}

int32_t sl_grid_cell_number(const sl_grid *grid, sl_cell cell)
{
    const int32_t chunk = find_chunk(grid, cell);
    return chunk == SL_ABSENT ? SL_ABSENT
                              : chunk * SL_CHUNK_CELLS + (cell.z & LAST) * 64 + (cell.y & LAST) * 8 + (cell.x & LAST);
}

sl_block sl_grid_get(const sl_grid *grid, sl_cell cell)
{
    const int32_t number = sl_grid_cell_number(grid, cell), bit = number & 63;
    if (number == SL_ABSENT)
        return (sl_block){0};
    const sl_chunk *chunk = &grid->chunks.items[number / SL_CHUNK_CELLS];
    return (sl_block){chunk->tiles[number % SL_CHUNK_CELLS], chunk->opaque[cell.z & LAST] >> bit & 1,
                      chunk->unpickable[cell.z & LAST] >> bit & 1};
}

// A box of cells, both corners included.
typedef struct region {
    sl_cell low, high;
} region;

static sl_cell first_origin(region cells)
{
    return (sl_cell){.x = cells.low.x & ~LAST, .y = cells.low.y & ~LAST, .z = cells.low.z & ~LAST};
}

static bool next_origin(region cells, sl_cell *origin)
{
    for (int axis = 0; axis < 3; axis++) {
        origin->on[axis] += SL_CHUNK_SIDE;
        if (origin->on[axis] <= cells.high.on[axis])
            return true;
        origin->on[axis] = cells.low.on[axis] & ~LAST;
    }
    return false;
}

// The part of a region that is in one chunk, in that chunk's coordinates.
static region part_in(region cells, sl_cell origin)
{
    for (int axis = 0; axis < 3; axis++) {
        cells.low.on[axis] = sl_max(cells.low.on[axis] - origin.on[axis], 0);
        cells.high.on[axis] = sl_min(cells.high.on[axis] - origin.on[axis], LAST);
    }
    return cells;
}

static uint64_t slab_mask(region part)
{
    const uint64_t columns = FIRST_COLUMN * ((2U << part.high.x) - (1U << part.low.x));
    return columns & UINT64_MAX << 8 * part.low.y & UINT64_MAX >> 8 * (LAST - part.high.y);
}

static int32_t blocks_in(const sl_chunk *chunk, region part)
{
    int32_t count = 0;
    for (int z = part.low.z; z <= part.high.z; z++)
        count += __builtin_popcountll(chunk->filled[z] & slab_mask(part));
    return count;
}

static bool add_chunk(sl_grid *grid, sl_cell origin, sl_error *error)
{
    const int32_t index = grid->chunks.count;
    if (index == MAX_CHUNKS)
        return sl_fail(error, "the blocks are spread over more than the limit of %d chunks of 8x8x8 cells", MAX_CHUNKS);
    if (!SL_RESERVE(grid->chunks, index + 1) || !SL_RESERVE(grid->stale, index + 1) ||
        !sl_map_add(&grid->by_position, key_of(origin), index))
        return sl_fail(error, "out of memory");
    grid->steps += 4000;
    grid->chunks.items[grid->chunks.count++] = (sl_chunk){.origin = origin};
    return true;
}

// Does all that can fail: makes the missing chunks, and counts the blocks that are in the region now.
static bool prepare(sl_grid *grid, region cells, bool filling, int32_t *present, sl_error *error)
{
    sl_cell origin = first_origin(cells);
    do {
        const int32_t index = find_chunk(grid, origin);
        if (index != SL_ABSENT)
            *present += blocks_in(&grid->chunks.items[index], part_in(cells, origin));
        else if (filling && !add_chunk(grid, origin, error))
            return false;
    } while (next_origin(cells, &origin));
    return true;
}

static void mark_stale(sl_grid *grid, int32_t index)
{
    if (!grid->chunks.items[index].stale)
        grid->stale.items[grid->stale.count++] = index;
    grid->chunks.items[index].stale = true;
}

static void write_part(sl_chunk *chunk, region part, sl_block block)
{
    const uint64_t mask = slab_mask(part);
    for (int z = part.low.z; z <= part.high.z; z++) {
        chunk->filled[z] = (chunk->filled[z] & ~mask) | (block.tile ? mask : 0);
        chunk->opaque[z] = (chunk->opaque[z] & ~mask) | (block.tile && block.opaque ? mask : 0);
        chunk->unpickable[z] = (chunk->unpickable[z] & ~mask) | (block.tile && block.unpickable ? mask : 0);
        for (uint64_t left = mask; left; left &= left - 1)
            chunk->tiles[z * 64 + __builtin_ctzll(left)] = (uint16_t)block.tile;
    }
    for (int axis = 0; axis < 3; axis++)
        chunk->touched_sides |= (uint8_t)(((part.high.on[axis] == LAST) | (part.low.on[axis] == 0) << 1) << 2 * axis);
}

bool sl_grid_write(sl_grid *grid, sl_cell from, sl_cell to, sl_block block, sl_error *error)
{
    if (!in_world(from) || !in_world(to))
        return sl_fail(error, "a cell's coordinates run from %d to %d", SL_CELL_MIN, SL_CELL_MAX);
    region cells;
    int64_t volume = 1;
    for (int axis = 0; axis < 3; axis++) {
        cells.low.on[axis] = sl_min(from.on[axis], to.on[axis]);
        cells.high.on[axis] = sl_max(from.on[axis], to.on[axis]);
        volume *= cells.high.on[axis] - cells.low.on[axis] + 1;
    }
    if (volume > MAX_BLOCKS)
        return sl_fail(error, "that is %lld cells; the limit is %d blocks", (long long)volume, MAX_BLOCKS);
    int32_t present = 0;
    if (!prepare(grid, cells, block.tile != 0, &present, error))
        return false;
    const int32_t count = grid->block_count - present + (block.tile ? (int32_t)volume : 0);
    if (count > MAX_BLOCKS)
        return sl_fail(error, "that makes %d blocks; the limit is %d", count, MAX_BLOCKS);
    grid->block_count = count;
    grid->steps += 8 * volume;
    sl_cell origin = first_origin(cells);
    do {
        const int32_t index = find_chunk(grid, origin);
        if (index != SL_ABSENT) {
            write_part(&grid->chunks.items[index], part_in(cells, origin), block);
            mark_stale(grid, index);
            grid->steps += index == grid->last_written ? 0 : 500; // it will not be in the cache
            grid->last_written = index;
        }
    } while (next_origin(cells, &origin));
    return true;
}

static int32_t neighbour(const sl_grid *grid, const sl_chunk *chunk, int side)
{
    sl_cell beside = chunk->origin;
    beside.on[side / 2] += side % 2 ? -SL_CHUNK_SIDE : SL_CHUNK_SIDE;
    return find_chunk(grid, beside);
}

// A face is exposed unless the cell beside it is opaque: shift each slab's opaque cells by one, in every direction.
static void find_exposed(const sl_grid *grid, sl_chunk *chunk)
{
    static const uint64_t nothing[SL_CHUNK_SIDE];
    const uint64_t *own = chunk->opaque, *beside[SL_SIDES];
    for (int side = 0; side < SL_SIDES; side++) {
        const int32_t index = neighbour(grid, chunk, side);
        beside[side] = index == SL_ABSENT ? nothing : grid->chunks.items[index].opaque;
    }
    for (int z = 0; z < SL_CHUNK_SIDE; z++) {
        const uint64_t covered[SL_SIDES] = {(own[z] >> 1 & ~LAST_COLUMN) | (beside[0][z] << LAST & LAST_COLUMN),
                                            (own[z] << 1 & ~FIRST_COLUMN) | (beside[1][z] >> LAST & FIRST_COLUMN),
                                            own[z] >> 8 | beside[2][z] << 8 * LAST,
                                            own[z] << 8 | beside[3][z] >> 8 * LAST,
                                            z < LAST ? own[z + 1] : beside[4][0],
                                            z > 0 ? own[z - 1] : beside[5][LAST]};
        for (int side = 0; side < SL_SIDES; side++)
            chunk->exposed[z][side] = chunk->filled[z] & ~covered[side];
    }
}

// The box around the cells that have an exposed face; false if none has.
static bool exposed_box(const sl_chunk *chunk, sl_box *box)
{
    unsigned used[3] = {0}; // a bit for each x, y and z
    for (int z = 0; z < SL_CHUNK_SIDE; z++) {
        uint64_t cells = 0;
        for (int side = 0; side < SL_SIDES; side++)
            cells |= chunk->exposed[z][side];
        for (int y = 0; y < SL_CHUNK_SIDE; y++) {
            const unsigned row = cells >> 8 * y & 255;
            used[SL_AXIS_X] |= row;
            used[SL_AXIS_Y] |= (row ? 1U : 0U) << y;
            used[SL_AXIS_Z] |= (row ? 1U : 0U) << z;
        }
    }
    for (int axis = 0; axis < 3 && used[0]; axis++) {
        box->min.on[axis] = chunk->origin.on[axis] + __builtin_ctz(used[axis]);
        box->max.on[axis] = chunk->origin.on[axis] + 32 - __builtin_clz(used[axis]);
    }
    return used[0] != 0;
}

bool sl_grid_refresh(sl_grid *grid, sl_tree *tree, sl_error *error)
{
    for (int32_t at = 0; at < grid->stale.count; at++) {
        sl_chunk *chunk = &grid->chunks.items[grid->stale.items[at]];
        for (int side = 0; side < SL_SIDES; side++) {
            const int32_t index = chunk->touched_sides >> side & 1 ? neighbour(grid, chunk, side) : SL_ABSENT;
            if (index != SL_ABSENT)
                mark_stale(grid, index);
        }
        chunk->touched_sides = 0;
    }
    for (; grid->stale.count > 0; grid->stale.count--, grid->rebuilds++) {
        const int32_t index = grid->stale.items[grid->stale.count - 1];
        sl_chunk *chunk = &grid->chunks.items[index];
        sl_box box = {0};
        find_exposed(grid, chunk);
        if (!exposed_box(chunk, &box))
            sl_tree_remove(tree, sl_item(SL_BLOCK, index));
        else if (!sl_tree_place(tree, sl_item(SL_BLOCK, index), box))
            return sl_fail(error, "out of memory");
        chunk->stale = false;
    }
    return true;
}

void sl_grid_free(sl_grid *grid)
{
    free(grid->chunks.items);
    free(grid->stale.items);
    sl_map_free(&grid->by_position);
}
