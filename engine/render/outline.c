// A border around exactly the pixels that would pick one object.
#include "render/frame.h"

// Outside the frame counts as marked, so that its edge starts no border.
static bool is_marked(sl_image target, int x, int y)
{
    return x < 0 || y < 0 || x >= target.width || y >= target.height ||
           sl_image_row(target, y)[x] >> 24 == SL_MARKED_ALPHA;
}

static void border_around(const sl_frame *frame, int x, int y)
{
    const sl_image target = frame->target;
    if (is_marked(target, x - 1, y) && is_marked(target, x + 1, y) && is_marked(target, x, y - 1) &&
        is_marked(target, x, y + 1))
        return;
    const int width = sl_max(frame->options.outline_width, 1);
    for (int near_y = y - width; near_y <= y + width; near_y++)
        for (int near_x = x - width; near_x <= x + width; near_x++)
            if (!is_marked(target, near_x, near_y))
                sl_image_row(target, near_y)[near_x] = frame->options.outline_color | 0xFF000000;
}

static void unmark(const sl_frame *frame, int x, int y)
{
    sl_image_row(frame->target, y)[x] |= 0xFF000000;
}

static inline void for_marked_pixels(const sl_frame *frame, void (*action)(const sl_frame *frame, int x, int y))
{
    for (int number = 0; number < frame->bins.count; number++) {
        if (!frame->reports[number].met_outlined)
            continue;
        const sl_rect bin = sl_bin_pixels(frame->area, number);
        for (int y = bin.y; y < bin.y + bin.height; y++)
            for (int x = bin.x; x < bin.x + bin.width; x++)
                if (sl_image_row(frame->target, y)[x] >> 24 == SL_MARKED_ALPHA)
                    action(frame, x, y);
    }
}

void sl_draw_outline(const sl_frame *frame)
{
    for_marked_pixels(frame, border_around);
    for_marked_pixels(frame, unmark);
}
