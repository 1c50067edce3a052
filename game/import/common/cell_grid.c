#include "import/common/cell_grid.h"

enum { PATCH_SIDE = 8, STEPS_PER_CELL = 2, STEPS_PER_PATCH = 4 };

// Adding this makes every coordinate positive, so that division rounds it down.
enum { COORDINATE_BIAS = 1 << 22 };

static const double HAIR = 0.02;

typedef struct cell_patch {
    int cells[PATCH_SIDE][PATCH_SIDE];
} cell_patch;

// The right and the top are just past the last cells.
typedef struct cell_range {
    int left, bottom, right, top;
} cell_range;

cell_grid cell_grid_make(import_job *job)
{
    return (cell_grid){.job = job, .patch_numbers = job_new_table(job)};
}

static cell_patch *patch_at(cell_grid *grid, uint64_t position)
{
    import_job *job = grid->job;
    job_spend(job, STEPS_PER_PATCH);
    const int number = job_table_get(job, grid->patch_numbers, sl_number_key(position));
    if (number > 0)
        return grid->patches.items[number - 1];

    cell_patch *patch = job_allocate(job, sizeof *patch);
    JOB_PUSH(job, grid->patches, patch);
    job_table_set(job, grid->patch_numbers, sl_number_key(position), grid->patches.count);
    return patch;
}

static inline int *number_at(cell_grid *grid, int x, int y)
{
    const uint32_t column = (uint32_t)(x + COORDINATE_BIAS);
    const uint32_t row = (uint32_t)(y + COORDINATE_BIAS);
    const uint64_t position = (uint64_t)(row / PATCH_SIDE) << 32 | column / PATCH_SIDE;
    if (!grid->last_patch || position != grid->last_position) {
        grid->last_patch = patch_at(grid, position);
        grid->last_position = position;
    }
    return &grid->last_patch->cells[row % PATCH_SIDE][column % PATCH_SIDE];
}

int cell_grid_get(cell_grid *grid, int x, int y)
{
    return *number_at(grid, x, y);
}

// A thin area gets a thinner hair, so that it still reaches into some cell.
static cell_range cells_reached(map_area area)
{
    const double hair_x = fmin(HAIR, area_width(area) / 4);
    const double hair_y = fmin(HAIR, area_height(area) / 4);
    return (cell_range){
        .left = (int)floor(area.left + hair_x),
        .bottom = (int)floor(area.bottom + hair_y),
        .right = (int)ceil(area.right - hair_x),
        .top = (int)ceil(area.top - hair_y),
    };
}

static void pay_for_visit(cell_grid *grid, cell_range range)
{
    const double columns = range.right - range.left;
    const double rows = range.top - range.bottom;
    job_spend(grid->job, STEPS_PER_CELL * columns * rows);
}

int cell_grid_highest(cell_grid *grid, map_area area)
{
    const cell_range range = cells_reached(area);
    pay_for_visit(grid, range);
    int highest = 0;
    for (int y = range.bottom; y < range.top; y++)
        for (int x = range.left; x < range.right; x++)
            highest = sl_max(highest, *number_at(grid, x, y));
    return highest;
}

void cell_grid_raise(cell_grid *grid, map_area area, int least)
{
    const cell_range range = cells_reached(area);
    pay_for_visit(grid, range);
    for (int y = range.bottom; y < range.top; y++) {
        for (int x = range.left; x < range.right; x++) {
            int *cell = number_at(grid, x, y);
            *cell = sl_max(*cell, least);
        }
    }
}
