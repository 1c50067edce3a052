// A border around exactly the pixels that would pick one object.
#include "render/frame.h"

// Outside the frame counts as marked, so that its edge starts no border.
static bool is_marked(sl_image target, int x, int y)
{
    return x < 0 || y < 0 || x >= target.width || y >= target.height ||
           sl_image_row(target, y)[x] >> 24 == SL_MARKED_ALPHA;
}

static void border_around(sl_image target, int x, int y, int width, sl_color color)
{
    if (is_marked(target, x - 1, y) && is_marked(target, x + 1, y) && is_marked(target, x, y - 1) &&
        is_marked(target, x, y + 1))
        return;
    for (int near_y = y - width; near_y <= y + width; near_y++)
        for (int near_x = x - width; near_x <= x + width; near_x++)
            if (!is_marked(target, near_x, near_y))
                sl_image_row(target, near_y)[near_x] = color | 0xFF000000;
}

void sl_draw_outline(const sl_frame *frame)
{
    const sl_image target = frame->target;
    for (int unmarking = 0; unmarking <= 1; unmarking++)
        for (int number = 0; number < frame->bins.count; number++) {
            const sl_rect bin = frame->reports[number].met_outlined ? sl_bin_pixels(frame->area, number) : (sl_rect){0};
            for (int y = bin.y; y < bin.y + bin.height; y++)
                for (int x = bin.x; x < bin.x + bin.width; x++)
                    if (unmarking)
                        sl_image_row(target, y)[x] |= 0xFF000000;
                    else if (sl_image_row(target, y)[x] >> 24 == SL_MARKED_ALPHA)
                        border_around(target, x, y, sl_max(frame->options.outline_width, 1),
                                      frame->options.outline_color);
        }
}
