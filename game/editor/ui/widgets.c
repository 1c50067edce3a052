#include "editor/ui/widgets.h"

#include <stdio.h>

enum { MOST_TEXT_BYTES = 252, CAPITAL_HEIGHT = 7, ELLIPSIS_WIDTH = 6 };
static const sl_color HIGHLIGHT = 0x30FFFFFF;

ui_action ui_action_of(ui_action_function *run, void *context, int argument)
{
    return (ui_action){.run = run, .context = context, .argument = argument};
}

void ui_action_run(ui_action call)
{
    if (call.run)
        call.run(call);
}

sl_color ui_opaque(uint32_t rgb)
{
    return 0xFF000000 | rgb;
}

void ui_begin(ui_canvas *canvas, sl_image frame, int zoom)
{
    canvas->frame = frame;
    canvas->zoom = zoom;
    canvas->width = (frame.width + zoom - 1) / zoom;
    canvas->height = (frame.height + zoom - 1) / zoom;
    canvas->widgets.count = 0;
}

void ui_free(ui_canvas *canvas)
{
    SL_ARRAY_FREE(canvas->widgets);
}

const ui_widget *ui_widget_at(const ui_canvas *canvas, frame_pixel pixel)
{
    for (int index = canvas->widgets.count - 1; index >= 0; index--)
        if (rect_has(canvas->widgets.items[index].pixels, pixel.x, pixel.y))
            return &canvas->widgets.items[index];
    return NULL;
}

int *ui_scroll_at(const ui_canvas *canvas, frame_pixel pixel)
{
    for (int index = canvas->widgets.count - 1; index >= 0; index--) {
        const ui_widget *widget = &canvas->widgets.items[index];
        if (widget->scroll && rect_has(widget->pixels, pixel.x, pixel.y))
            return widget->scroll;
    }
    return NULL;
}

void ui_rect(const ui_canvas *canvas, sl_rect rect, sl_color color)
{
    sl_draw_rect(canvas->frame, rect_zoomed(rect, canvas->zoom), color);
}

void ui_border(const ui_canvas *canvas, sl_rect rect, sl_color color)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    ui_rect(canvas, rect_of(rect.x, rect.y, rect.width, 1), color);
    ui_rect(canvas, rect_of(rect.x, rect.y, 1, rect.height), color);
    ui_rect(canvas, rect_of(rect.x, bottom, rect.width, 1), color);
    ui_rect(canvas, rect_of(right, rect.y, 1, rect.height), color);
}

void ui_image(const ui_canvas *canvas, sl_rect rect, sl_image image)
{
    sl_draw_image(canvas->frame, rect_zoomed(rect, canvas->zoom), image, rect_of(0, 0, image.width, image.height));
}

int ui_text_width(const char *text)
{
    return sl_text_width(text, 1);
}

// One unit separates each character from the next.
int ui_bytes_that_fit(const char *text, int width)
{
    int size = 0;
    int used = 0;
    while (text[size] && size < MOST_TEXT_BYTES) {
        const char character[] = {text[size], '\0'};
        used += ui_text_width(character);
        if (used > width)
            break;
        used++;
        size++;
    }
    return size;
}

void ui_text(const ui_canvas *canvas, sl_rect rect, sl_color color, const char *text)
{
    char shown[MOST_TEXT_BYTES + sizeof "..."];
    const int size = ui_bytes_that_fit(text, rect.width);
    if (text[size] == '\0')
        snprintf(shown, sizeof shown, "%.*s", size, text);
    else
        snprintf(shown, sizeof shown, "%.*s...", ui_bytes_that_fit(text, rect.width - ELLIPSIS_WIDTH), text);
    const int top = rect.y + (rect.height - CAPITAL_HEIGHT) / 2;
    sl_draw_text(canvas->frame, rect.x * canvas->zoom, top * canvas->zoom, canvas->zoom, color, shown);
}

bool ui_claim(ui_canvas *canvas, sl_rect rect, const char *label, const char *hint, ui_action click)
{
    ui_widget widget = {.pixels = rect_zoomed(rect, canvas->zoom), .click = click};
    snprintf(widget.label, sizeof widget.label, "%s", label);
    snprintf(widget.hint, sizeof widget.hint, "%s", hint);
    if (!SL_PUSH(canvas->widgets, widget, NULL))
        return false;
    return canvas->has_pointer && rect_has(widget.pixels, canvas->pointer.x, canvas->pointer.y);
}

void ui_claim_panel(ui_canvas *canvas, sl_rect rect, int *scroll)
{
    ui_widget panel = {.pixels = rect_zoomed(rect, canvas->zoom)};
    panel.scroll = scroll;
    (void)SL_PUSH(canvas->widgets, panel, NULL);
}

void ui_draw_button(ui_canvas *canvas, sl_rect rect, ui_button desc)
{
    ui_rect(canvas, rect, desc.is_on ? UI_ACCENT : UI_BUTTON);
    if (ui_claim(canvas, rect, desc.label, desc.hint ? desc.hint : "", desc.click))
        ui_rect(canvas, rect, HIGHLIGHT);
    ui_text(canvas, rect_inset(rect, UI_PADDING, 0), desc.is_on ? UI_PANEL : UI_TEXT, desc.label);
}
