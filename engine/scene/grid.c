// The sparse grid of blocks. Chunk 0 is empty, and stands in wherever there is no other.
#include "scene/scene.h"

enum { MAX_BLOCKS = 1 << 24, MAX_CHUNKS = 400000, LAST = SL_CHUNK_SIDE - 1 };

static const uint64_t FIRST_COLUMN = 0x0101010101010101U, LAST_COLUMN = 0x8080808080808080U;

static bool in_world(sl_cell cell)
{
    return sl_min(cell.x, sl_min(cell.y, cell.z)) >= SL_CELL_MIN &&
           sl_max(cell.x, sl_max(cell.y, cell.z)) <= SL_CELL_MAX;
}

static uint64_t position_of(sl_cell cell)
{
    return (uint64_t)(uint16_t)(cell.x >> 3) << 32 | (uint64_t)(uint16_t)(cell.y >> 3) << 16 | (uint16_t)(cell.z >> 3);
}

const sl_chunk *sl_chunk_at(const sl_grid *grid, sl_cell cell)
{
    return &grid->chunks
                .items[in_world(cell) ? sl_map_get(&grid->chunk_by_position, sl_number_key(position_of(cell))) : 0];
}

sl_tile sl_scene_block(const sl_scene *scene, sl_cell cell)
{
    return sl_chunk_at(&scene->grid, cell)->tiles[sl_cell_index(cell)];
}

// Finds a chunk for an edit, and counts the work: one that has not been used for a while will have left the cache.
static sl_chunk *use_chunk(sl_scene *scene, sl_cell origin)
{
    sl_chunk *chunk = &scene->grid.chunks.items[sl_chunk_at(&scene->grid, origin) - scene->grid.chunks.items];
    scene->steps += scene->steps - chunk->last_used > 1000000 ? 900 : 25;
    chunk->last_used = scene->steps;
    return chunk;
}

static void mark_stale(sl_scene *scene, sl_chunk *chunk)
{
    if (chunk->next_stale == SL_ABSENT) {
        chunk->next_stale = scene->grid.first_stale;
        scene->grid.first_stale = (int32_t)(chunk - scene->grid.chunks.items);
    }
}

// A box of cells, both corners included, and what they become. A rehearsal does all that can fail, and changes no cell.
typedef struct edit {
    sl_cell low, high;
    sl_tile tile;
    bool unpickable, rehearsal;
    int32_t replaced; // blocks, as the rehearsal counts them
} edit;

static bool edit_chunk(sl_scene *scene, edit *e, sl_cell origin, sl_error *error)
{
    sl_chunk *chunk = use_chunk(scene, origin);
    if (chunk == scene->grid.chunks.items && e->tile) { // there is none here yet
        scene->steps += 4000;
        if (scene->grid.chunks.count > MAX_CHUNKS)
            return sl_fail(error, "the blocks are spread over more than the limit of %d chunks of 8x8x8 cells",
                           MAX_CHUNKS);
        return SL_PUSH(scene->grid.chunks, ((sl_chunk){origin, SL_ABSENT, scene->steps}), error) &&
               sl_map_set(&scene->grid.chunk_by_position, sl_number_key(position_of(origin)),
                          scene->grid.chunks.count - 1, error);
    }
    int ends[SL_SIDE_COUNT]; // the edit's last cell toward each side, within this chunk
    for (int side = 0; side < SL_SIDE_COUNT; side++) {
        ends[side] = sl_min(sl_max((side % 2 ? e->low : e->high).on[side / 2] - origin.on[side / 2], 0), LAST);
        if (!e->rehearsal && ends[side] == (side % 2 ? 0 : LAST))
            mark_stale(scene, use_chunk(scene, sl_cell_beside(origin, (sl_side)side, SL_CHUNK_SIDE)));
    }
    const uint64_t columns = FIRST_COLUMN * ((2U << ends[0]) - (1U << ends[1]));
    const uint64_t mask = columns & UINT64_MAX >> 8 * (LAST - ends[2]) & UINT64_MAX << 8 * ends[3];
    for (int z = ends[5]; z <= ends[4] && e->rehearsal; z++)
        e->replaced += __builtin_popcountll(chunk->filled[z] & mask);
    for (int z = ends[5]; z <= ends[4] && !e->rehearsal; z++) {
        chunk->filled[z] = (chunk->filled[z] & ~mask) | (e->tile ? mask : 0);
        chunk->opaque[z] = (chunk->opaque[z] & ~mask) | (scene->tiles.items[e->tile].see_through ? 0 : mask);
        chunk->unpickable[z] = (chunk->unpickable[z] & ~mask) | (e->unpickable ? mask : 0);
        for (uint64_t left = mask; left; left &= left - 1)
            chunk->tiles[z * 64 + __builtin_ctzll(left)] = (uint16_t)e->tile;
        mark_stale(scene, chunk);
    }
    return true;
}

static bool edit_chunks(sl_scene *scene, edit *e, sl_error *error)
{
    for (int z = e->low.z & ~LAST; z <= e->high.z; z += SL_CHUNK_SIDE)
        for (int y = e->low.y & ~LAST; y <= e->high.y; y += SL_CHUNK_SIDE)
            for (int x = e->low.x & ~LAST; x <= e->high.x; x += SL_CHUNK_SIDE)
                if (!edit_chunk(scene, e, (sl_cell){.on = {x, y, z}}, error))
                    return false;
    return true;
}

bool sl_scene_write_blocks(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, bool unpickable, sl_error *error)
{
    if (tile > SL_MAX_BLOCK_TILE)
        return sl_fail(error, "only the first %d tiles can be blocks", SL_MAX_BLOCK_TILE);
    if (!sl_scene_check_tile(scene, tile, error))
        return false;
    if (!in_world(from) || !in_world(to))
        return sl_fail(error, "a cell's coordinates run from %d to %d", SL_CELL_MIN, SL_CELL_MAX);
    edit e = {.tile = tile, .unpickable = unpickable, .rehearsal = true};
    long long volume = 1;
    for (int axis = 0; axis < 3; axis++) {
        e.low.on[axis] = sl_min(from.on[axis], to.on[axis]);
        e.high.on[axis] = sl_max(from.on[axis], to.on[axis]);
        volume *= e.high.on[axis] - e.low.on[axis] + 1;
    }
    if (volume > MAX_BLOCKS)
        return sl_fail(error, "that is %lld cells; the limit is %d blocks", volume, MAX_BLOCKS);
    if (!edit_chunks(scene, &e, error))
        return false;
    const int32_t count = scene->grid.block_count - e.replaced + (tile ? (int32_t)volume : 0);
    if (count > MAX_BLOCKS)
        return sl_fail(error, "that makes %d blocks; the limit is %d", count, MAX_BLOCKS);
    scene->grid.block_count = count;
    scene->steps += 8 * volume;
    e.rehearsal = false;
    return edit_chunks(scene, &e, error);
}

// A face is exposed unless the cell beside it is opaque: shift each slab's opaque cells by one, in every direction.
// Returns the box around the cells that have one.
static sl_box find_exposed(const sl_scene *scene, sl_chunk *chunk)
{
    const uint64_t *own = chunk->opaque, *next[SL_SIDE_COUNT];
    for (int side = 0; side < SL_SIDE_COUNT; side++)
        next[side] = sl_chunk_at(&scene->grid, sl_cell_beside(chunk->origin, (sl_side)side, SL_CHUNK_SIDE))->opaque;
    sl_box box = SL_EMPTY_BOX;
    uint64_t seen = 0;
    for (int z = 0; z < SL_CHUNK_SIDE; z++) {
        const uint64_t covered[SL_SIDE_COUNT] = {(own[z] >> 1 & ~LAST_COLUMN) | (next[0][z] << LAST & LAST_COLUMN),
                                                 (own[z] << 1 & ~FIRST_COLUMN) | (next[1][z] >> LAST & FIRST_COLUMN),
                                                 own[z] >> 8 | next[2][z] << 8 * LAST,
                                                 own[z] << 8 | next[3][z] >> 8 * LAST,
                                                 z < LAST ? own[z + 1] : next[4][0],
                                                 z > 0 ? own[z - 1] : next[5][LAST]};
        uint64_t cells = 0;
        for (int side = 0; side < SL_SIDE_COUNT; side++)
            cells |= chunk->exposed[z][side] = chunk->filled[z] & ~covered[side];
        // One cell gives the slab's z, and only cells at a new x,y can widen the box.
        for (uint64_t left = (cells & -cells) | (cells & ~seen); left; left &= left - 1)
            box = sl_box_join(box, sl_cell_box(sl_chunk_cell(chunk, z * 64 + __builtin_ctzll(left))));
        seen |= cells;
    }
    return box;
}

bool sl_scene_refresh(sl_scene *scene, sl_error *error)
{
    while (scene->grid.first_stale) {
        sl_chunk *chunk = &scene->grid.chunks.items[scene->grid.first_stale];
        const sl_box box = find_exposed(scene, chunk);
        if (box.min.x > box.max.x)
            sl_bvh_remove(&scene->bvh, scene->grid.first_stale * SL_KIND_COUNT + SL_BLOCK);
        else if (!sl_bvh_set(&scene->bvh, scene->grid.first_stale * SL_KIND_COUNT + SL_BLOCK, box, error))
            return false;
        scene->grid.first_stale = chunk->next_stale;
        chunk->next_stale = SL_ABSENT;
    }
    return true;
}

bool sl_scene_fill(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, sl_error *error)
{
    return sl_scene_write_blocks(scene, from, to, tile, false, error) && sl_scene_refresh(scene, error);
}

bool sl_scene_fill_unpickable(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, sl_error *error)
{
    return sl_scene_write_blocks(scene, from, to, tile, true, error) && sl_scene_refresh(scene, error);
}
