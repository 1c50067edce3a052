#include "editor/editor.h"

#include <stdarg.h>

// While there is no input, only the image files need looking at.
static const double BUSY_WAIT = 0.2, IDLE_WAIT = 1;

enum { SCROLL_STEP = 20 };

editor *editor_open(stage *on, const options *o, const char *file, sl_error *error)
{
    editor *e = calloc(1, sizeof *e);
    if (!e) {
        sl_fail(error, "out of memory");
        return NULL;
    }
    e->stage = on;
    e->options = *o;
    e->box_depth = 3;
    e->snap = 1;
    e->outdated = true;
    if (files_load(e, file, error))
        return e;
    editor_close(e);
    return NULL;
}

void editor_close(editor *e)
{
    if (!e)
        return;
    playtest_stop(e);
    autosave_wait(&e->files.autosave);
    draft_close(e->draft);
    selection_clear(&e->selection);
    selection_clear(&e->drag.held);
    swatches_free(&e->swatches);
    free(e->outline.boxes.items);
    free(e->ui.widgets.items);
    free(e->clipboard);
    free(e);
}

static void tell(editor *e, bool is_fault, const char *format, va_list arguments) __attribute__((format(printf, 3, 0)));
static void tell(editor *e, bool is_fault, const char *format, va_list arguments)
{
    vsnprintf(e->message.message, sizeof e->message.message, format, arguments);
    e->message_is_fault = is_fault;
    e->outdated = true;
}

void editor_say(editor *e, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(e, false, format, arguments);
    va_end(arguments);
}

void editor_warn(editor *e, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(e, true, format, arguments);
    va_end(arguments);
}

void editor_trace(const editor *e, const char *event)
{
    if (e->stage->trace) {
        printf("{\"event\":\"%s\"}\n", event);
        fflush(stdout);
    }
}

const char *editor_clipboard(editor *e)
{
    return e->stage->window ? sl_window_paste(e->stage->window) : e->clipboard ? e->clipboard : "";
}

void editor_tidy(editor *e)
{
    const line *tile = document_line(&e->draft->doc, e->brush.tile);
    if (tile->gone || tile->kind != LINE_TILE)
        e->brush.tile = document_next(&e->draft->doc, LINE_TILE, &(int){0});
    selection_prune(&e->selection, e->draft);
    e->outline.valid = false;
    e->linking = 0;
}

bool editor_commit(editor *e)
{
    const bool committed = draft_commit(e->draft);
    if (!committed) {
        editor_warn(e, "Not done: %s", e->draft->error.message);
        editor_tidy(e);
    }
    e->outline.valid = false;
    return committed;
}

static void press(editor *e, const sl_event *event)
{
    const widget *under = ui_widget_at(&e->ui, event->x, event->y);
    if (e->drag.kind && event->button == e->drag.button) // its release was lost
        gesture_cancel(e);
    if (e->drag.kind)
        return;
    if (e->on[OPTION_HELP])
        e->on[OPTION_HELP] = false;
    else if (under && under->click.run && event->button == SL_BUTTON_LEFT)
        under->click.run(e, under->click.argument);
    else if (!under && !e->dialog.open)
        gesture_press(e, event);
}

static void wheel(editor *e, double steps)
{
    int *scroll = ui_scroll_at(&e->ui, e->x, e->y);
    if (e->drag.kind || !ui_widget_at(&e->ui, e->x, e->y))
        gesture_wheel(e, steps);
    else if (scroll)
        *scroll = greater(0, *scroll + (int)sl_clamp(steps, -99, 99) * SCROLL_STEP);
}

static void track(editor *e, const sl_event *event)
{
    const sl_event_kind kind = event->kind;
    e->modifiers = event->modifiers;
    if (kind == SL_EVENT_MOVE || kind == SL_EVENT_PRESS || kind == SL_EVENT_RELEASE) {
        e->has_pointer = true;
        e->x = event->x;
        e->y = event->y;
    }
    if ((kind == SL_EVENT_KEY_DOWN || kind == SL_EVENT_KEY_UP) && event->key == sl_key_named("Space"))
        e->space_held = kind == SL_EVENT_KEY_DOWN;
    e->has_pointer &= kind != SL_EVENT_LEAVE;
    e->space_held &= kind != SL_EVENT_FOCUS_LOST;
}

static void edit(editor *e, const sl_event *event)
{
    if (event->kind == SL_EVENT_PRESS || (event->kind == SL_EVENT_KEY_DOWN && !event->repeat))
        e->message = (sl_error){""};
    if (event->kind == SL_EVENT_PRESS)
        press(e, event);
    else if (event->kind == SL_EVENT_WHEEL)
        wheel(e, event->down);
    else if (e->dialog.open)
        dialog_event(e, event);
    else if (event->kind == SL_EVENT_MOVE)
        gesture_move(e);
    else if (event->kind == SL_EVENT_RELEASE && event->button == e->drag.button)
        gesture_release(e);
    else if (event->kind == SL_EVENT_FOCUS_LOST)
        gesture_cancel(e);
    else if (event->kind == SL_EVENT_KEY_DOWN)
        commands_key(e, event);
    else if (event->kind == SL_EVENT_DROP)
        files_drop(e, event->text);
}

void editor_event(editor *e, const sl_event *event)
{
    const sl_event_kind kind = event->kind;
    const int64_t revision = e->draft->revision;
    const bool was_dragging = e->drag.kind;
    const bool was_asking = e->dialog.open, was_playing = e->playing;
    track(e, event);
    if (kind == SL_EVENT_QUIT) {
        playtest_stop(e);
        files_leave(e, ERRAND_QUIT);
    } else if (e->playing) {
        playtest_event(e, event);
    } else if (e->stage->camera.width) {
        edit(e, event);
    }
    const bool edited = revision != e->draft->revision && !(was_dragging && e->drag.kind);
    const bool acted = kind == SL_EVENT_KEY_DOWN || (kind == SL_EVENT_PRESS && !e->drag.kind);
    e->outdated |= edited || was_asking != e->dialog.open || was_playing != e->playing ||
                   (acted && !e->playing && !(e->dialog.open && kind == SL_EVENT_KEY_DOWN)) ||
                   (kind == SL_EVENT_RELEASE && revision != e->problem_revision && !e->playing);
}

double editor_tick(editor *e, double now)
{
    sl_error error;
    if (!autosave_tend(&e->files.autosave, e->draft, e->files.file.text, now, &error))
        editor_warn(e, "Autosave failed: %s", error.message);
    if (e->playing)
        playtest_tick(e, now);
    else if (!e->drag.kind)
        images_watch(e, now);
    return e->playing ? 0 : autosave_is_busy(&e->files.autosave) ? BUSY_WAIT : IDLE_WAIT;
}

// The actors are taken out first, as they are for `check`.
static void find_problems(editor *e)
{
    mirror *m = &e->draft->view;
    if (e->problem_revision == e->draft->revision || e->drag.kind)
        return;
    mirror_unpose(m);
    e->problem_count = m->rules_stale ? 0 : plan_problems(&m->plan, m->scene, e->problems, MOST_PROBLEMS);
    e->problem_revision = e->draft->revision;
}

// At least 640 by 360 units where the frame allows, and more of them on a larger one.
static void begin_ui(editor *e)
{
    ui *u = &e->ui;
    const int fit = stage_zoom(e->stage);
    u->frame = e->stage->frame;
    u->zoom = greater(1, (fit <= 2 ? fit : (7 * fit + 5) / 10) + e->zoom_steps);
    u->width = (u->frame.width + u->zoom - 1) / u->zoom;
    u->height = (u->frame.height + u->zoom - 1) / u->zoom;
    u->pointer_x = e->has_pointer && !e->drag.kind && !e->dialog.open ? e->x : -1;
    u->pointer_y = e->y;
    u->widgets.count = 0;
}

void editor_draw(editor *e)
{
    mirror *m = &e->draft->view;
    e->outdated = false;
    if (e->playing) {
        session_draw(&e->session);
        stage_label(e->stage, 4, e->stage->frame.height - 17 * stage_zoom(e->stage), "Tab: back to the editor");
        return;
    }
    if (e->swatch_generation != m->generation)
        swatches_free(&e->swatches);
    e->swatch_generation = m->generation;
    find_problems(e);
    if (!mirror_pose(m, e->stage->overlay, &e->message))
        e->message_is_fault = true;
    stage_aim(e->stage, m->scene, e->view);
    const bool on_scene = e->has_pointer && !e->dialog.open && !ui_widget_at(&e->ui, e->x, e->y);
    e->hover = on_scene ? spot_at(e, e->x, e->y) : (spot){0};
    marks_draw_scene(e);
    begin_ui(e);
    if (e->stage->overlay) {
        marks_draw(e);
        panels_draw(e);
    }
    if (e->dialog.open)
        dialog_draw(e);
}
