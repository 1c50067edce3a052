// An editor with no window, and hands to work it by events. A frame is drawn after each.
#pragma once

#include "editor/editor.h"
#include "support/support.h"

enum { HANDS_WIDTH = 800, HANDS_HEIGHT = 400 };

typedef struct workbench {
    stage stage;
    editor *e;
    unsigned modifiers; // held during pointer events
} workbench;
extern workbench hands;

// In place of the last one. The file may be NULL.
void open_editor(const char *file);
void send_event(sl_event event);

// Such as "Ctrl+A Delete".
void press_keys(const char *chords);
void type_line(const char *text);

sl_event pointer_on(sl_event_kind kind, sl_vec3 point);
sl_event pointer_on_widget(sl_event_kind kind, const char *label);
void click_on(sl_vec3 point);
void click_widget(const char *label);
void drag_between(sl_vec3 from, sl_vec3 to);

// What saving would write. It lasts until the next read_text.
const char *saved_text(void);
int block_count(void);
bool block_at(int x, int y, int z);
void write_picture(const char *file, int width, int height, sl_color color);
