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

// Returns where the pen ends.
static int draw_line(sl_image target, int left, int top, int scale, sl_color color, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if ((*at & 0xC0) == 0x80) // the rest of a UTF-8 character
            continue;
        const int cell = (*at >= ' ' && *at < FALLBACK ? *at : FALLBACK) - ' ';
        int width = *at == ' ' ? SPACE_WIDTH : 0;
        for (int x = 0; x < CELL_WIDTH; x++)
            for (int y = 0; y < SL_TEXT_HEIGHT; y++)
                if (PICTURES[cell / PER_PICTURE][y][cell % PER_PICTURE * CELL_WIDTH + x] == '#') {
                    sl_draw_rect(target, (sl_rect){left + x * scale, top + y * scale, scale, scale}, color);
                    width = x + 1;
                }
        left += (width + 1) * scale;
    }
    return left;
}

void sl_draw_text(sl_image target, int x, int y, int scale, sl_color color, const char *text)
{
    draw_line(target, x, y, scale, color, text);
}

int sl_text_width(const char *text, int scale)
{
    return *text ? draw_line((sl_image){0}, 0, 0, scale, 0, text) - scale : 0;
}
