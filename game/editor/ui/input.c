#include "editor/ui/input.h"

enum { SCROLL_PER_STEP = 20, MOST_SCROLL_STEPS = 99, FARTHEST_SLIDE = 1 << 24 };

static void press_scene(editor_desk *desk, const sl_event *event)
{
    stage_trace_click(desk->stage, draft_scene(desk->bench.draft), event);
    desk_apply(desk, pointer_press(&desk->driver, &desk->bench, desk->tool, event->button));
}

static void press_widget(editor_desk *desk, const ui_widget *widget)
{
    desk->held = *widget;
    desk->held_at = desk->bench.pointer.at;
    ui_action_run(widget->click);
}

static void drag_held_widget(editor_desk *desk)
{
    const ui_slider slider = desk->held.slider;
    const frame_pixel way = pixel_offset(desk->held_at, desk->bench.pointer.at);
    const double change = (way.x * slider.across + way.y * slider.down) / desk->canvas.scale;
    if (slider.value)
        *slider.value = (int)sl_clamp(slider.from + change, 0, FARTHEST_SLIDE);

    const ui_widget *under = ui_widget_at(&desk->canvas, desk->bench.pointer.at);
    if (under && under->drag_onto.run == desk->held.drag_onto.run)
        ui_action_run(under->drag_onto);
}

static void take_press(editor_desk *desk, const sl_event *event)
{
    if (desk_is_dragging(desk)) {
        if (event->button != desk->driver.button)
            return;
        desk_cancel_drag(desk); // its release was lost
    }
    const ui_widget *widget = ui_widget_at(&desk->canvas, desk->bench.pointer.at);
    desk->search.has_focus = false;
    if (desk->layout.shows_help && !(widget && widget->slider.value))
        desk->layout.shows_help = false;
    else if (widget && event->button == SL_BUTTON_LEFT)
        press_widget(desk, widget);
    else if (!widget && !desk->dialog.is_open)
        press_scene(desk, event);
}

static void take_wheel(editor_desk *desk, double steps)
{
    const frame_pixel pixel = desk->bench.pointer.at;
    if (desk_is_dragging(desk) || !ui_widget_at(&desk->canvas, pixel)) {
        pointer_wheel(&desk->driver, &desk->bench, desk->tool, steps);
        return;
    }
    int *scroll = ui_scroll_at(&desk->canvas, pixel);
    const int whole_steps = (int)sl_clamp(steps, -MOST_SCROLL_STEPS, MOST_SCROLL_STEPS);
    if (scroll)
        *scroll = sl_max(0, *scroll + whole_steps * SCROLL_PER_STEP);
}

// Any key may change what a drag does, as Shift does, so the tool is asked again.
static void take_key_in_drag(editor_desk *desk, const sl_event *event)
{
    static const char *const AXIS_KEYS[] = {[SL_AXIS_X] = "X", [SL_AXIS_Y] = "Y", [SL_AXIS_Z] = "Z"};
    const key_chord key = chord_of(event);
    if (chord_is(key, "Escape"))
        desk_cancel_drag(desk);
    for (sl_axis axis = 0; axis < SL_LENGTH(AXIS_KEYS); axis++)
        if (chord_is(key, AXIS_KEYS[axis]) && !event->repeat)
            pointer_toggle_lock(&desk->driver, axis);
    desk_apply(desk, pointer_move(&desk->driver, &desk->bench));
}

// A letter that opens a dialog is not typed into it.
static void give_to_dialog(editor_desk *desk, const sl_event *event)
{
    if (event->kind == SL_EVENT_KEY_UP || (event->kind == SL_EVENT_KEY_DOWN && !event->repeat))
        desk->is_asked_by_letter = false;
    if (event->kind == SL_EVENT_TEXT && desk->is_asked_by_letter)
        return;
    if (dialog_wants_paste(&desk->dialog, event))
        text_box_type(&desk->dialog.typed, clipboard_text(&desk->clipboard, &desk->bench));
    else
        dialog_event(&desk->dialog, event);
}

static void give_to_level(const command_scope *scope, const sl_event *event)
{
    editor_desk *desk = scope->desk;
    switch (event->kind) {
    case SL_EVENT_MOVE:
        desk_apply(desk, pointer_move(&desk->driver, &desk->bench));
        break;
    case SL_EVENT_RELEASE:
        desk_apply(desk, pointer_release(&desk->driver, &desk->bench, event->button));
        break;
    case SL_EVENT_FOCUS_LOST:
        desk_cancel_drag(desk);
        break;
    case SL_EVENT_KEY_DOWN:
        if (desk_is_dragging(desk))
            take_key_in_drag(desk, event);
        else
            commands_take_key(scope, event);
        desk->is_asked_by_letter = desk->dialog.is_open && strlen(chord_of(event).name) == 1;
        break;
    case SL_EVENT_DROP:
        files_drop(scope->files, event->text);
        break;
    default:
        break;
    }
}

void input_take_event(const command_scope *scope, const sl_event *event)
{
    editor_desk *desk = scope->desk;
    const bool is_new_key = event->kind == SL_EVENT_KEY_DOWN && !event->repeat;
    if (event->kind == SL_EVENT_PRESS || is_new_key)
        desk->message = (sl_error){0};

    if (event->kind == SL_EVENT_MOVE || event->kind == SL_EVENT_RELEASE)
        drag_held_widget(desk);
    if (event->kind == SL_EVENT_RELEASE || event->kind == SL_EVENT_FOCUS_LOST)
        desk->held = (ui_widget){0};

    // A dialog's buttons and its list are widgets like any others.
    if (event->kind == SL_EVENT_PRESS)
        take_press(desk, event);
    else if (event->kind == SL_EVENT_WHEEL)
        take_wheel(desk, event->down);
    else if (desk->dialog.is_open)
        give_to_dialog(desk, event);
    else if (!search_take_event(&desk->search, event))
        give_to_level(scope, event);
}
