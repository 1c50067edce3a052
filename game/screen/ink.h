// The game's lettering, panels and icons. Positions and sizes are in the overlay's own pixels (see stage_zoom), in
// which a frame is at least 640 by 360 unless it is smaller than that.
#pragma once

#include "screen/stage.h"

#define INK_GOLD 0xFFFFD25AU
#define INK_CYAN 0xFF6EEBFFU
#define INK_RED 0xFFFF4A6AU
#define INK_GREY 0xFF9A94B0U

typedef enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } align;

// By its place on items.png.
typedef enum icon {
    ICON_COIN = 0,
    ICON_GEM = 6,
    ICON_LAMP = 10,
    ICON_LIT_LAMP = 12,
    ICON_RETICLE = 30,
    ICON_HEART = 36,
    ICON_LOST_HEART,
    ICON_HAND,
    ICON_ARROWS
} icon;
enum { ICON_SIZE = 16, CLOCK_BYTES = 24 };

int ink_width(const stage *s);
int ink_height(const stage *s);

void ink_rect(const stage *s, sl_rect rect, sl_color color);
void ink_panel(const stage *s, sl_rect rect, sl_color border);
void ink_veil(const stage *s, double strength);
void ink_image(const stage *s, sl_rect to, sl_image source, sl_rect from);
void ink_icon(const stage *s, sl_image icons, icon which, int x, int y);
sl_rect icon_rect(icon which);

// With a dark edge, so that it reads on anything.
void ink_text(const stage *s, int x, int y, align anchor, int size, sl_color color, const char *format, ...)
    __attribute__((format(printf, 7, 8)));

// As 1:23.4.
const char *clock_text(int ticks, char text[CLOCK_BYTES]);
