// The tool that selects, by a click or a rectangle, and drags what is selected or one of its handles.
#include "editor/model/edits.h"
#include "editor/model/groups.h"
#include "editor/tools/behind.h"
#include "editor/tools/grouping.h"
#include "editor/tools/tool.h"

// How finely a drag moves things when the snap is off.
static const double FINEST_PITCH = 0.001;

// A drag is a click until the pointer strays.
typedef enum select_mode { SELECT_CLICK, SELECT_RECTANGLE, SELECT_MOVE, SELECT_RESIZE } select_mode;

typedef struct select_state {
    select_mode mode;
    level_selection held;    // in a move, the selection as it was before
    sl_vec3 shift;           // and how far it has come
    handle_set handles;      // as they were at the press
    selection_handle handle; // that was pressed on, if any
    sl_vec3 size;            // in a resizing, what it has come to
} select_state;

// Selecting ----------------------------------------------------------------------------------------------------------

// Shift adds to the selection, and Ctrl takes away from it.
static void begin_choosing(workbench *bench)
{
    if (!workbench_holds(bench, SL_SHIFT | SL_CTRL))
        selection_clear(&bench->selection);
}

static void choose(level_selection *chosen, level_item item)
{
    if (item_exists(item))
        selection_add(chosen, item);
}

// Frees `chosen`, which stands for the whole of each group that it has a part of.
static void end_choosing(workbench *bench, level_selection *chosen)
{
    if (workbench_holds(bench, SL_CTRL))
        grouping_deselect(bench, chosen);
    else
        grouping_add_to_selection(bench, chosen);
}

static bool goes_behind(const workbench *bench, const tool_drag *drag)
{
    if (workbench_holds(bench, SL_ALT))
        return true;
    return drag->is_second_click && bench->pointer.modifiers == 0 && selection_size(&bench->selection) == 1;
}

static tool_result choose_by_click(workbench *bench, const tool_drag *drag)
{
    tool_result result = result_none();
    level_item item = drag->began.item;
    if (drag->is_second_click && bench->pointer.modifiers == 0 && grouping_enter_at(bench, item))
        return grouping_say_entered(bench);
    if (goes_behind(bench, drag)) {
        const next_behind next = behind_find_next(bench, drag->start);
        item = next.item;
        if (next.count > 1)
            result = result_say("%d of %d under the pointer.", next.position, next.count);
    }
    level_selection chosen = {0};
    begin_choosing(bench);
    choose(&chosen, item);
    end_choosing(bench, &chosen);
    if (!group_to_select(bench->draft, item))
        result.item_tab = ITEM_TAB_SHOW_FROM_TOP;
    return result;
}

static sl_rect rectangle_of(const workbench *bench, const tool_drag *drag)
{
    const frame_pixel from = drag->start;
    const frame_pixel to = bench->pointer.at;
    return (sl_rect){
        .x = sl_min(from.x, to.x),
        .y = sl_min(from.y, to.y),
        .width = abs(to.x - from.x) + 1,
        .height = abs(to.y - from.y) + 1,
    };
}

// From afar, a thing may be too small to have a pixel.
static void choose_enclosed(const workbench *bench, sl_rect rectangle, level_selection *chosen)
{
    const level_draft *draft = bench->draft;
    for (line_id id = 1; id < draft_line_count(draft); id++) {
        const level_item item = thing_item(id);
        const level_line line = draft_line(draft, id);
        if (line.gone || !is_thing(line.kind) || selection_has(chosen, item) || !draft_item_is_free(draft, item))
            continue;
        sl_rect span;
        if (!viewpoint_project_box(workbench_camera(bench), draft_thing_bounds(draft, id), &span))
            continue;
        if (rect_has(rectangle, span.x, span.y) &&
            rect_has(rectangle, span.x + span.width - 1, span.y + span.height - 1))
            selection_add(chosen, item);
    }
}

// Returns why it has failed, or NULL.
static const char *choose_in_rectangle(const workbench *bench, sl_rect rectangle, level_selection *chosen)
{
    const sl_reach reach = bench->settings.selects_through ? SL_REACH_THROUGH : SL_REACH_VISIBLE;
    const sl_scene *scene = draft_scene(bench->draft);
    const sl_camera *camera = workbench_camera(bench);
    sl_allowance allowance = stage_allowance(bench->stage);
    sl_object *objects = NULL;
    const int count =
        sl_pick_rect_within(&allowance, bench->stage->renderer, scene, camera, rectangle, reach, &objects);
    if (allowance.has_run_out)
        return stage_is_interrupted(bench->stage) ? "it was interrupted"
                                                  : "too much is in the rectangle; try a smaller one";
    if (count < 0)
        return "out of memory";
    for (int index = 0; index < count; index++)
        choose(chosen, draft_item(bench->draft, objects[index]));
    free(objects);
    if (bench->settings.selects_through)
        choose_enclosed(bench, rectangle, chosen);
    return NULL;
}

static tool_result choose_by_rectangle(workbench *bench, const tool_drag *drag)
{
    const sl_rect rectangle = rectangle_of(bench, drag);
    level_selection chosen = {0};
    busy_describe(bench->runner, "Selecting");
    const char *failure = choose_in_rectangle(bench, rectangle, &chosen);
    if (failure) {
        selection_clear(&chosen);
        return result_fault("Not selected: %s", failure);
    }
    begin_choosing(bench);
    badge_list badges = badges_find(bench);
    for (int index = 0; index < badges.count; index++)
        choose(&chosen, badge_item_in(bench, &badges.items[index], rectangle));
    SL_ARRAY_FREE(badges);
    grouping_drop_surroundings(bench, &chosen);
    end_choosing(bench, &chosen);
    return (tool_result){.item_tab = ITEM_TAB_SHOW_FROM_TOP};
}

// Moving -------------------------------------------------------------------------------------------------------------

// X, Y or Z locks that axis, and Shift whichever the drag has gone farthest along.
static int locked_axis(const workbench *bench, const tool_drag *drag, sl_vec3 way)
{
    if (drag->locked_axis == NO_LOCKED_AXIS && workbench_holds(bench, SL_SHIFT))
        return (int)longest_axis(way);
    return drag->locked_axis;
}

// The grabbed point slides on the plane that faces the eye. To move along the line of sight, it slides on the floor.
static sl_axis axis_across_slide(const tool_drag *drag)
{
    if (drag->locked_axis != (int)drag->axis)
        return drag->axis;
    return drag->axis == SL_AXIS_Y ? SL_AXIS_Z : SL_AXIS_Y;
}

static double pitch_of_move(const workbench *bench, const select_state *state)
{
    if (selection_block_count(&state->held) > 0)
        return 1;
    return bench->settings.snap > 0 ? bench->settings.snap : FINEST_PITCH;
}

static bool find_way(const workbench *bench, const tool_drag *drag, sl_vec3 *way)
{
    const select_state *state = drag->state;
    if (state->handle.kind != HANDLE_NONE)
        return handles_find_way(&state->handles, &state->handle, &drag->camera, drag->start, bench->pointer.at, way);
    const sl_axis across = axis_across_slide(drag);
    const sl_vec3 grabbed = drag->began.point;
    sl_vec3 point;
    if (!viewpoint_meet(workbench_camera(bench), bench->pointer.at, across, grabbed.on[across], &point))
        return false;
    *way = sl_sub(point, grabbed);
    return true;
}

static bool find_shift(const workbench *bench, const tool_drag *drag, sl_vec3 *shift)
{
    sl_vec3 way;
    if (!find_way(bench, drag, &way))
        return false;
    const int locked = locked_axis(bench, drag, way);
    const double pitch = pitch_of_move(bench, drag->state);
    *shift = sl_vec(0, 0, 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (locked == NO_LOCKED_AXIS || locked == axis)
            shift->on[axis] = round(way.on[axis] / pitch) * pitch;
    return true;
}

// Each move starts again from where the selection was, so that it leaves nothing behind on the way.
static bool move_from_start(workbench *bench, const select_state *state, sl_vec3 shift)
{
    draft_revert(bench->draft);
    level_selection original = selection_copy(&state->held);
    selection_replace(&bench->selection, &original);
    if (sl_length(shift) > 0)
        edit_move(bench->draft, &bench->selection, (level_motion){.shift = shift});
    return draft_settle(bench->draft);
}

static tool_result follow_pointer(workbench *bench, const tool_drag *drag)
{
    select_state *state = drag->state;
    sl_vec3 shift;
    if (!find_shift(bench, drag, &shift) || sl_length(sl_sub(shift, state->shift)) == 0)
        return result_none();
    if (move_from_start(bench, state, shift)) {
        state->shift = shift;
        return result_none();
    }
    const tool_result refusal = result_fault("Not there: %s", draft_fault(bench->draft));
    move_from_start(bench, state, state->shift);
    return refusal;
}

// Resizing -----------------------------------------------------------------------------------------------------------

// Shift keeps the proportions.
static void resize(workbench *bench, const tool_drag *drag)
{
    select_state *state = drag->state;
    sl_vec3 way;
    if (!find_way(bench, drag, &way))
        return;
    state->size = handles_find_size(&state->handles, &state->handle, way, pitch_of_move(bench, state));
    if (workbench_holds(bench, SL_SHIFT))
        state->size = handles_keep_proportions(&state->handles, &state->handle, state->size);
    draft_revert(bench->draft);
    handles_resize(bench->draft, &state->handles, &state->handle, state->size);
}

// The tool -----------------------------------------------------------------------------------------------------------

// What is selected is dragged. From anywhere else a drag is a rectangle, since a backdrop may leave no sky to start on;
// but a figure is small, and is taken at once.
static select_mode decide_mode(const workbench *bench, level_item item, handle_kind handle)
{
    if (workbench_holds(bench, SL_CTRL))
        return SELECT_RECTANGLE;
    if (handle == HANDLE_RESIZE)
        return SELECT_RESIZE;
    if (handle == HANDLE_MOVE || selection_has(&bench->selection, item))
        return SELECT_MOVE;
    if (is_figure(draft_kind(bench->draft, item.id)) && !workbench_holds(bench, SL_SHIFT))
        return SELECT_MOVE;
    return SELECT_RECTANGLE;
}

static void take_hold(workbench *bench, select_state *state, level_item item)
{
    if (state->handle.kind == HANDLE_NONE && !selection_has(&bench->selection, item)) {
        level_selection chosen = {0};
        choose(&chosen, item);
        selection_clear(&bench->selection);
        grouping_add_to_selection(bench, &chosen);
    }
    state->held = selection_copy(&bench->selection);
}

// A handle that is only clicked lets the click through.
static tool_result press(workbench *bench, tool_drag *drag)
{
    select_state *state = drag->state;
    state->handles = bench->handles;
    state->handle = handles_at(&bench->handles, drag->start);
    return result_none();
}

static tool_result move(workbench *bench, tool_drag *drag)
{
    select_state *state = drag->state;
    if (state->mode == SELECT_CLICK && drag->has_strayed) {
        state->mode = decide_mode(bench, drag->began.item, state->handle.kind);
        if (state->mode == SELECT_MOVE)
            take_hold(bench, state, drag->began.item);
    }
    if (state->mode == SELECT_RESIZE)
        resize(bench, drag);
    return state->mode == SELECT_MOVE ? follow_pointer(bench, drag) : result_none();
}

static tool_result release(workbench *bench, tool_drag *drag)
{
    select_state *state = drag->state;
    selection_clear(&state->held);
    if (state->mode == SELECT_CLICK)
        return choose_by_click(bench, drag);
    if (state->mode == SELECT_RECTANGLE)
        return choose_by_rectangle(bench, drag);
    return result_none();
}

static void cancel(workbench *bench, tool_drag *drag)
{
    select_state *state = drag->state;
    if (state->mode == SELECT_MOVE)
        selection_replace(&bench->selection, &state->held);
}

static void show(const workbench *bench, const tool_drag *drag, drag_marks *marks)
{
    const select_state *state = drag->state;
    if (state->mode == SELECT_RECTANGLE) {
        marks->has_rectangle = true;
        marks->rectangle = rectangle_of(bench, drag);
    } else if (state->mode == SELECT_MOVE) {
        const sl_vec3 shift = sl_add(state->shift, sl_vec(0, 0, 0)); // adding 0 turns -0 into 0
        marks->status = phrase_format("moved by %g,%g,%g", shift.x, shift.y, shift.z);
    } else if (state->mode == SELECT_RESIZE) {
        marks->status = phrase_format("size %g,%g,%g", state->size.x, state->size.y, state->size.z);
    }
}

const editor_tool SELECT_TOOL = {
    .press = press,
    .move = move,
    .release = release,
    .cancel = cancel,
    .show = show,
    .state_size = sizeof(select_state),
    .selects = true,
};
