#include "import/cells.h"

#include <math.h>

enum { PATCH_SIDE = 8, SHIFT = 1 << 22 }; // the shift makes every coordinate positive

static const double HAIR = 0.02;

int *cells_at(cells *c, int x, int y)
{
    const int key[2] = {(x + SHIFT) / PATCH_SIDE, (y + SHIFT) / PATCH_SIDE};
    if (!c->last_patch || key[0] != c->last_key[0] || key[1] != c->last_key[1]) {
        int *number = table_at(c->job, &c->numbers, key, sizeof key);
        if (!*number) {
            int *patch = job_alloc(c->job, sizeof(int[PATCH_SIDE][PATCH_SIDE]));
            *APPEND(c->job, c->patches) = patch;
            *number = c->patches.count;
        }
        c->last_key[0] = key[0];
        c->last_key[1] = key[1];
        c->last_patch = c->patches.items[*number - 1];
    }
    return &c->last_patch[(y + SHIFT) % PATCH_SIDE * PATCH_SIDE + (x + SHIFT) % PATCH_SIDE];
}

// Raises each to `least`, and gives the most that any then holds.
static int visit(cells *c, area a, int least)
{
    const double hair_x = fmin(HAIR, (a.right - a.left) / 4), hair_y = fmin(HAIR, (a.top - a.bottom) / 4);
    const int left = (int)floor(a.left + hair_x), right = (int)ceil(a.right - hair_x);
    const int bottom = (int)floor(a.bottom + hair_y), top = (int)ceil(a.top - hair_y);
    job_spend(c->job, 2.0 * (right - left) * (top - bottom));
    int most = 0;
    for (int y = bottom; y < top; y++)
        for (int x = left; x < right; x++) {
            int *value = cells_at(c, x, y);
            *value = *value > least ? *value : least;
            most = *value > most ? *value : most;
        }
    return most;
}

int cells_most(cells *c, area a)
{
    return visit(c, a, 0);
}

void cells_raise(cells *c, area a, int least)
{
    visit(c, a, least);
}
