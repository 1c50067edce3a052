// The brush is what the user has taken from the palette to build with: a tile, a kind of actor, or the start.
#pragma once

#include "editor/model/draft.h"

// What a tile is built as. Left to itself, one that is larger than a block is a sprite.
typedef enum tile_form { TILE_AS_FITS, TILE_AS_BLOCKS, TILE_AS_SPRITE, TILE_AS_BOX } tile_form;

// Without an actor or the start, it builds with the tile. With either, it remembers the tile for painting.
typedef struct editor_brush {
    line_id tile;
    tile_form form;
    const actor_kind *actor;
    bool is_start;
} editor_brush;

void brush_take_tile(editor_brush *brush, line_id tile);
void brush_take_actor(editor_brush *brush, const actor_kind *kind);
void brush_take_start(editor_brush *brush);
bool brush_holds_tile(editor_brush brush);

// The kind of line that it builds.
line_kind brush_kind(editor_brush brush, const level_draft *draft);

// The scene's tile that shows it.
sl_tile brush_look(editor_brush brush, const level_draft *draft);

// The line that it would add over some cells. It must not be one that builds blocks.
sl_string brush_line(editor_brush brush, const level_draft *draft, cell_region over);

// The space that it would take up if it were put down in a cell.
sl_box brush_bounds(editor_brush brush, const level_draft *draft, sl_cell cell);

// A tile's width and height, in blocks.
sl_vec3 brush_tile_size(const level_draft *draft, line_id tile);
