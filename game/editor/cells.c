#include "editor/cells.h"

enum { SIDE = 8, WITHIN = SIDE - 1 };

bool cell_is(sl_cell a, sl_cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

bool cell_is_in_world(sl_cell cell)
{
    return cell_is(cell, cell_at(cell_centre(cell)));
}

sl_cell cell_at(sl_vec3 point)
{
    sl_cell cell;
    for (int axis = 0; axis < 3; axis++)
        cell.on[axis] = (int)(sl_clamp(point.on[axis], SL_CELL_MIN, SL_CELL_MAX) - SL_CELL_MIN) + SL_CELL_MIN;
    return cell;
}

sl_vec3 cell_centre(sl_cell cell)
{
    return sl_vec(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5);
}

region region_between(sl_cell a, sl_cell b)
{
    return (region){{.on = {lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)}},
                    {.on = {greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)}}};
}

sl_box region_box(region r)
{
    return (sl_box){sl_vec(r.low.x, r.low.y, r.low.z), sl_vec(r.high.x + 1, r.high.y + 1, r.high.z + 1)};
}

int64_t region_volume(region r)
{
    return (int64_t)(r.high.x - r.low.x + 1) * (r.high.y - r.low.y + 1) * (r.high.z - r.low.z + 1);
}

bool region_next(region r, sl_cell *cell)
{
    int axis = 0;
    for (; axis < 3 && cell->on[axis] == r.high.on[axis]; axis++)
        cell->on[axis] = r.low.on[axis];
    if (axis < 3)
        cell->on[axis]++;
    return axis < 3;
}

static sl_cell origin_of(sl_cell cell)
{
    return (sl_cell){.on = {cell.x & ~WITHIN, cell.y & ~WITHIN, cell.z & ~WITHIN}};
}

static int place_of(sl_cell cell)
{
    return ((cell.z & WITHIN) * SIDE + (cell.y & WITHIN)) * SIDE + (cell.x & WITHIN);
}

// The table's entry for a chunk, or the empty one where it would go.
static int *entry_for(const cells *map, sl_cell origin)
{
    const uint64_t key = (uint32_t)origin.x ^ (uint64_t)(uint32_t)origin.y << 20 ^ (uint64_t)(uint32_t)origin.z << 40;
    for (uint64_t at = key * 0x9E3779B97F4A7C15U >> 40;; at++) {
        int *entry = &map->table[at & (uint64_t)(map->table_size - 1)];
        if (!*entry || cell_is(map->chunks.items[*entry - 1].origin, origin))
            return entry;
    }
}

static chunk *chunk_of(const cells *map, sl_cell cell)
{
    const int number = map->table ? *entry_for(map, origin_of(cell)) : 0;
    return number ? &map->chunks.items[number - 1] : NULL;
}

static bool make_table(cells *map, int size)
{
    int *table = calloc((size_t)size, sizeof *table);
    if (!table)
        return false;
    free(map->table);
    map->table = table;
    map->table_size = size;
    for (int index = 0; index < map->chunks.count; index++)
        *entry_for(map, map->chunks.items[index].origin) = index + 1;
    return true;
}

static chunk *add_chunk(cells *map, sl_cell cell)
{
    const bool has_room = 2 * map->chunks.count < map->table_size || make_table(map, greater(2 * map->table_size, 16));
    if (!has_room || !LIST_ADD(map->chunks, (chunk){.origin = origin_of(cell)})) {
        map->failed = true;
        return NULL;
    }
    *entry_for(map, origin_of(cell)) = map->chunks.count;
    return &map->chunks.items[map->chunks.count - 1];
}

uint32_t cells_get(const cells *map, sl_cell cell)
{
    const chunk *home = chunk_of(map, cell);
    return home ? home->values[place_of(cell)] : 0;
}

void cells_set(cells *map, sl_cell cell, uint32_t value)
{
    chunk *home = chunk_of(map, cell);
    if (!home && (!value || !(home = add_chunk(map, cell))))
        return;
    map->count += (value != 0) - (home->values[place_of(cell)] != 0);
    home->values[place_of(cell)] = value;
}

void cells_fill(cells *map, span filled)
{
    sl_cell cell = filled.extent.low;
    do
        cells_set(map, cell, filled.value);
    while (region_next(filled.extent, &cell));
}

cells cells_copy(const cells *map)
{
    const int count = map->chunks.count;
    if (count == 0)
        return (cells){.failed = map->failed};
    cells copy = {{malloc((size_t)count * sizeof(chunk)), count, count}, .count = map->count, .failed = map->failed};
    if (copy.chunks.items) {
        memcpy(copy.chunks.items, map->chunks.items, (size_t)count * sizeof(chunk));
        if (make_table(&copy, map->table_size))
            return copy;
    }
    cells_free(&copy);
    return (cells){.failed = true};
}

void cells_free(cells *map)
{
    free(map->chunks.items);
    free(map->table);
    *map = (cells){0};
}

bool cells_next(const cells *map, cell_walk *walk)
{
    while (walk->position < (int64_t)map->chunks.count * CHUNK_CELLS) {
        const chunk *home = &map->chunks.items[walk->position / CHUNK_CELLS];
        const int place = (int)(walk->position++ % CHUNK_CELLS);
        if ((walk->value = home->values[place])) {
            const sl_cell from = home->origin;
            walk->cell = (sl_cell){.on = {from.x + place % SIDE, from.y + place / SIDE % SIDE, from.z + place / 64}};
            return true;
        }
    }
    return false;
}

static int compare_chunks(const void *first, const void *second)
{
    const sl_cell a = ((const chunk *)first)->origin, b = ((const chunk *)second)->origin;
    return a.z != b.z ? a.z - b.z : a.y != b.y ? a.y - b.y : a.x - b.x;
}

void cells_sort(cells *map)
{
    if (map->chunks.count < 2)
        return;
    qsort(map->chunks.items, (size_t)map->chunks.count, sizeof(chunk), compare_chunks);
    memset(map->table, 0, (size_t)map->table_size * sizeof *map->table);
    for (int index = 0; index < map->chunks.count; index++)
        *entry_for(map, map->chunks.items[index].origin) = index + 1;
}

static bool can_grow(const cells *map, span grown, int axis)
{
    region slab = grown.extent;
    slab.low.on[axis] = ++slab.high.on[axis];
    sl_cell cell = slab.low;
    while (cells_get(map, cell) == grown.value)
        if (!region_next(slab, &cell))
            return true;
    return false;
}

bool cells_take_span(cells *map, cell_walk *walk, span *taken)
{
    if (!cells_next(map, walk))
        return false;
    *taken = (span){{walk->cell, walk->cell}, walk->value};
    for (int axis = 0; axis < 3; axis++)
        while (can_grow(map, *taken, axis))
            taken->extent.high.on[axis]++;
    cells_fill(map, (span){taken->extent, 0});
    return true;
}
