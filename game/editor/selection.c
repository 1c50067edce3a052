#include "editor/selection.h"

static sl_cell cell_for(line_id id)
{
    return (sl_cell){.on = {id % 8, id / 8 % 8, id / 64}};
}

line_id selection_next_line(const selection *s, cell_walk *walk)
{
    return cells_next(&s->lines, walk) ? (line_id)walk->value : 0;
}

line_id selection_only_line(const selection *s)
{
    return selection_size(s) == 1 ? selection_next_line(s, &(cell_walk){0}) : 0;
}

int selection_size(const selection *s)
{
    return s->blocks.count + s->lines.count;
}

bool selection_has(const selection *s, item it)
{
    return it.is_block ? cells_get(&s->blocks, it.cell) : cells_get(&s->lines, cell_for(it.id));
}

void selection_set(selection *s, item it, bool selected)
{
    if (!it.is_block)
        cells_set(&s->lines, cell_for(it.id), selected ? (uint32_t)it.id : 0);
    else if (selection_has(s, it) != selected)
        cells_set(&s->blocks, it.cell, selected);
}

selection selection_copy(const selection *s)
{
    return (selection){cells_copy(&s->blocks), cells_copy(&s->lines)};
}

void selection_clear(selection *s)
{
    cells_free(&s->blocks);
    cells_free(&s->lines);
}

bool selection_bounds(const selection *s, const document *doc, sl_box *bounds)
{
    region all = {{.on = {INT_MAX, INT_MAX, INT_MAX}}, {.on = {INT_MIN, INT_MIN, INT_MIN}}};
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);)
        all = (region){region_between(all.low, walk.cell).low, region_between(all.high, walk.cell).high};
    *bounds = region_box(all);
    cell_walk walk = {0};
    for (line_id id; (id = selection_next_line(s, &walk));)
        *bounds = box_union(*bounds, thing_bounds(document_line(doc, id)));
    return selection_size(s) > 0;
}

static bool is_within_reach(const draft *d, item it)
{
    if (it.is_block)
        return cells_get(&d->doc.blocks, it.cell) && !mirror_layer(&d->view, it.cell.z);
    const line *thing = document_line(&d->doc, it.id);
    return !thing->gone && is_thing(thing->kind) && !mirror_layer(&d->view, thing_layer(thing));
}

static void select_if_within_reach(selection *s, const draft *d, item it)
{
    selection_set(s, it, is_within_reach(d, it));
}

void selection_prune(selection *s, const draft *d)
{
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);)
        select_if_within_reach(s, d, (item){true, walk.cell});
    cell_walk walk = {0};
    for (line_id id; (id = selection_next_line(s, &walk));)
        select_if_within_reach(s, d, (item){.id = id});
}

void selection_add_all(selection *s, const draft *d)
{
    for (cell_walk walk = {0}; cells_next(&d->doc.blocks, &walk);)
        select_if_within_reach(s, d, (item){true, walk.cell});
    for (line_id id = 1; id < d->doc.lines.count; id++)
        select_if_within_reach(s, d, (item){.id = id});
}

void selection_add_connected(selection *s, const draft *d, bool same_tile)
{
    LIST(sl_cell) frontier = {0};
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);)
        s->blocks.failed |= !LIST_ADD(frontier, walk.cell);
    while (frontier.count > 0 && !s->blocks.failed) {
        const sl_cell from = frontier.items[--frontier.count];
        const line_id tile = block_tile(cells_get(&d->doc.blocks, from));
        for (int side = 0; side < 6; side++) {
            item next = {true, from};
            next.cell.on[side / 2] += side % 2 ? -1 : 1;
            if (selection_has(s, next) || !is_within_reach(d, next) ||
                (same_tile && block_tile(cells_get(&d->doc.blocks, next.cell)) != tile))
                continue;
            selection_set(s, next, true);
            s->blocks.failed |= !LIST_ADD(frontier, next.cell);
        }
    }
    free(frontier.items);
}

void selection_add_same_tiles(selection *s, const draft *d)
{
    cells tiles = {0};
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);)
        cells_set(&tiles, cell_for(block_tile(cells_get(&d->doc.blocks, walk.cell))), 1);
    for (cell_walk walk = {0}; cells_next(&d->doc.blocks, &walk);)
        if (cells_get(&tiles, cell_for(block_tile(walk.value))))
            select_if_within_reach(s, d, (item){true, walk.cell});
    cells_free(&tiles);
}

static void lift_blocks(const selection *s, draft *d)
{
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);)
        draft_set_block(d, walk.cell, walk.value - 1);
}

void selection_delete(selection *s, draft *d)
{
    lift_blocks(s, d);
    cell_walk walk = {0};
    for (line_id id; (id = selection_next_line(s, &walk));)
        draft_remove_line(d, id);
    selection_clear(s);
}

void selection_paint(const selection *s, draft *d, line_id tile)
{
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);)
        draft_set_block(d, walk.cell, block_of(tile, block_is_unpickable(cells_get(&d->doc.blocks, walk.cell))));
    value_text name;
    cell_walk walk = {0};
    for (line_id id; (id = selection_next_line(s, &walk));)
        if (document_line(&d->doc, id)->kind <= LINE_MESH)
            draft_set_value(d, id, "1", draft_tile_name(d, tile, &name));
}

void selection_put_block(selection *s, draft *d, sl_cell cell, block value)
{
    cells_set(&s->blocks, cell, 1 + cells_get(&d->doc.blocks, cell));
    draft_set_block(d, cell, value);
}

void selection_put_thing(selection *s, draft *d, char *text)
{
    if (text && line_kind_of(text) == LINE_START && document_find(&d->doc, LINE_START, "0", "start"))
        free(text);
    else
        selection_set(s, (item){.id = draft_add_line(d, text)}, true);
}

static void move_blocks(selection *s, draft *d, motion m, bool copy)
{
    cells moved = {0};
    for (cell_walk walk = {0}; cells_next(&s->blocks, &walk);) {
        const sl_vec3 to = motion_apply(m, cell_centre(walk.cell));
        const sl_cell cell = {.on = {(int)floor(to.x), (int)floor(to.y), (int)floor(to.z)}};
        cells_set(&moved, cell, cells_get(&d->doc.blocks, walk.cell));
    }
    if (moved.failed || s->blocks.failed)
        draft_refuse(d, "out of memory");
    if (!copy)
        lift_blocks(s, d);
    cells_free(&s->blocks);
    for (cell_walk walk = {0}; cells_next(&moved, &walk);)
        selection_put_block(s, d, walk.cell, walk.value);
    cells_free(&moved);
}

void selection_move(selection *s, draft *d, motion m, bool copy)
{
    move_blocks(s, d, m, copy);
    selection copies = {0};
    cell_walk walk = {0};
    cells_sort(&s->lines); // copies keep the order that decides ties
    for (line_id id; (id = selection_next_line(s, &walk));) {
        const line *thing = document_line(&d->doc, id);
        char *text = strndup(thing->text, copy ? (size_t)statement_length(thing->text) : strlen(thing->text));
        thing_move(&text, thing->kind, m);
        if (copy)
            selection_put_thing(&copies, d, text);
        else
            draft_set_line(d, id, text);
    }
    if (copy) {
        cells_free(&s->lines);
        s->lines = copies.lines;
    }
}

motion selection_twist(const selection *s, const document *doc, twist how)
{
    sl_box bounds;
    selection_bounds(s, doc, &bounds);
    for (int axis = 0; axis < 2 && s->blocks.count; axis++) {
        bounds.min.on[axis] = floor(bounds.min.on[axis]);
        bounds.max.on[axis] = ceil(bounds.max.on[axis]);
    }
    return (motion){how, sl_sub(bounds.min, motion_apply_box((motion){how}, bounds).min)};
}
