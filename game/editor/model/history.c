#include "editor/model/history.h"

enum { NEVER_SAVED = -1 };

static void free_step(history_step *step, level_document *document)
{
    for (int index = 0; index < step->count; index++)
        if (step->items[index].id)
            document_release_text(document, step->items[index].text);
    SL_ARRAY_FREE(*step);
}

// A step that is not in force will never be again, so the lines that it added go with it.
static void drop_step(history_step *step, level_document *document)
{
    for (int index = step->count - 1; index >= 0; index--)
        if (step->items[index].adds_line)
            document_drop_last(document, step->items[index].id);
    free_step(step, document);
}

void history_free(edit_history *history, level_document *document)
{
    free_step(&history->open, document);
    for (int index = 0; index < history->steps.count; index++)
        free_step(&history->steps.items[index], document);
    SL_ARRAY_FREE(history->steps);
}

void history_drop_open_step(edit_history *history, level_document *document)
{
    drop_step(&history->open, document);
}

bool history_make_room(edit_history *history)
{
    return SL_RESERVE(history->steps, 1, NULL);
}

void history_close_step(edit_history *history, level_document *document)
{
    if (history->open.count == 0)
        return;
    for (int index = history->steps.count - 1; index >= history->done; index--)
        drop_step(&history->steps.items[index], document);
    if (history->saved > history->done)
        history->saved = NEVER_SAVED;
    history->steps.items[history->done] = history->open;
    history->done++;
    history->steps.count = history->done;
    history->open = (history_step){0};
}

history_step *history_go_back(edit_history *history)
{
    if (history->done == 0)
        return NULL;
    history->done--;
    return &history->steps.items[history->done];
}

history_step *history_go_forward(edit_history *history)
{
    if (history->done == history->steps.count)
        return NULL;
    history->done++;
    return &history->steps.items[history->done - 1];
}

bool history_is_saved(const edit_history *history)
{
    return history->done == history->saved && history->open.count == 0;
}

void history_mark_saved(edit_history *history)
{
    history->saved = history->done;
}

void history_mark_unsaved(edit_history *history)
{
    history->saved = NEVER_SAVED;
}
