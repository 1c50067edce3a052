#include "editor/ui/loop.h"

static const double FRAME_SECONDS = 1.0 / 60;

// It stops early if a click could not be answered from the last frame, or if a flood of events is holding up the next.
static void take_events(editor_loop *loop)
{
    level_editor *editor = loop->editor;
    sl_event event;
    while (!editor_has_quit(editor) && !editor_is_outdated(editor) && stage_event(editor->desk.stage, 0, &event)) {
        editor_event(editor, &event);
        loop->wants_frame = true;
        if (sl_clock_now() >= loop->next_frame + FRAME_SECONDS)
            return;
    }
}

static void update_title(editor_loop *loop)
{
    const phrase title = editor_title(loop->editor);
    if (strcmp(title.text, loop->title.text) != 0)
        sl_window_set_title(loop->editor->desk.stage->window, title.text);
    loop->title = title;
}

static bool show_frame(editor_loop *loop)
{
    level_editor *editor = loop->editor;
    loop->next_frame = sl_clock_now() + FRAME_SECONDS;
    if (!stage_begin(editor->desk.stage, &loop->error))
        return false;
    editor_draw(editor);
    stage_show(editor->desk.stage);
    update_title(loop);
    loop->wants_frame = editor->playtest.is_playing;
    return true;
}

sl_next_step editor_step(void *context)
{
    editor_loop *loop = context;
    level_editor *editor = loop->editor;
    take_events(loop);
    if (editor_has_quit(editor))
        return (sl_next_step){.never = true};

    const double now = sl_clock_now();
    if (loop->wants_frame && now < loop->next_frame && !editor_is_outdated(editor))
        return (sl_next_step){.at = loop->next_frame, .on_event = true};
    const double can_wait = editor_tick(editor, now);
    if (!loop->wants_frame && !editor_is_outdated(editor))
        return (sl_next_step){.at = now + can_wait, .on_event = true};

    if (!show_frame(loop)) {
        loop->has_failed = true;
        files_autosave_now(&editor->files);
        return (sl_next_step){.never = true};
    }
    return (sl_next_step){.at = now};
}
