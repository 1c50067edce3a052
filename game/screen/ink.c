#include "screen/ink.h"

#include "play/tuning.h"

#include <sightline/overlay.h>

#include <stdarg.h>
#include <stdio.h>

int ink_width(const stage *s)
{
    return s->camera.width / stage_zoom(s);
}

int ink_height(const stage *s)
{
    return s->camera.height / stage_zoom(s);
}

static sl_rect zoomed(const stage *s, sl_rect r)
{
    const int zoom = stage_zoom(s);
    return (sl_rect){r.x * zoom, r.y * zoom, r.width * zoom, r.height * zoom};
}

void ink_rect(const stage *s, sl_rect rect, sl_color color)
{
    sl_draw_rect(s->frame, zoomed(s, rect), color);
}

void ink_panel(const stage *s, sl_rect r, sl_color border)
{
    ink_rect(s, (sl_rect){r.x + 1, r.y + 1, r.width - 2, r.height - 2}, STAGE_INK & 0xE0FFFFFF);
    ink_rect(s, (sl_rect){r.x + 1, r.y, r.width - 2, 1}, border);
    ink_rect(s, (sl_rect){r.x + 1, r.y + r.height - 1, r.width - 2, 1}, border);
    ink_rect(s, (sl_rect){r.x, r.y + 1, 1, r.height - 2}, border);
    ink_rect(s, (sl_rect){r.x + r.width - 1, r.y + 1, 1, r.height - 2}, border);
}

void ink_veil(const stage *s, double strength)
{
    const sl_color alpha = (sl_color)sl_clamp(strength * 255, 0, 255);
    if (alpha)
        sl_draw_rect(s->frame, (sl_rect){0, 0, s->frame.width, s->frame.height}, alpha << 24 | (STAGE_INK & 0xFFFFFF));
}

void ink_image(const stage *s, sl_rect to, sl_image source, sl_rect from)
{
    sl_draw_image(s->frame, zoomed(s, to), source, from);
}

sl_rect icon_rect(icon which)
{
    return (sl_rect){(int)which % 16 * ICON_SIZE, (int)which / 16 * ICON_SIZE, ICON_SIZE, ICON_SIZE};
}

void ink_icon(const stage *s, sl_image icons, icon which, int x, int y)
{
    ink_image(s, (sl_rect){x, y, ICON_SIZE, ICON_SIZE}, icons, icon_rect(which));
}

void ink_text(const stage *s, int x, int y, align anchor, int size, sl_color color, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const int zoom = stage_zoom(s), left = x - sl_text_width(text, size) * (int)anchor / 2;
    static const int edges[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}};
    for (size_t at = 0; at < sizeof edges / sizeof *edges; at++)
        sl_draw_text(s->frame, (left + edges[at][0]) * zoom, (y + edges[at][1]) * zoom, size * zoom, STAGE_INK, text);
    sl_draw_text(s->frame, left * zoom, y * zoom, size * zoom, color, text);
}

const char *clock_text(int ticks, char text[CLOCK_BYTES])
{
    const int tenths = ticks / (TICKS_PER_SECOND / 10);
    snprintf(text, CLOCK_BYTES, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    return text;
}
