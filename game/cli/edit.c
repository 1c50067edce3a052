// The editor in a window. It draws only when something has happened.
#include "cli/commands.h"
#include "editor/editor.h"

static const double FRAME_SECONDS = 1.0 / 60;

// What the flags leave out stays as the editor chose it.
static bool apply_view_flags(editor *e, const options *o, sl_error *error)
{
    sl_camera_desc view = o->camera;
    view.target = o->has_target ? view.target : e->view.target;
    view.eye = o->has_eye ? view.eye : sl_add(view.target, sl_sub(e->view.eye, e->view.target));
    view.fov = o->has_eye || view.fov > 0 ? view.fov : e->view.fov;
    e->view = view;
    return sl_camera_make(&(sl_camera){0}, &view, error);
}

static bool show(editor *e, path *title, sl_error *error)
{
    if (!stage_begin(e->stage, error))
        return false;
    editor_draw(e);
    stage_show(e->stage);
    const path now =
        path_format("%s%s - Sightline", draft_is_changed(e->draft) ? "*" : "", path_name(e->files.file.text));
    if (strcmp(now.text, title->text) != 0)
        sl_window_set_title(e->stage->window, now.text);
    *title = now;
    return true;
}

// Takes events until a frame is due: at once if a click could not be answered from the last.
static void take_events(editor *e, double next_frame)
{
    bool wanted = false;
    for (double wait = 0; !e->quit && !e->outdated;) {
        sl_event event;
        const bool came = stage_event(e->stage, wait, &event);
        if (came)
            editor_event(e, &event);
        wanted |= came || e->playing;
        const double now = sl_clock_now();
        if (wanted && now >= next_frame && (!came || now >= next_frame + FRAME_SECONDS))
            break;
        wait = wanted ? next_frame - now : editor_tick(e, now);
    }
    editor_tick(e, sl_clock_now());
}

static bool run_editor(editor *e, sl_error *error)
{
    path title = {""};
    while (!e->quit) {
        const double began = sl_clock_now();
        if (!show(e, &title, error)) {
            if (draft_is_changed(e->draft))
                autosave_now(&e->files.autosave, e->draft, e->files.file.text, NULL);
            return false;
        }
        take_events(e, began + FRAME_SECONDS);
    }
    return true;
}

status command_edit(const options *o, sl_error *error)
{
    stage on = {0};
    const stage_desc window = options_stage(o, "Sightline");
    editor *e = editor_open(&on, o, o->argument_count ? o->arguments[0] : NULL, error);
    status result = !e ? STATUS_BAD_INPUT : apply_view_flags(e, o, error) ? STATUS_OK : STATUS_BAD_USAGE;
    if (e && result == STATUS_OK && !(stage_open(&on, &window, error) && run_editor(e, error)))
        result = STATUS_BAD_INPUT;
    editor_close(e);
    stage_close(&on);
    return result;
}
