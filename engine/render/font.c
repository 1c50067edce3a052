// A proportional bitmap font. Each picture below is 16 characters, from the space on, in cells 6 wide.
#include "sightline/overlay.h"

#include "base/text.h"

enum { CELL_WIDTH = 6, PER_PICTURE = 16, SPACE_WIDTH = 2, GAP = 1, FALLBACK = 127 };

// clang-format off
static const char PICTURES[][SL_TEXT_HEIGHT][PER_PICTURE * CELL_WIDTH] = {
    {"      #     # #    # #    #   ##     ##   #       #   #                                     #",
     "      #     # #    # #   #### ##  # #  #  #      #     #    # # #   #                       #",
     "      #           ##### # #      #  #  #        #       #    ###    #                      #",
     "      #            # #   ###    #    ##         #       #   # # # #####       ####         #",
     "      #           #####   # #  #    # # #       #       #           #                      #",
     "                   # #  ####  #  ## #  #         #     #            #                     #",
     "      #            # #    #      ##  ## #         #   #                  #          #     #",
     "                                                                        #",
     ""},
    {" ###    #    ###  ####  #  #  #####  ###  #####  ###   ###                                 ###",
     "#   # ###   #   #     # #  #  #     #         # #   # #   #               #         #     #   #",
     "#  ##   #       #     # #  #  #     #         # #   # #   # #      #     #    ####   #        #",
     "# # #   #     ##   ###  ##### ####  ####     #   ###   ####             #             #     ##",
     "##  #   #    #        #    #      # #   #   #   #   #     #              #    ####   #      #",
     "#   #   #   #         #    #      # #   #   #   #   #     # #      #      #         #",
     " ###  ##### ##### ####     #  ####   ###    #    ###   ###        #                         #",
     "",
     ""},
    {" ###   ###  ####   #### ####  ##### #####  #### #   # ###     ### #   # #     #   # #   #  ###",
     "#   # #   # #   # #     #   # #     #     #     #   #  #        # #  #  #     ## ## ##  # #   #",
     "# ### #   # #   # #     #   # #     #     #     #   #  #        # # #   #     # # # # # # #   #",
     "# # # ##### ####  #     #   # ####  ####  #  ## #####  #        # ###   #     #   # #  ## #   #",
     "# ### #   # #   # #     #   # #     #     #   # #   #  #        # #  #  #     #   # #   # #   #",
     "#     #   # #   # #     #   # #     #     #   # #   #  #    #   # #   # #     #   # #   # #   #",
     " #### #   # ####   #### ####  ##### #      #### #   # ###    ###  #   # ####  #   # #   #  ###",
     "",
     ""},
    {"####   ###  ####   #### ##### #   # #   # #   # #   # #   # ##### ##    #     ##      #",
     "#   # #   # #   # #       #   #   # #   # #   # #   # #   #     # #     #      #     # #",
     "#   # #   # #   # #       #   #   # #   # #   #  # #  #   #    #  #      #     #    #   #",
     "####  #   # ####   ###    #   #   # #   # #   #   #    ###    #   #      #     #",
     "#     #   # #  #      #   #   #   #  # #  # # #  # #    #    #    #      #     #",
     "#     #  #  #   #     #   #   #   #  # #  ## ## #   #   #   #     #       #    #",
     "#      ## # #   # ####    #    ###    #   #   # #   #   #   ##### ##      #   ##",
     "                                                                                          #####",
     ""},
    {"#           #              #          ##        #     #       #   #     #",
     " #          #              #         #          #                 #     #",
     "       ##   ###    ###   ###   ##   ####   ###  ###   #       #   #  #  #     ####  ###    ##",
     "         #  #  #  #     #  #  #  #   #    #  #  #  #  #       #   # #   #     # # # #  #  #  #",
     "       ###  #  #  #     #  #  ####   #    #  #  #  #  #       #   ##    #     # # # #  #  #  #",
     "      #  #  #  #  #     #  #  #      #    #  #  #  #  #       #   # #   #     # # # #  #  #  #",
     "       ###  ###    ###   ###   ###   #     ###  #  #  #       #   #  #   #    # # # #  #   ##",
     "                                             #                #",
     "                                           ##               ##"},
    {"                         #                                         ##   #     ##          ####",
     "                         #                                         #    #      #          #  #",
     "###    ###  # ##   ###  ###   #  #  #   # #   # #   # #  #  ####   #    #      #     #    #  #",
     "#  #  #  #  ##    #      #    #  #  #   # # # #  # #  #  #     #  #     #       #   # # # #  #",
     "#  #  #  #  #      ##    #    #  #   # #  # # #   #   #  #   ##    #    #      #       #  #  #",
     "#  #  #  #  #        #   #    #  #   # #  # # #  # #  #  #  #      #    #      #          #  #",
     "###    ###  #     ###     #    ###    #    # #  #   #  ###  ####   ##   #     ##          ####",
     "#        #                                               #              #",
     "#        #                                             ##"},
};
// clang-format on

// The glyph for the character that starts with this byte, counted from the space.
static int glyph_of(char first_byte)
{
    const unsigned char code = (unsigned char)first_byte;
    const bool printable = code >= ' ' && code < FALLBACK;
    return (printable ? code : FALLBACK) - ' ';
}

static bool has_dot(int glyph, int x, int y)
{
    const char *row = PICTURES[glyph / PER_PICTURE][y];
    return row[glyph % PER_PICTURE * CELL_WIDTH + x] == '#';
}

// From the start of one glyph to the start of the next, at scale 1. A glyph is as wide as its dots.
static int advance_of(int glyph)
{
    for (int x = CELL_WIDTH - 1; x >= 0; x--)
        for (int y = 0; y < SL_TEXT_HEIGHT; y++)
            if (has_dot(glyph, x, y))
                return x + 1 + GAP;
    return SPACE_WIDTH + GAP;
}

static void draw_glyph(sl_image target, int left, int top, int scale, sl_color color, int glyph)
{
    for (int y = 0; y < SL_TEXT_HEIGHT; y++)
        for (int x = 0; x < CELL_WIDTH; x++) {
            const sl_rect dot = {.x = left + x * scale, .y = top + y * scale, .width = scale, .height = scale};
            if (has_dot(glyph, x, y))
                sl_draw_rect(target, dot, color);
        }
}

void sl_draw_text(sl_image target, int x, int y, int scale, sl_color color, const char *text)
{
    for (const char *at = text; *at; at++) {
        if (sl_utf8_is_continuation(*at))
            continue;
        const int glyph = glyph_of(*at);
        draw_glyph(target, x, y, scale, color, glyph);
        x += advance_of(glyph) * scale;
    }
}

int sl_text_width(const char *text, int scale)
{
    if (*text == '\0')
        return 0;
    int width = -GAP; // none follows the last glyph
    for (const char *at = text; *at; at++)
        if (!sl_utf8_is_continuation(*at))
            width += advance_of(glyph_of(*at));
    return width * scale;
}
