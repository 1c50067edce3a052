#ifndef SL_SCENE_H
#define SL_SCENE_H

#include "scene/grid.h"
#include "scene/tiles.h"

enum { SL_MAX_THINGS = 1 << 21 }; // boxes, and sprites likewise

struct sl_scene {
    sl_atmosphere atmosphere;
    sl_tiles tiles;
    sl_grid grid;
    SL_ARRAY(sl_solid) boxes;
    SL_ARRAY(sl_sprite) sprites;
    sl_tree tree;
};

// sl_scene_fill in two halves, so that a level's many writes share one refresh.
bool sl_scene_write_blocks(sl_scene *scene, sl_cell from, sl_cell to, sl_tile tile, sl_error *error);
bool sl_scene_refresh(sl_scene *scene, sl_error *error);

static inline sl_box sl_cell_box(sl_cell cell)
{
    return (sl_box){sl_vec(cell.x, cell.y, cell.z), sl_vec(cell.x + 1, cell.y + 1, cell.z + 1)};
}

#endif
