// An editor with no window, and hands to work it by events. A frame is drawn after each.
#pragma once

#include "editor/ui/editor.h"
#include "support/support.h"

enum { HANDS_WIDTH = 800, HANDS_HEIGHT = 400 };

typedef struct editor_hands {
    stage stage;
    level_editor *editor;
    unsigned modifiers; // held during pointer events
} editor_hands;
extern editor_hands hands;

// In place of the last one. The file may be NULL.
void open_editor(const char *file);

// Writes rich.level, which has every kind of statement, spelt as people do, and opens it.
extern const char RICH_LEVEL[];
void open_rich_level(void);

// Input --------------------------------------------------------------------------------------------------------------

void send_event(sl_event event);

// Such as "Ctrl+A Delete".
void press_keys(const char *chords);

// Types the text, and presses Enter.
void type_line(const char *text);
void drop_file(const char *file);

// An event at the pixel where a point of the level is shown, or in the middle of the widget with this label.
sl_event pointer_on(sl_event_kind kind, sl_vec3 point);
sl_event pointer_on_widget(sl_event_kind kind, const char *label);
void click_on(sl_vec3 point);
void click_widget(const char *label);
void drag_between(sl_vec3 from, sl_vec3 to);

// Runs the editor's clock on from a moment, and waits for any autosave that it starts.
void pass_seconds(double from, double seconds);

// What has come of it ------------------------------------------------------------------------------------------------

level_draft *edited_draft(void);
const level_selection *edited_selection(void);
int selected_count(void);
bool is_block_selected(int x, int y, int z);
int block_count(void);
bool block_at(int x, int y, int z);
int steps_done(void);
const char *shown_message(void);
const ui_dialog *shown_dialog(void);
drag_marks shown_marks(void); // of the drag that is under way

// What saving would write. It lasts until the next read_text.
const char *saved_text(void);

// How many lines diff would print for two texts. Either may be from read_text, but does not last beyond this.
int differing_lines(const char *before, const char *after);

// Saves the draft and opens it again. The two must be equal in their text, their blocks and their picture.
void assert_reloads_equal(level_draft *draft, const sl_camera *camera);

void write_picture(const char *file, int width, int height, sl_color color);
