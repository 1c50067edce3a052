// Rectangles of pixels, for the HUD, the menus and the editor's panels.
#pragma once

#include <sightline/image.h>

static inline sl_rect rect_of(int x, int y, int width, int height)
{
    return (sl_rect){.x = x, .y = y, .width = width, .height = height};
}

static inline bool rect_has(sl_rect rect, int x, int y)
{
    const bool within_columns = x >= rect.x && x < rect.x + rect.width;
    const bool within_rows = y >= rect.y && y < rect.y + rect.height;
    return within_columns && within_rows;
}

// So much smaller on each side; or larger, for a negative amount.
static inline sl_rect rect_inset(sl_rect rect, int across, int down)
{
    rect.x += across;
    rect.y += down;
    rect.width -= 2 * across;
    rect.height -= 2 * down;
    return rect;
}

static inline sl_rect rect_zoomed(sl_rect rect, int zoom)
{
    return rect_of(rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom);
}
