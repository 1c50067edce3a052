#include "screen/overlay.h"

#include "base/array.h"
#include "screen/json.h"

#include <stdio.h>

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 360 };
enum { LABEL_INSET_X = 4, LABEL_INSET_Y = 3, LABEL_ALPHA = 0xC8 };

int overlay_zoom(sl_image frame)
{
    const int fitting = sl_min(frame.width / LEAST_WIDTH, frame.height / LEAST_HEIGHT);
    return sl_max(fitting, 1);
}

void overlay_label(sl_image frame, int x, int y, const char *text)
{
    const int zoom = overlay_zoom(frame);
    const int width = sl_text_width(text, zoom) + 2 * LABEL_INSET_X * zoom;
    const sl_rect strip = overlay_rect(x, y, width, OVERLAY_LABEL_HEIGHT * zoom);
    sl_draw_rect(frame, strip, overlay_with_alpha(STAGE_INK, LABEL_ALPHA));
    sl_draw_text(frame, x + LABEL_INSET_X * zoom, y + LABEL_INSET_Y * zoom, zoom, STAGE_WHITE, text);
}

hit_name overlay_name_hit(const sl_scene *scene, const sl_hit *hit)
{
    const sl_object *object = &hit->object;
    char which[48];
    if (object->kind == SL_BLOCK)
        snprintf(which, sizeof which, "%d,%d,%d", object->cell.x, object->cell.y, object->cell.z);
    else if (object->kind == SL_MESH)
        snprintf(which, sizeof which, "%d, triangle %d", object->index, hit->triangle);
    else
        snprintf(which, sizeof which, "%d", object->index);

    hit_name name;
    const char *tile = sl_scene_tile_name(scene, object->tile);
    snprintf(name.text, sizeof name.text, "%.255s    %s %s %s", tile, json_kind_name(object->kind), which,
             json_face_name(hit->face));
    return name;
}
