#include "editor/ui.h"

#include <stdio.h>

enum { MARGIN = 3, PADDING = 3, LINE = SL_TEXT_HEIGHT + 1, MOST_BYTES = 256 };

static bool contains(sl_rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static sl_rect in_pixels(const ui *u, sl_rect rect)
{
    return (sl_rect){rect.x * u->zoom, rect.y * u->zoom, rect.width * u->zoom, rect.height * u->zoom};
}

const widget *ui_widget_at(const ui *u, int x, int y)
{
    for (int at = u->widgets.count - 1; at >= 0; at--)
        if (contains(u->widgets.items[at].pixels, x, y))
            return &u->widgets.items[at];
    return NULL;
}

int *ui_scroll_at(const ui *u, int x, int y)
{
    for (int at = u->widgets.count - 1; at >= 0; at--)
        if (u->widgets.items[at].scroll && contains(u->widgets.items[at].pixels, x, y))
            return u->widgets.items[at].scroll;
    return NULL;
}

void ui_rect(const ui *u, sl_rect rect, sl_color color)
{
    sl_draw_rect(u->frame, in_pixels(u, rect), color);
}

void ui_border(const ui *u, sl_rect rect, sl_color color)
{
    for (int far = 0; far < 2; far++) {
        ui_rect(u, (sl_rect){rect.x, rect.y + far * (rect.height - 1), rect.width, 1}, color);
        ui_rect(u, (sl_rect){rect.x + far * (rect.width - 1), rect.y, 1, rect.height}, color);
    }
}

void ui_image(const ui *u, sl_rect rect, sl_image image)
{
    sl_draw_image(u->frame, in_pixels(u, rect), image, (sl_rect){0, 0, image.width, image.height});
}

// How many bytes of the text fit in a width.
static int fitting(const char *text, int width)
{
    int length = 0;
    for (int used = 0; text[length] && length < MOST_BYTES - 4; length++) {
        const char character[] = {text[length], '\0'};
        used += sl_text_width(character, 1) + 1;
        if (used > width + 1)
            break;
    }
    return length;
}

void ui_text(const ui *u, sl_rect rect, sl_color color, const char *text)
{
    char shown[MOST_BYTES];
    const bool whole = !text[fitting(text, rect.width)];
    snprintf(shown, sizeof shown, "%.*s%s", fitting(text, rect.width - (whole ? 0 : 6)), text, whole ? "" : "...");
    sl_draw_text(u->frame, rect.x * u->zoom, (rect.y + (rect.height - 7) / 2) * u->zoom, u->zoom, color, shown);
}

bool ui_claim(ui *u, sl_rect rect, const char *label, const char *hint, deed click)
{
    widget claimed = {in_pixels(u, rect), click};
    snprintf(claimed.label, sizeof claimed.label, "%s", label);
    snprintf(claimed.hint, sizeof claimed.hint, "%s", hint);
    return LIST_ADD(u->widgets, claimed) && contains(claimed.pixels, u->pointer_x, u->pointer_y);
}

void ui_button(ui *u, sl_rect rect, const char *label, const char *hint, bool on, deed click)
{
    ui_rect(u, rect, on ? UI_ACCENT : UI_BUTTON);
    if (ui_claim(u, rect, label, hint, click))
        ui_rect(u, rect, 0x30FFFFFF);
    ui_text(u, (sl_rect){rect.x + PADDING, rect.y, rect.width - 2 * PADDING, rect.height}, on ? UI_PANEL : UI_TEXT,
            label);
}

flow flow_begin(ui *u, sl_rect panel, int *scroll)
{
    ui_rect(u, panel, UI_PANEL);
    const int index = u->widgets.count;
    ui_claim(u, panel, "", "", (deed){0});
    if (index < u->widgets.count)
        u->widgets.items[index].scroll = scroll;
    const sl_rect area = {panel.x + MARGIN, panel.y + UI_GAP, panel.width - 2 * MARGIN, panel.height - UI_GAP};
    return (flow){u, area, area.x, area.y - (scroll ? *scroll : 0), 0, scroll};
}

void flow_break(flow *f)
{
    f->y += f->row_height;
    f->x = f->area.x;
    f->row_height = 0;
}

void flow_end(flow *f)
{
    flow_break(f);
    const int total = f->y + *f->scroll - f->area.y, height = f->area.height;
    *f->scroll = greater(0, lesser(*f->scroll, total - height));
    if (total > height && height > 0)
        ui_rect(f->ui,
                (sl_rect){f->area.x + f->area.width + 1, f->area.y + (int)((double)*f->scroll * height / total), 1,
                          greater(height * height / total, 2)},
                UI_DIM);
}

bool flow_place(flow *f, int width, int height, sl_rect *place)
{
    const int right = f->area.x + f->area.width;
    if (f->x + greater(width, 1) > right)
        flow_break(f);
    *place = (sl_rect){f->x, f->y, width ? lesser(width, f->area.width) : right - f->x, height};
    f->x += place->width + UI_GAP;
    f->row_height = greater(f->row_height, height + (height == LINE ? 0 : UI_GAP));
    return place->y >= f->area.y && place->y + height <= f->area.y + f->area.height;
}

void flow_button(flow *f, const char *label, const char *hint, bool on, deed click)
{
    sl_rect place;
    if (flow_place(f, sl_text_width(label, 1) + 2 * PADDING, UI_ROW, &place))
        ui_button(f->ui, place, label, hint, on, click);
}

void flow_text(flow *f, sl_color color, const char *text, deed click)
{
    flow_break(f);
    for (const char *at = text; *at; at += strspn(at, " ")) {
        int length = greater(fitting(at, f->area.width), 1), words = length;
        while (at[length] && words > 0 && at[words] != ' ')
            words--;
        length = words ? words : length;
        char row[MOST_BYTES];
        snprintf(row, sizeof row, "%.*s", length, at);
        at += length;
        sl_rect place;
        if (flow_place(f, 0, LINE, &place))
            ui_text(f->ui, place, click.run && ui_claim(f->ui, place, text, "", click) ? UI_ACCENT : color, row);
    }
    f->row_height += UI_GAP;
    flow_break(f);
}
