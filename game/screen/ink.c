#include "screen/ink.h"

#include "base/array.h"
#include "play/tuning.h"

#include <stdarg.h>
#include <stdio.h>

enum { ICON_COLUMNS = 16, PANEL_ALPHA = 0xE0 };

// Where text is drawn dark before it is drawn in its colour.
static const struct {
    int x, y;
} EDGE_OFFSETS[] = {
    {.x = -1, .y = 0}, // left
    {.x = 1, .y = 0},  // right
    {.x = 0, .y = -1}, // above
    {.x = 0, .y = 1},  // below
    {.x = 1, .y = 1},  // a shadow
};

int ink_width(const stage *display)
{
    return display->camera.width / stage_zoom(display);
}

int ink_height(const stage *display)
{
    return display->camera.height / stage_zoom(display);
}

sl_rect ink_zoomed(const stage *display, sl_rect rect)
{
    return rect_zoomed(rect, stage_zoom(display));
}

void ink_rect(const stage *display, sl_rect rect, sl_color color)
{
    sl_draw_rect(display->frame, ink_zoomed(display, rect), color);
}

void ink_panel(const stage *display, sl_rect rect, sl_color border)
{
    const sl_rect inside = rect_of(rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2);
    const int right = inside.x + inside.width;
    const int bottom = inside.y + inside.height;
    ink_rect(display, inside, overlay_with_alpha(OVERLAY_INK, PANEL_ALPHA));
    ink_rect(display, rect_of(inside.x, rect.y, inside.width, 1), border);
    ink_rect(display, rect_of(inside.x, bottom, inside.width, 1), border);
    ink_rect(display, rect_of(rect.x, inside.y, 1, inside.height), border);
    ink_rect(display, rect_of(right, inside.y, 1, inside.height), border);
}

void ink_veil(const stage *display, double strength)
{
    const unsigned alpha = (unsigned)sl_clamp(strength * 255, 0, 255);
    if (alpha == 0)
        return;
    const sl_rect whole = {.width = display->frame.width, .height = display->frame.height};
    sl_draw_rect(display->frame, whole, overlay_with_alpha(OVERLAY_INK, alpha));
}

void ink_image(const stage *display, sl_rect to, sl_image source, sl_rect from)
{
    sl_draw_image(display->frame, ink_zoomed(display, to), source, from);
}

sl_rect icon_rect(icon which)
{
    const int column = (int)which % ICON_COLUMNS;
    const int row = (int)which / ICON_COLUMNS;
    return rect_of(column * ICON_SIZE, row * ICON_SIZE, ICON_SIZE, ICON_SIZE);
}

void ink_icon(const stage *display, sl_image sheet, icon which, int x, int y)
{
    ink_image(display, rect_of(x, y, ICON_SIZE, ICON_SIZE), sheet, icon_rect(which));
}

static int left_edge(int x, int width, ink_align align)
{
    switch (align) {
    case ALIGN_CENTRE:
        return x - width / 2;
    case ALIGN_RIGHT:
        return x - width;
    case ALIGN_LEFT:
        break;
    }
    return x;
}

static void draw_zoomed_text(const stage *display, int x, int y, int size, sl_color color, const char *text)
{
    const int zoom = stage_zoom(display);
    sl_draw_text(display->frame, x * zoom, y * zoom, size * zoom, color, text);
}

void ink_text(const stage *display, int x, int y, ink_pen pen, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const int size = sl_max(pen.size, 1);
    const int left = left_edge(x, sl_text_width(text, size), pen.align);
    for (int index = 0; index < SL_LENGTH(EDGE_OFFSETS); index++)
        draw_zoomed_text(display, left + EDGE_OFFSETS[index].x, y + EDGE_OFFSETS[index].y, size, OVERLAY_INK, text);
    draw_zoomed_text(display, left, y, size, pen.color, text);
}

clock_face clock_face_of(int ticks)
{
    const int tenths = ticks / (TICKS_PER_SECOND / 10);
    const int seconds = tenths / 10;
    clock_face face;
    snprintf(face.text, sizeof face.text, "%d:%02d.%d", seconds / 60, seconds % 60, tenths % 10);
    return face;
}
