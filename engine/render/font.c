// A proportional bitmap font. Each picture below is 16 characters, from the space on, in cells 6 wide.
#include "sightline/overlay.h"

enum { CELL_WIDTH = 6, PER_PICTURE = 16, SPACE_WIDTH = 2, FALLBACK = 127 };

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

static bool is_inked(int character, int x, int y)
{
    return PICTURES[(character - ' ') / PER_PICTURE][y][(character - ' ') % PER_PICTURE * CELL_WIDTH + x] == '#';
}

// Returns how far the pen moves.
static int draw_character(sl_image target, int left, int top, int scale, sl_color color, int character)
{
    int width = character == ' ' ? SPACE_WIDTH : 0;
    for (int x = 0; x < CELL_WIDTH; x++)
        for (int y = 0; y < SL_TEXT_HEIGHT; y++)
            if (is_inked(character, x, y)) {
                sl_draw_rect(target, (sl_rect){left + x * scale, top + y * scale, scale, scale}, color);
                width = x + 1;
            }
    return (width + 1) * scale;
}

static int draw_line(sl_image target, int x, int y, int scale, sl_color color, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if ((*at & 0xC0) != 0x80) // not the rest of a UTF-8 character
            x += draw_character(target, x, y, scale, color, *at >= ' ' && *at < FALLBACK ? *at : FALLBACK);
    return x;
}

void sl_draw_text(sl_image target, int x, int y, int scale, sl_color color, const char *text)
{
    draw_line(target, x, y, scale, color, text);
}

int sl_text_width(const char *text, int scale)
{
    return *text ? draw_line((sl_image){0}, 0, 0, scale, 0, text) - scale : 0;
}
