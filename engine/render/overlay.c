#include "sightline/overlay.h"

#include "base/array.h"

#include "sightline/math.h"

static sl_color over(sl_color below, sl_color color)
{
    const uint32_t share = (color >> 24) + (color >> 31), rest = 256 - share;
    return 0xFF000000 | (((color & 0xFF00FF) * share + (below & 0xFF00FF) * rest) >> 8 & 0xFF00FF) |
           (((color & 0x00FF00) * share + (below & 0x00FF00) * rest) >> 8 & 0x00FF00);
}

void sl_draw_rect(sl_image target, sl_rect rect, sl_color color)
{
    const int right = sl_min(rect.x + rect.width, target.width), bottom = sl_min(rect.y + rect.height, target.height);
    for (int y = sl_max(rect.y, 0); y < bottom; y++) {
        sl_color *row = sl_image_row(target, y);
        for (int x = sl_max(rect.x, 0); x < right; x++)
            row[x] = over(row[x], color);
    }
}

void sl_draw_disc(sl_image target, int x, int y, int radius, sl_color color)
{
    for (int down = -radius; down <= radius; down++) {
        const int half = (int)sqrt(radius * (radius + 1.0) - down * down);
        sl_draw_rect(target, (sl_rect){x - half, y + down, 2 * half + 1, 1}, color);
    }
}

void sl_draw_line(sl_image target, double from_x, double from_y, double to_x, double to_y, int width, sl_color color)
{
    const sl_ray line = {sl_vec(from_x, from_y, 0), sl_vec(to_x - from_x, to_y - from_y, 0)};
    const double steps = fmax(fmax(fabs(line.direction.x), fabs(line.direction.y)), 1);
    double enter, leave;
    if (!isfinite(steps) || !sl_ray_box(line, (sl_box){.max = sl_vec(target.width, target.height, 0)}, &enter, &leave))
        return;
    for (int step = 0; step <= (fmin(leave, 1) - enter) * steps && step <= target.width + target.height; step++) {
        const sl_vec3 at = sl_add(line.origin, sl_scale(line.direction, enter + step / steps));
        const int x = (int)sl_clamp(at.x, 0, target.width), y = (int)sl_clamp(at.y, 0, target.height);
        sl_draw_rect(target, (sl_rect){x - width / 2, y - width / 2, width, width}, color);
    }
}

void sl_draw_image(sl_image target, sl_rect to, sl_image source, sl_rect from)
{
    const int right = sl_min(to.x + to.width, target.width), bottom = sl_min(to.y + to.height, target.height);
    for (int y = sl_max(to.y, 0); y < bottom; y++) {
        const int source_y = from.y + (y - to.y) * from.height / to.height;
        sl_color *row = sl_image_row(target, y);
        for (int x = sl_max(to.x, 0); x < right && source_y >= 0 && source_y < source.height; x++) {
            const int source_x = from.x + (x - to.x) * from.width / to.width;
            if (source_x >= 0 && source_x < source.width)
                row[x] = over(row[x], sl_image_row(source, source_y)[source_x]);
        }
    }
}
