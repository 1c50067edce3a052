#include "editor/tools/pointer.h"

#include "editor/tools/camera.h"
#include "editor/tools/link.h"
#include "editor/tools/toolbox.h"

void pointer_track(pointer_state *pointer, const sl_event *event)
{
    pointer->modifiers = event->modifiers;
    switch (event->kind) {
    case SL_EVENT_MOVE:
    case SL_EVENT_PRESS:
    case SL_EVENT_RELEASE:
        pointer->is_in_window = true;
        pointer->at = (frame_pixel){.x = event->x, .y = event->y};
        break;
    case SL_EVENT_LEAVE:
        pointer->is_in_window = false;
        break;
    case SL_EVENT_KEY_DOWN:
    case SL_EVENT_KEY_UP:
        if (event->key == sl_key_named("Space"))
            pointer->space_held = event->kind == SL_EVENT_KEY_DOWN;
        break;
    case SL_EVENT_FOCUS_LOST:
        pointer->space_held = false;
        break;
    default:
        break;
    }
}

bool pointer_is_dragging(const pointer_driver *driver)
{
    return driver->tool != NULL;
}

static bool is_near(const workbench *bench, frame_pixel pixel)
{
    return pixel_distance(bench->pointer.at, pixel) <= bench->pointer.slack;
}

static void start_picking(pointer_driver *driver, workbench *bench)
{
    driver->allowance = stage_allowance(bench->stage);
    bench->allowance = &driver->allowance;
}

static void end_drag(pointer_driver *driver, workbench *bench)
{
    bench->allowance = NULL;
    free(driver->drag.state);
    driver->drag = (tool_drag){0};
    driver->tool = NULL;
}

// A pick that is given up finds nothing, so the tool has taken something for empty sky.
static bool has_changed_blindly(const pointer_driver *driver, const workbench *bench)
{
    return driver->allowance.has_run_out && draft_has_open_step(bench->draft);
}

static tool_result refuse_drag(pointer_driver *driver, workbench *bench)
{
    pointer_cancel(driver, bench);
    return result_fault("Not done: too much is under the pointer");
}

// What a tool has changed so far is brought into the scene, so that the tool need not see to that.
static void show_changes(workbench *bench)
{
    if (draft_has_open_step(bench->draft))
        draft_settle(bench->draft);
}

// After a tool has had its say, in a drag that is not over.
static tool_result continue_drag(pointer_driver *driver, workbench *bench, tool_result result)
{
    if (has_changed_blindly(driver, bench))
        return refuse_drag(driver, bench);
    show_changes(bench);
    return result;
}

// Ends the drag, and makes one step of whatever the tool has changed.
static tool_result commit_drag(pointer_driver *driver, workbench *bench, tool_result result)
{
    if (has_changed_blindly(driver, bench))
        return refuse_drag(driver, bench);
    end_drag(driver, bench);
    if (!draft_has_open_step(bench->draft))
        return result;
    const tool_result committed = workbench_commit(bench);
    return committed.is_fault ? committed : result;
}

static tool_result begin_drag(pointer_driver *driver, workbench *bench, const editor_tool *tool, pointer_target began)
{
    driver->drag = (tool_drag){
        .start = bench->pointer.at,
        .previous = bench->pointer.at,
        .began = began,
        .camera = *workbench_camera(bench),
        .axis = viewpoint_axis(workbench_camera(bench)),
        .is_second_click = driver->clicked_tool == tool && is_near(bench, driver->clicked_at),
        .locked_axis = NO_LOCKED_AXIS,
    };
    if (tool->state_size > 0) {
        driver->drag.state = sl_allocate(tool->state_size, NULL);
        if (!driver->drag.state) {
            end_drag(driver, bench);
            return result_fault("Not done: out of memory");
        }
    }
    driver->tool = tool;
    if (!tool->press)
        return result_none();
    const tool_result result = tool->press(bench, &driver->drag);
    if (result.ends_drag)
        return commit_drag(driver, bench, result);
    return continue_drag(driver, bench, result);
}

static const editor_tool *tool_for_press(const workbench *bench, const editor_tool *chosen, sl_button pressed)
{
    if (pressed == SL_BUTTON_RIGHT)
        return &ORBIT_TOOL;
    if (pressed == SL_BUTTON_MIDDLE || bench->pointer.space_held)
        return &PAN_TOOL;
    if (bench->linking)
        return &LINK_TOOL;
    if (chosen->makes_stroke && workbench_holds(bench, SL_ALT))
        return toolbox_eyedropper();
    return chosen;
}

tool_result pointer_press(pointer_driver *driver, workbench *bench, const editor_tool *chosen, sl_button pressed)
{
    const editor_tool *tool = tool_for_press(bench, chosen, pressed);
    driver->button = pressed;
    start_picking(driver, bench);
    const pointer_target began = tool_aim(tool, bench, bench->pointer.at);
    if (tool == toolbox_build() && workbench_holds_pattern(bench))
        tool = &PATTERN_TOOL;
    return begin_drag(driver, bench, tool, began);
}

tool_result pointer_grab(pointer_driver *driver, workbench *bench, const editor_tool *tool, level_item item)
{
    driver->button = SL_BUTTON_LEFT;
    start_picking(driver, bench);
    return begin_drag(driver, bench, tool, (pointer_target){.item = item});
}

tool_result pointer_move(pointer_driver *driver, workbench *bench)
{
    tool_result result = result_none();
    if (!driver->tool)
        return result;
    driver->allowance.work = 0; // a drag may go on for as long as it likes
    tool_drag *drag = &driver->drag;
    if (!is_near(bench, drag->start))
        drag->has_strayed = true;
    if (driver->tool->move)
        result = driver->tool->move(bench, drag);
    drag->previous = bench->pointer.at;
    return continue_drag(driver, bench, result);
}

tool_result pointer_release(pointer_driver *driver, workbench *bench, sl_button released)
{
    if (released != driver->button)
        return result_none();
    tool_result result = pointer_move(driver, bench);
    const editor_tool *tool = driver->tool;
    driver->clicked_tool = driver->drag.has_strayed ? NULL : tool;
    driver->clicked_at = bench->pointer.at;
    if (!tool)
        return result;
    if (tool->release)
        result = result_after(result, tool->release(bench, &driver->drag));
    return commit_drag(driver, bench, result);
}

void pointer_cancel(pointer_driver *driver, workbench *bench)
{
    if (!driver->tool)
        return;
    draft_revert(bench->draft);
    if (driver->tool->cancel)
        driver->tool->cancel(bench, &driver->drag);
    end_drag(driver, bench);
    workbench_tidy(bench);
}

drag_marks pointer_marks(const pointer_driver *driver, const workbench *bench)
{
    drag_marks marks = {0};
    if (driver->tool && driver->tool->show)
        driver->tool->show(bench, &driver->drag, &marks);
    return marks;
}

void pointer_wheel(pointer_driver *driver, workbench *bench, const editor_tool *chosen, double steps)
{
    if (!driver->tool) {
        camera_zoom(bench, tool_aim(chosen, bench, bench->pointer.at).point, steps);
    } else if (driver->tool->wheel) {
        driver->tool->wheel(bench, &driver->drag, steps);
        show_changes(bench);
    }
}

void pointer_toggle_lock(pointer_driver *driver, sl_axis axis)
{
    int *locked = &driver->drag.locked_axis;
    *locked = *locked == (int)axis ? NO_LOCKED_AXIS : (int)axis;
}
