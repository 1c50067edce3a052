#include "screen/stage.h"

#include "screen/json.h"

#include <sightline/overlay.h>

#include <stdio.h>

bool stage_open(stage *s, const stage_desc *desc, sl_error *error)
{
    *s = (stage){.overlay = !desc->no_overlay, .trace = desc->trace};
    if (!(s->renderer = sl_renderer_create(&desc->renderer, error)))
        return false;
    s->window = sl_window_open(&desc->window, error);
    return s->window || sl_fail(error, "%s\nWithout one, 'sightline render LEVEL -o FILE.png' draws a frame to a file.",
                                error->message);
}

void stage_close(stage *s)
{
    sl_window_close(s->window);
    sl_renderer_destroy(s->renderer);
}

bool stage_is_held(const stage *s, const char *key_name)
{
    return s->held[sl_key_named(key_name)];
}

static bool asks_for_fullscreen(const stage *s, const sl_event *event)
{
    return event->kind == SL_EVENT_KEY_DOWN && !event->repeat &&
           (event->key == sl_key_named("F11") ||
            (event->key == sl_key_named("Return") && (stage_is_held(s, "Left Alt") || stage_is_held(s, "Right Alt"))));
}

bool stage_event(stage *s, double seconds, sl_event *event)
{
    if (!sl_window_event(s->window, seconds, event))
        return false;
    if (asks_for_fullscreen(s, event)) {
        sl_window_toggle_fullscreen(s->window);
        *event = (sl_event){.kind = SL_EVENT_REDRAW};
    } else if (inspect_event(&s->inspector, event)) {
        *event = (sl_event){.kind = SL_EVENT_REDRAW};
    } else if (event->kind == SL_EVENT_KEY_DOWN || event->kind == SL_EVENT_KEY_UP) {
        s->held[event->key] = event->key && event->kind == SL_EVENT_KEY_DOWN;
    } else if (event->kind == SL_EVENT_MOVE || event->kind == SL_EVENT_PRESS || event->kind == SL_EVENT_RELEASE) {
        s->has_pointer = true;
        s->pointer_x = event->x;
        s->pointer_y = event->y;
    } else if (event->kind == SL_EVENT_LEAVE) {
        s->has_pointer = false;
    }
    return true;
}

void stage_recall(stage *s, bool overtaken)
{
    s->camera = overtaken && s->earlier.width ? s->earlier : s->shown;
}

sl_hit stage_click(const stage *s, const sl_scene *scene, const sl_event *press)
{
    const sl_hit hit = sl_pick(scene, &s->camera, press->x, press->y);
    if (s->trace && press->button == SL_BUTTON_LEFT) {
        printf("{\"event\":\"click\",\"x\":%d,\"y\":%d,\"hit\":", press->window_x, press->window_y);
        json_print_hit(scene, &hit);
        puts("}");
        fflush(stdout);
    }
    return hit;
}

bool stage_begin(stage *s, sl_error *error)
{
    return sl_window_frame(s->window, &s->frame, error);
}

void stage_aim(stage *s, const sl_scene *scene, sl_camera_desc desc)
{
    const sl_camera *last = &s->camera;
    sl_camera_desc fallback = {.eye = last->eye,
                               .target = sl_sub(last->eye, last->width ? last->back : sl_vec(0, 0, 1))};
    desc.width = fallback.width = s->frame.width;
    desc.height = fallback.height = s->frame.height;
    if (!sl_camera_make(&s->camera, &desc, NULL))
        sl_camera_make(&s->camera, &fallback, NULL);
    s->hover = s->has_pointer ? sl_pick(scene, &s->camera, s->pointer_x, s->pointer_y) : (sl_hit){0};
}

int stage_zoom(const stage *s)
{
    return (int)fmax(fmin(s->frame.width / 640.0, s->frame.height / 360.0), 1);
}

void stage_draw(stage *s, const sl_scene *scene, const sl_hit *marked, sl_color outline)
{
    const int zoom = stage_zoom(s);
    sl_render_options drawing = {
        .outlined = s->overlay ? marked->object : (sl_object){0}, .outline_color = outline, .outline_width = zoom};
    inspect_prepare(&s->inspector, scene, &drawing);
    sl_render(s->renderer, scene, &s->camera, s->frame, &drawing);
    sl_vec3 dot;
    if (s->overlay && marked->object.kind != SL_NOTHING && sl_camera_project(&s->camera, marked->point, &dot)) {
        const int x = (int)sl_clamp(dot.x, -99, s->frame.width + 99),
                  y = (int)sl_clamp(dot.y, -99, s->frame.height + 99);
        sl_draw_disc(s->frame, x, y, 3 * zoom + (zoom + 1) / 2, STAGE_INK);
        sl_draw_disc(s->frame, x, y, 3 * zoom, STAGE_ORANGE);
    }
}

void stage_name_hit(const sl_scene *scene, const sl_hit *hit, char name[STAGE_NAME_BYTES])
{
    const sl_object *object = &hit->object;
    char which[48];
    if (object->kind == SL_BLOCK)
        snprintf(which, sizeof which, "%d,%d,%d", object->cell.x, object->cell.y, object->cell.z);
    else if (object->kind == SL_MESH)
        snprintf(which, sizeof which, "%d, triangle %d", object->index, hit->triangle);
    else
        snprintf(which, sizeof which, "%d", object->index);
    snprintf(name, STAGE_NAME_BYTES, "%.255s    %s %s %s", sl_scene_tile_name(scene, object->tile),
             json_kind_name(object->kind), which, json_face_name(hit->face));
}

void stage_label(const stage *s, int x, int y, const char *text)
{
    const int zoom = stage_zoom(s);
    const sl_rect strip = {x, y, sl_text_width(text, zoom) + 8 * zoom, (SL_TEXT_HEIGHT + 4) * zoom};
    sl_draw_rect(s->frame, strip, STAGE_INK & 0xC8FFFFFF);
    sl_draw_text(s->frame, x + 4 * zoom, y + 3 * zoom, zoom, STAGE_WHITE, text);
}

void stage_show(stage *s)
{
    if (s->overlay)
        inspect_draw(&s->inspector, s);
    sl_window_show(s->window);
    s->earlier = s->shown;
    s->shown = s->camera;
    int width, height;
    sl_window_size(s->window, &width, &height);
    if (s->trace && (width != s->ready_width || height != s->ready_height)) {
        puts("{\"event\":\"ready\"}");
        fflush(stdout);
    }
    s->ready_width = width;
    s->ready_height = height;
}
