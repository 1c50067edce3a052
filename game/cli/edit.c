// The `edit` command: the editor in a window.
#include "cli/commands.h"
#include "editor/ui/loop.h"

// What the flags leave out stays as the editor chose it.
static bool apply_view_flags(level_editor *editor, const options *flags, sl_error *error)
{
    const sl_camera_desc chosen = editor_view(editor);
    sl_camera_desc view = flags->camera;
    if (!flags->has_target)
        view.target = chosen.target;
    if (!flags->has_eye)
        view.eye = sl_add(view.target, sl_sub(chosen.eye, chosen.target));
    if (!flags->has_eye && view.fov <= 0)
        view.fov = chosen.fov;
    editor_set_view(editor, view);
    sl_camera trial;
    return sl_camera_make(&trial, &view, error);
}

static status run_in_window(level_editor *editor, stage *on, const options *flags, sl_error *error)
{
    if (!apply_view_flags(editor, flags, error))
        return STATUS_BAD_USAGE;
    const stage_desc window = options_stage(flags, "Sightline");
    if (!stage_open(on, &window, error))
        return STATUS_BAD_INPUT;
    editor_loop loop = {.editor = editor};
    sl_run_loop(editor_step, &loop);
    if (!loop.has_failed)
        return STATUS_OK;
    sl_fail(error, "%s", loop.error.message);
    return STATUS_BAD_INPUT;
}

// The level is opened before the window, so that a bad one is reported without a window flashing up.
status command_edit(const options *flags, sl_error *error)
{
    const editor_desc desc = {
        .file = flags->argument_count > 0 ? flags->arguments[0] : NULL,
        .import = flags->import,
        .has_shading = flags->has_shading,
        .shading = flags->shading,
    };
    stage on = {0};
    level_editor *editor = editor_open(&on, &desc, error);
    if (!editor)
        return STATUS_BAD_INPUT;
    const status result = run_in_window(editor, &on, flags, error);
    editor_close(editor);
    stage_close(&on);
    return result;
}
