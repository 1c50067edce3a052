#include "editor/tools/brush.h"

#include "editor/model/thing.h"

void brush_take_tile(editor_brush *brush, line_id tile)
{
    brush->tile = tile;
    brush->actor = NULL;
    brush->is_start = false;
}

void brush_take_actor(editor_brush *brush, const actor_kind *kind)
{
    brush->actor = kind;
    brush->is_start = false;
}

void brush_take_start(editor_brush *brush)
{
    brush->actor = NULL;
    brush->is_start = true;
}

bool brush_holds_tile(editor_brush brush)
{
    return !brush.actor && !brush.is_start;
}

// False if the tile does not say, because it shows a whole image or none.
static bool size_in_pixels(const level_draft *draft, line_id tile, sl_vec3 *size)
{
    enum { RECT_X, RECT_Y, RECT_WIDTH, RECT_HEIGHT, RECT_NUMBERS };
    double rect[RECT_NUMBERS];
    if (!line_numbers(draft_text(draft, tile), sl_keyed("rect"), RECT_NUMBERS, rect))
        return false;
    *size = sl_vec(rect[RECT_WIDTH], rect[RECT_HEIGHT], 0);
    return true;
}

// The level's first tile is taken to be a block's size.
sl_vec3 brush_tile_size(const level_draft *draft, line_id tile)
{
    sl_vec3 size;
    sl_vec3 block;
    if (!size_in_pixels(draft, tile, &size) || !size_in_pixels(draft, draft_first_tile(draft), &block))
        return sl_vec(1, 1, 0);
    return sl_vec(size.x / block.x, size.y / block.x, 0);
}

line_kind brush_kind(editor_brush brush, const level_draft *draft)
{
    if (brush.is_start)
        return LINE_START;
    if (brush.actor)
        return LINE_ACTOR;
    switch (brush.form) {
    case TILE_AS_BLOCKS:
        return LINE_BLOCKS;
    case TILE_AS_SPRITE:
        return LINE_SPRITE;
    case TILE_AS_BOX:
        return LINE_BOX;
    case TILE_AS_FITS:
        break;
    }
    const sl_vec3 size = brush_tile_size(draft, brush.tile);
    return fmax(size.x, size.y) > 1 ? LINE_SPRITE : LINE_BLOCKS;
}

sl_tile brush_look(editor_brush brush, const level_draft *draft)
{
    if (brush.is_start)
        return figures_hero_tile(draft_scene(draft), NULL);
    if (brush.actor)
        return art_frames(draft_scene(draft), &brush.actor->look, NULL);
    return draft_scene_tile(draft, brush.tile);
}

// A thing stands on its cell's floor, with its sides on the grid if it is a whole number of blocks wide.
static sl_vec3 footing(sl_cell cell, double width)
{
    const bool is_even = fmod(width, 2) == 0;
    const double across = is_even ? 1 : 0.5;
    return sl_vec(cell.x + across, cell.y, cell.z + 0.5);
}

static sl_string start_line(sl_cell cell)
{
    const sl_vec3 feet = footing(cell, 1);
    sl_string text = line_copy("start");
    sl_write_numbers(&text, "at", 2, feet.on);
    return text;
}

static sl_string actor_line(const actor_kind *kind, sl_cell cell)
{
    sl_vec3 size = sl_vec(1, 1, 0);
    sl_parse_numbers(kind->size, 2, size.on);
    const sl_vec3 feet = footing(cell, size.x);
    sl_string text = line_copy("actor");
    sl_write_text(&text, NULL, kind->name);
    sl_write_numbers(&text, "at", 3, feet.on);
    return text;
}

static sl_string box_line(const level_draft *draft, line_id tile, cell_region over)
{
    const sl_box box = region_box(over);
    sl_string text = line_copy("box");
    line_put(&text, name_field(), draft_name(draft, tile).text);
    sl_write_numbers(&text, "min", 3, box.min.on);
    sl_write_numbers(&text, "max", 3, box.max.on);
    return text;
}

// In one cell a sprite has its tile's own size. Over several, it is stretched to cover them.
static sl_string sprite_line(const level_draft *draft, line_id tile, cell_region over)
{
    sl_vec3 size = box_size(region_box(over));
    sl_vec3 centre = box_centre(region_box(over));
    if (region_volume(over) == 1) {
        size = brush_tile_size(draft, tile);
        centre = sl_add(footing(over.low, size.x), sl_vec(0, size.y / 2, 0));
    }
    sl_string text = line_copy("sprite");
    line_put(&text, name_field(), draft_name(draft, tile).text);
    line_put_numbers(&text, "at", 3, centre.on);
    line_put_numbers(&text, "size", 2, size.on);
    return text;
}

sl_string brush_line(editor_brush brush, const level_draft *draft, cell_region over)
{
    const line_kind kind = brush_kind(brush, draft);
    if (kind == LINE_START)
        return start_line(over.low);
    if (kind == LINE_ACTOR)
        return actor_line(brush.actor, over.low);
    if (kind == LINE_BOX)
        return box_line(draft, brush.tile, over);
    return sprite_line(draft, brush.tile, over);
}

sl_box brush_bounds(editor_brush brush, const level_draft *draft, sl_cell cell)
{
    const line_kind kind = brush_kind(brush, draft);
    if (kind == LINE_BLOCKS)
        return cell_box(cell);
    sl_string text = brush_line(brush, draft, region_of_cell(cell));
    const sl_box bounds = thing_bounds(sl_string_text(&text), kind);
    sl_string_free(&text);
    return bounds;
}
