// A question that must be answered before anything else: a few buttons, and perhaps a line to type.
#pragma once

#include "editor/paths.h"
#include "editor/ui.h"

#include <sightline/window.h>

enum { MOST_ANSWERS = 3 };

typedef struct answer {
    const char *label;
    deed then;
} answer;

typedef enum dialog_input { INPUT_NONE, INPUT_TEXT, INPUT_FILE, INPUT_COLOR } dialog_input;

typedef struct dialog {
    sl_error question;
    answer answers[MOST_ANSWERS]; // Enter gives the first
    dialog_input input;
    path text;
    bool insists; // it cannot be cancelled

    bool open, fresh; // typing replaces fresh text
    int caret, scroll;
    sl_error fault;
} dialog;

// An answer closes it first, and leaves its text to be read.
void dialog_ask(editor *e, dialog asked, const char *format, ...) __attribute__((format(printf, 3, 4)));

// Opens it again, with what was wrong with the answer.
void dialog_object(editor *e, const char *fault);

void dialog_event(editor *e, const sl_event *event);
void dialog_draw(editor *e);
