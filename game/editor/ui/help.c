#include "editor/ui/help.h"

#include "editor/ui/commands.h"

enum { COLUMN_WIDTH = 208, KEYS_WIDTH = 74, GAP_AFTER_KEYS = 5 };

typedef struct help_row {
    const char *keys, *meaning;
} help_row;

typedef SL_ARRAY(help_row) help_rows;

// What the mouse does, and the keys that the stage takes, are no commands.
static const help_row OTHER_ROWS[] = {
    {.keys = "Shift, Ctrl+click", .meaning = "Add to, take from selection"},
    {.keys = "Alt+click", .meaning = "Select the next behind"},
    {.keys = "Drag", .meaning = "Rectangle, or move selection"},
    {.keys = "Shift, X, Y, Z", .meaning = "In a move: lock an axis"},
    {.keys = "Shift+build", .meaning = "On the work plane"},
    {.keys = "Right drag", .meaning = "Orbit the clicked point"},
    {.keys = "Middle drag", .meaning = "Pan; so does Space+drag"},
    {.keys = "Wheel", .meaning = "Zoom toward the pointer"},
    {.keys = "F5, F6, F7", .meaning = "Look into the renderer"},
    {.keys = "F11", .meaning = "Fullscreen"},
};

static help_rows gather_rows(void)
{
    help_rows rows = {0};
    if (!SL_RESERVE(rows, SL_LENGTH(OTHER_ROWS) + commands_count(), NULL))
        return rows;
    for (int index = 0; index < SL_LENGTH(OTHER_ROWS); index++)
        rows.items[rows.count++] = OTHER_ROWS[index];
    for (int index = 0; index < commands_count(); index++) {
        const editor_command command = commands_at(index);
        if (*command.keys)
            rows.items[rows.count++] = (help_row){.keys = command.keys, .meaning = command.help};
    }
    return rows;
}

static void draw_row(const ui_canvas *canvas, sl_rect place, help_row row)
{
    const int keys_width = sl_max(KEYS_WIDTH, ui_text_width(row.keys) + GAP_AFTER_KEYS);
    ui_text(canvas, place, UI_ACCENT, row.keys);
    place.x += keys_width;
    place.width -= keys_width;
    ui_text(canvas, place, UI_TEXT, row.meaning);
}

// The flow goes across, but the list is read down each column.
void help_draw(editor_desk *desk)
{
    ui_canvas *canvas = &desk->canvas;
    help_rows rows = gather_rows();
    ui_flow flow = flow_begin(canvas, rect_of(0, 0, canvas->width, canvas->height), &desk->layout.help_scroll);
    const int columns = sl_max(flow.area.width / (COLUMN_WIDTH + UI_GAP), 1);
    const int column_length = (rows.count + columns - 1) / columns;
    flow_text(&flow, UI_TEXT, "Keys. Click or press F1 to go back.");
    for (int down = 0; down < column_length; down++) {
        for (int column = 0; column < columns; column++) {
            const int index = column * column_length + down;
            sl_rect place;
            if (flow_place(&flow, COLUMN_WIDTH, UI_ROW - 1, &place) && index < rows.count)
                draw_row(canvas, place, rows.items[index]);
        }
    }
    flow_end(&flow);
    SL_ARRAY_FREE(rows);
}
