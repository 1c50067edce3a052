#include "editor/model/outline.h"

enum { MOST_BOXES = 1500 }; // more could not be told apart

// This and the next two are false once there are too many boxes.
static bool add_box(selection_outline *outline, sl_box box)
{
    return SL_PUSH(outline->boxes, box, NULL) && outline->boxes.count <= MOST_BOXES;
}

// Neighbouring blocks share a box, whatever their tiles.
static bool add_blocks(selection_outline *outline, const level_selection *selection)
{
    cell_map left = {0};
    for (cell_walk walk = {0}; selection_next_block(selection, &walk);)
        cell_map_set(&left, walk.cell, 1);
    cell_map_sort(&left);
    bool has_room = true;
    cell_walk walk = {0};
    cell_span span;
    while (has_room && cell_map_take_span(&left, &walk, &span))
        has_room = add_box(outline, region_box(span.region));
    cell_map_free(&left);
    return has_room;
}

static bool add_things(selection_outline *outline, const level_selection *selection, const level_draft *draft)
{
    for (line_set_walk walk = {0}; selection_next_thing(selection, &walk);)
        if (!add_box(outline, draft_thing_bounds(draft, walk.id)))
            return false;
    return true;
}

void outline_update(selection_outline *outline, const level_selection *selection, const level_draft *draft)
{
    if (outline->selection_revision == selection->revision && outline->draft_revision == draft_revision(draft))
        return;
    outline->selection_revision = selection->revision;
    outline->draft_revision = draft_revision(draft);
    outline->boxes.count = 0;
    if (add_blocks(outline, selection) && add_things(outline, selection, draft))
        return;
    sl_box all;
    selection_bounds(selection, draft, &all);
    outline->boxes.count = 0;
    add_box(outline, all);
}

void outline_free(selection_outline *outline)
{
    SL_ARRAY_FREE(outline->boxes);
}
