// A free camera. It draws only when something has happened.
#include "cli/commands.h"
#include "cli/still.h"
#include "screen/sightlines.h"

static const double CELLS_PER_SECOND = 12, FAST = 4, DEGREES_PER_FRAME_HEIGHT = 180, ZOOM_STEP = 1.15;
static const double FRAME_SECONDS = 1.0 / 60, STEEPEST = 0.9995;

typedef struct viewer {
    stage stage;
    const sl_scene *scene;
    sl_camera_desc desc;
    bool orbiting, panning, quit;
    bool frozen; // then the pointer casts the frozen camera's rays, and `desc` looks on from outside
    sl_camera_desc frozen_desc;
} viewer;

static void shift(viewer *v, sl_vec3 by)
{
    v->desc.eye = sl_add(v->desc.eye, by);
    v->desc.target = sl_add(v->desc.target, by);
}

// `axis` is a unit vector.
static sl_vec3 turned(sl_vec3 v, sl_vec3 axis, double degrees)
{
    const sl_vec3 along = sl_scale(axis, sl_dot(v, axis));
    return sl_add(along,
                  sl_add(sl_scale(sl_sub(v, along), sl_cos(degrees)), sl_scale(sl_cross(axis, v), sl_sin(degrees))));
}

static void drag(viewer *v, int across, int down)
{
    sl_camera camera;
    if (!sl_camera_make(&camera, &v->desc, NULL))
        return;
    const sl_frustum *f = &v->stage.camera.frustum;
    const sl_vec3 arm = sl_sub(v->desc.eye, v->desc.target);
    const double x = (double)across / v->stage.camera.height, y = (double)down / v->stage.camera.height;
    if (v->panning) {
        const double tall = (f->top - f->bottom) * (f->orthographic ? 1 : sl_length(arm) / f->near_depth);
        shift(v, sl_add(sl_scale(camera.right, -x * tall), sl_scale(camera.up, y * tall)));
    } else if (v->orbiting) {
        const sl_vec3 tilted = turned(arm, camera.right, -y * DEGREES_PER_FRAME_HEIGHT);
        const bool upright = fabs(sl_unit(tilted).y) < STEEPEST && sl_cross(tilted, camera.right).y > 0;
        v->desc.eye =
            sl_add(v->desc.target, turned(upright ? tilted : arm, sl_vec(0, 1, 0), -x * DEGREES_PER_FRAME_HEIGHT));
    }
}

static void zoom(viewer *v, double factor)
{
    const sl_vec3 arm = sl_sub(v->desc.eye, v->desc.target);
    if (v->desc.ortho > 0)
        v->desc.ortho = sl_clamp(v->desc.ortho * factor, 0.01, 10000);
    else
        v->desc.eye = sl_add(v->desc.target, sl_scale(sl_unit(arm), sl_clamp(sl_length(arm) * factor, 0.25, 1000)));
}

static void toggle_frozen(viewer *v)
{
    v->frozen = !v->frozen;
    if (!v->frozen) {
        v->desc = v->frozen_desc;
        return;
    }
    const sl_camera *camera = &v->stage.camera;
    const sl_vec3 arm = sl_sub(v->desc.eye, v->desc.target), middle = sl_add(v->desc.target, sl_scale(arm, 0.4));
    const sl_vec3 aside = sl_add(sl_add(camera->right, sl_scale(camera->up, 0.35)), sl_scale(camera->back, 0.8));
    v->frozen_desc = v->desc;
    v->desc = (sl_camera_desc){camera->width, camera->height, sl_add(middle, sl_scale(aside, 1.2 * sl_length(arm))),
                               .target = middle};
}

static void handle(viewer *v, const sl_event *event, int old_x, int old_y)
{
    const bool pressed = event->kind == SL_EVENT_PRESS;
    if (pressed) {
        stage_recall(&v->stage, event->overtaken);
        stage_click(&v->stage, v->scene, event);
    }
    if (pressed || event->kind == SL_EVENT_RELEASE || event->kind == SL_EVENT_FOCUS_LOST) {
        v->orbiting = pressed && event->button == SL_BUTTON_RIGHT;
        v->panning = pressed && event->button == SL_BUTTON_MIDDLE;
    } else if (event->kind == SL_EVENT_MOVE) {
        drag(v, event->x - old_x, event->y - old_y);
    } else if (event->kind == SL_EVENT_WHEEL && event->down != 0) {
        zoom(v, event->down > 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
    }
    if (event->kind == SL_EVENT_KEY_DOWN && !event->repeat && event->key == sl_key_named("F8"))
        toggle_frozen(v);
    v->quit |= event->kind == SL_EVENT_QUIT || stage_is_held(&v->stage, "Escape");
}

static double pushed(const stage *s, const char *key, const char *other_key)
{
    return stage_is_held(s, key) || stage_is_held(s, other_key);
}

// Whether it moved.
static bool fly(viewer *v, double seconds)
{
    const stage *s = &v->stage;
    const sl_vec3 right = sl_scale(s->camera.right, pushed(s, "D", "Right") - pushed(s, "A", "Left"));
    const sl_vec3 back = sl_scale(s->camera.back, pushed(s, "S", "Down") - pushed(s, "W", "Up"));
    const sl_vec3 way =
        sl_add(sl_add(right, back), sl_vec(0, pushed(s, "E", "PageUp") - pushed(s, "Q", "PageDown"), 0));
    shift(v, sl_scale(way, seconds * CELLS_PER_SECOND * (pushed(s, "Left Shift", "Right Shift") > 0 ? FAST : 1)));
    return sl_length(way) > 0;
}

static void draw_labels(const stage *s, const sl_scene *scene, const sl_hit *hit)
{
    const int zoom = stage_zoom(s);
    stage_label(s, 4 * zoom, 4 * zoom, "WASD, Q, E: fly    right drag: orbit    middle drag: pan    wheel: zoom");
    stage_label(s, 4 * zoom, 17 * zoom, "F5: debug views    F6: times    F7: pixel debugger    F8: freeze the camera");
    if (hit->object.kind == SL_NOTHING)
        return;
    char name[STAGE_NAME_BYTES], line[STAGE_NAME_BYTES + 64];
    stage_name_hit(scene, hit, name);
    snprintf(line, sizeof line, "%s    distance %.2f", name, hit->distance);
    stage_label(s, 4 * zoom, s->frame.height - 17 * zoom, line);
}

static void draw(viewer *v)
{
    stage *s = &v->stage;
    stage_aim(s, v->scene, v->desc);
    sl_camera_desc desc = v->frozen_desc;
    desc.width = s->frame.width;
    desc.height = s->frame.height;
    sl_camera frozen;
    const bool outside = v->frozen && sl_camera_make(&frozen, &desc, NULL);
    const int x = s->has_pointer ? s->pointer_x : desc.width / 2, y = s->has_pointer ? s->pointer_y : desc.height / 2;
    const sl_hit hit = outside ? sl_pick(v->scene, &frozen, x, y) : s->hover;
    stage_draw(s, v->scene, &hit, STAGE_WHITE);
    if (s->overlay && outside)
        sightlines_draw(s, &frozen, sl_length(sl_sub(desc.eye, desc.target)), x, y, &hit);
    if (s->overlay)
        draw_labels(s, v->scene, &hit);
}

static bool run_viewer(viewer *v, sl_error *error)
{
    stage *s = &v->stage;
    for (bool moving = false; !v->quit;) {
        const double began = sl_clock_now();
        if (!stage_begin(s, error))
            return false;
        draw(v);
        stage_show(s);
        sl_clock_wait_until(began + FRAME_SECONDS);

        sl_event event;
        const double spent = sl_clock_now() - began;
        double wait = moving ? 0 : HUGE_VAL;
        for (int x = s->pointer_x, y = s->pointer_y; stage_event(s, wait, &event); x = s->pointer_x, y = s->pointer_y) {
            handle(v, &event, x, y);
            wait = 0;
        }
        moving = fly(v, fmin(spent, 0.25));
    }
    return true;
}

status command_view(const options *o, sl_error *error)
{
    still level;
    status result = still_open(&level, o, error);
    if (result == STATUS_OK) {
        viewer v = {.scene = level.scene, .desc = level.desc};
        const stage_desc window = options_stage(o, o->arguments[0]);
        if (!stage_open(&v.stage, &window, error) || !run_viewer(&v, error))
            result = STATUS_BAD_INPUT;
        stage_close(&v.stage);
    }
    still_close(&level);
    return result;
}
