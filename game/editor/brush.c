// What the build tool puts down.
#include "editor/editor.h"

static bool pixel_size(const editor *e, line_id tile, double *width, double *height)
{
    double rect[4] = {0};
    const bool known = statement_numbers(draft_text(e->draft, tile), "rect", 4, rect);
    *width = rect[2];
    *height = rect[3];
    return known;
}

// The level's first tile is taken to be a block's size.
sl_vec3 brush_tile_size(const editor *e, line_id tile)
{
    double width, height, unit, unused;
    if (!pixel_size(e, tile, &width, &height) ||
        !pixel_size(e, document_next(&e->draft->doc, LINE_TILE, &(int){0}), &unit, &unused))
        return sl_vec(1, 1, 0);
    return sl_vec(width / unit, height / unit, 0);
}

line_kind brush_kind(const editor *e)
{
    if (e->brush.start || e->brush.actor)
        return e->brush.start ? LINE_START : LINE_ACTOR;
    const sl_vec3 size = brush_tile_size(e, e->brush.tile);
    if (e->build_as == AS_SPRITE || (e->build_as == AS_FITS && fmax(size.x, size.y) > 1))
        return LINE_SPRITE;
    return e->build_as == AS_BOX ? LINE_BOX : LINE_BLOCKS;
}

sl_tile brush_look(const editor *e, brush b)
{
    const mirror *m = &e->draft->view;
    return b.start   ? mirror_hero(m->scene, NULL)
           : b.actor ? art_frames(m->scene, &b.actor->look, NULL)
                     : mirror_tile(m, &e->draft->doc, b.tile);
}

// A thing stands on its cell's floor, with its sides on the grid if it is a whole number of blocks wide.
static sl_vec3 footing(sl_cell cell, double width)
{
    return sl_vec(cell.x + (fmod(width, 2) == 0 ? 1 : 0.5), cell.y, cell.z + 0.5);
}

static char *actor_text(const editor *e, sl_cell cell)
{
    sl_vec3 size = sl_vec(1, 1, 0);
    if (e->brush.actor)
        sl_parse_numbers(e->brush.actor->size, 2, size.on);
    char *text = strdup(e->brush.actor ? path_format("actor %s", e->brush.actor->name).text : "start");
    const sl_vec3 feet = footing(cell, size.x);
    statement_put_numbers(&text, "at", e->brush.actor ? 3 : 2, feet.on);
    return text;
}

char *brush_text(const editor *e, region over)
{
    const line_kind kind = brush_kind(e);
    if (kind >= LINE_START || kind == LINE_BLOCKS)
        return kind == LINE_BLOCKS ? NULL : actor_text(e, over.low);
    value_text name;
    char *text = strdup(kind == LINE_BOX ? "box" : "sprite");
    statement_put(&text, "1", draft_tile_name(e->draft, e->brush.tile, &name));
    const sl_box box = region_box(over);
    const bool dragged = region_volume(over) > 1;
    const sl_vec3 size = dragged ? sl_sub(box.max, box.min) : brush_tile_size(e, e->brush.tile);
    const sl_vec3 centre = dragged ? box_centre(box) : sl_add(footing(over.low, size.x), sl_vec(0, size.y / 2, 0));
    statement_put_numbers(&text, kind == LINE_BOX ? "min" : "at", 3, kind == LINE_BOX ? box.min.on : centre.on);
    statement_put_numbers(&text, kind == LINE_BOX ? "max" : "size", kind == LINE_BOX ? 3 : 2,
                          kind == LINE_BOX ? box.max.on : size.on);
    return text;
}
