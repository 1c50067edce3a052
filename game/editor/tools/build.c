// The tool that puts down what the brush holds: blocks, or one box, sprite, actor or start.
#include "editor/tools/stroke.h"

enum { MOST_RISE = 64 };

// Where it builds ----------------------------------------------------------------------------------------------------

// A box's face need not be on the grid, so for that it is the cell just under half a block in front.
static sl_cell cell_before_face(const sl_hit *hit)
{
    const sl_axis axis = face_axis(hit->face);
    sl_vec3 point = hit->point;
    if (hit->object.kind == SL_BLOCK) {
        point = cell_centre(hit->object.cell);
        point.on[axis] += face_sign(hit->face);
    } else {
        point.on[axis] += face_sign(hit->face) * 0.499;
    }
    return cell_at(point);
}

// Figures, and blocks that are asked to, go on the work plane whatever is clicked.
static bool builds_on_face(const workbench *bench, const sl_hit *hit)
{
    if (hit->face == SL_FACE_NONE)
        return false;
    if (brush_holds_tile(bench->brush) && !workbench_is_plane_only(bench))
        return true;
    const sl_axis axis = viewpoint_axis(workbench_camera(bench));
    return cell_before_face(hit).on[axis] == bench->settings.work_layer.on[axis];
}

// The start is always in the player's layer, and a figure rises out of any wall.
static sl_cell cell_for_figure(const workbench *bench, sl_cell cell)
{
    if (bench->brush.is_start)
        cell.z = PLAYER_LAYER;
    for (int rise = 0; rise < MOST_RISE && draft_block(bench->draft, cell); rise++)
        cell.y++;
    return cell;
}

static pointer_target aim_at_free_cell(const workbench *bench, frame_pixel pixel)
{
    pointer_target target = target_on_plane(bench, pixel);
    if (builds_on_face(bench, &target.hit)) {
        target.has_cell = true;
        target.cell = cell_before_face(&target.hit);
        target.point = target.hit.point;
    } else if (!target.has_cell && target.hit.object.kind != SL_NOTHING) {
        target.point = target.hit.point;
    }
    if (!brush_holds_tile(bench->brush))
        target.cell = cell_for_figure(bench, target.cell);
    return target;
}

// What it builds -----------------------------------------------------------------------------------------------------

// Building leaves what is there, unless it is confined to the work plane.
static void build_block(workbench *bench, sl_cell cell)
{
    const block_value old = draft_block(bench->draft, cell);
    if (old == NO_BLOCK || workbench_is_plane_only(bench))
        draft_set_block(bench->draft, cell, block_with_tile(old, bench->brush.tile));
}

// Returns the thing's line. None is added on top of its twin, which would hide it. There is only one start, so building
// it moves it.
static line_id add_thing(workbench *bench, line_id pressed_on, sl_string *text)
{
    level_draft *draft = bench->draft;
    if (text->failed)
        return draft_add_line(draft, text); // which refuses it
    if (strcmp(sl_string_text(text), draft_text(draft, pressed_on)) == 0)
        return pressed_on;
    const line_id start = bench->brush.is_start ? draft_start_line(draft) : 0;
    if (!start)
        return draft_add_line(draft, text);
    const sl_field place = sl_keyed("at");
    draft_set_value(draft, start, place, line_value(sl_string_text(text), place).text);
    return start;
}

// Scenery is stretched over the stroke, and a figure follows the pointer. Either is selected, ready for the inspector.
static void build_thing(workbench *bench, const tool_drag *drag, cell_region region, sl_cell last)
{
    if (!brush_holds_tile(bench->brush))
        region = region_of_cell(last);
    sl_string text = brush_line(bench->brush, bench->draft, region);
    const line_id id = add_thing(bench, drag->began.item.id, &text);
    sl_string_free(&text);
    selection_choose(&bench->selection, thing_item(id));
}

static tool_result press(workbench *bench, tool_drag *drag)
{
    static const stroke_rules BLOCKS = {.change_cell = build_block, .needs_tile = true, .floods_empty_space = true};
    static const stroke_rules SCENERY = {.place = build_thing, .needs_tile = true};
    static const stroke_rules FIGURE = {.place = build_thing};
    const line_kind kind = brush_kind(bench->brush, bench->draft);
    if (kind == LINE_BLOCKS)
        return stroke_begin(bench, drag, &BLOCKS);
    tool_result result = stroke_begin(bench, drag, is_figure(kind) ? &FIGURE : &SCENERY);
    if (!result.ends_drag)
        result.item_tab = ITEM_TAB_SHOW;
    return result;
}

const editor_tool BUILD_TOOL = {
    .aim = aim_at_free_cell,
    .press = press,
    STROKE_TOOL_FIELDS,
    .builds = true,
    .uses_tile = true,
};
