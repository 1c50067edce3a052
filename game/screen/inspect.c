#include "screen/inspect.h"

#include "cli/options.h"
#include "screen/stage.h"

#include <stdarg.h>

enum { LINE_HEIGHT = 13, FIRST_LINE = 44, MOST_CANDIDATES = 256 };

bool inspect_event(inspector *i, const sl_event *event)
{
    if (event->kind != SL_EVENT_KEY_DOWN || event->repeat)
        return false;
    if (event->key == sl_key_named("F5"))
        i->show = i->show == SL_SHOW_BINS ? SL_SHOW_PICTURE : i->show + 1;
    else if (event->key == sl_key_named("F6"))
        i->timing = !i->timing;
    else if (event->key == sl_key_named("F7"))
        i->explaining = !i->explaining;
    else
        return false;
    return true;
}

void inspect_prepare(inspector *i, const sl_scene *scene, sl_render_options *drawing)
{
    i->scene = scene;
    drawing->show = i->show;
    drawing->stage_seconds = i->timing ? i->latest : NULL;
}

typedef struct page {
    const stage *stage;
    int y;
} page;

__attribute__((format(printf, 2, 3))) static void say(page *p, const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    stage_label(p->stage, 4 * stage_zoom(p->stage), p->y, line);
    p->y += LINE_HEIGHT * stage_zoom(p->stage);
}

static void say_times(inspector *i, page *p)
{
    static const char *const names[SL_STAGE_COUNT] = {"walk and set-up", "cover", "shade", "blend", "outline"};
    double total = 0;
    for (sl_stage part = 0; part < SL_STAGE_COUNT; part++) {
        i->smoothed[part] += (i->latest[part] - i->smoothed[part]) * (i->smoothed[part] > 0 ? 0.1 : 1);
        total += i->smoothed[part];
        say(p, "%5.2f ms  %s", i->smoothed[part] * 1e3, names[part]);
    }
    say(p, "%5.2f ms  on all threads together, %s", total * 1e3,
        options_simd_name(sl_renderer_simd(p->stage->renderer)));
}

static void say_candidates(const sl_scene *scene, page *p)
{
    static const char *const reasons[] = {"WON",           "lost by an edge",      "lost by a hole",
                                          "lost by depth", "lost by the tie rule", "is unpickable"};
    const stage *s = p->stage;
    const sl_ray ray = sl_camera_ray(&s->camera, s->pointer_x, s->pointer_y);
    say(p, "pixel %d,%d    ray from %.3f, %.3f, %.3f toward %.4f, %.4f, %.4f", s->pointer_x, s->pointer_y, ray.origin.x,
        ray.origin.y, ray.origin.z, ray.direction.x, ray.direction.y, ray.direction.z);
    sl_candidate list[MOST_CANDIDATES];
    const int count = sl_pick_all(scene, &s->camera, s->pointer_x, s->pointer_y, list, MOST_CANDIDATES);
    for (int at = 0; at < count; at++) {
        char name[STAGE_NAME_BYTES];
        if (p->y + 4 * LINE_HEIGHT * stage_zoom(s) > s->frame.height) {
            say(p, "and %d more; 'pick --explain' lists them", count - at);
            return;
        }
        stage_name_hit(scene, &list[at].hit, name);
        say(p, "depth %.4f    %s    %s", list[at].depth, name, reasons[list[at].verdict]);
    }
}

void inspect_draw(inspector *i, const stage *s)
{
    static const char *const views[] = {"", "objects", "wireframe", "depth", "overdraw", "screen bins"};
    page p = {s, FIRST_LINE * stage_zoom(s)};
    if (i->show != SL_SHOW_PICTURE)
        say(&p, "%s (F5)", views[i->show]);
    if (i->timing && (i->show == SL_SHOW_PICTURE || i->show == SL_SHOW_BINS))
        say_times(i, &p);
    if (i->explaining && i->scene && s->has_pointer)
        say_candidates(i->scene, &p);
    i->scene = NULL;
}
