#include "screen/stage.h"

#include "base/array.h"
#include "platform/loop.h"
#include "screen/fault_panel.h"
#include "screen/json.h"
#include "screen/keys.h"

#include <stdio.h>

enum { DOT_RADIUS = 3, FAR_OUTSIDE = 99 };

bool stage_open(stage *display, const stage_desc *desc, sl_error *error)
{
    *display = (stage){.overlay = !desc->no_overlay, .trace = desc->trace, .scale = sl_max(desc->window.scale, 1)};
    display->renderer = sl_renderer_create(&desc->renderer, error);
    if (!display->renderer)
        return false;
    sl_error cause;
    const build_result built = live_shader_open(&display->shader, desc->shader_path, display->renderer, &cause);
    if (built == BUILD_IMPOSSIBLE)
        return sl_fail(error, "%s", cause.message);
    if (built == BUILD_FAULTY)
        fprintf(stderr, "%s\n", cause.message);
    display->window = sl_window_open(&desc->window, &cause);
    if (!display->window)
        return sl_fail(error, "%s\nWithout one, 'sightline render LEVEL -o FILE.png' draws a frame to a file.",
                       cause.message);
    display->interrupted = sl_window_is_kept_waiting;
    display->interrupted_context = display->window;
    return true;
}

void stage_close(stage *display)
{
    sl_window_close(display->window);
    live_shader_close(&display->shader);
    sl_renderer_destroy(display->renderer);
}

// The pointer stays where it is in the window.
void stage_set_scale(stage *display, int scale)
{
    display->pointer_x = (display->pointer_x * display->scale + display->scale / 2) / scale;
    display->pointer_y = (display->pointer_y * display->scale + display->scale / 2) / scale;
    display->scale = scale;
    sl_window_set_scale(display->window, scale);
}

// Input ---------------------------------------------------------------------------------------------------------------

// Says whether the key was one of those that every window has.
static bool use_hotkey(stage *display, const sl_event *event)
{
    const sl_key pressed = key_pressed_by(event);
    const bool is_alt_enter = hotkey_is(HOTKEY_FULLSCREEN_WITH_ALT, pressed) && event->modifiers & SL_ALT;
    if (is_alt_enter || hotkey_is(HOTKEY_FULLSCREEN, pressed)) {
        sl_window_toggle_fullscreen(display->window);
        return true;
    }
    return debugger_use_key(&display->debugger, pressed);
}

static void track_input(stage *display, const sl_event *event)
{
    sl_input_event(&display->input, event);
    switch (event->kind) {
    case SL_EVENT_MOVE:
    case SL_EVENT_PRESS:
    case SL_EVENT_RELEASE:
        display->has_pointer = true;
        display->pointer_x = event->x;
        display->pointer_y = event->y;
        break;
    case SL_EVENT_LEAVE:
        display->has_pointer = false;
        break;
    default:
        break;
    }
}

void stage_take_event(stage *display, sl_event *event)
{
    if (use_hotkey(display, event))
        *event = (sl_event){.kind = SL_EVENT_REDRAW};
    else
        track_input(display, event);
}

bool stage_event(stage *display, double seconds, sl_event *event)
{
    if (!sl_window_event(display->window, seconds, event))
        return false;
    stage_take_event(display, event);
    return true;
}

static bool is_made(const sl_camera *camera)
{
    return camera->width > 0;
}

void stage_recall_shown(stage *display)
{
    display->camera = display->shown;
}

void stage_recall_earlier(stage *display)
{
    display->camera = is_made(&display->earlier) ? display->earlier : display->shown;
}

void stage_trace_click(const stage *display, const sl_scene *scene, const sl_event *press)
{
    if (!display->trace || press->button != SL_BUTTON_LEFT)
        return;
    sl_allowance allowance = stage_allowance(display);
    const sl_hit hit = sl_pick_within(&allowance, scene, &display->camera, press->x, press->y);
    printf("{\"event\":\"click\",\"x\":%d,\"y\":%d,\"hit\":", press->window_x, press->window_y);
    json_print_hit(scene, &hit);
    puts("}");
    fflush(stdout);
}

// Frames --------------------------------------------------------------------------------------------------------------

bool stage_begin(stage *display, sl_error *error)
{
    live_shader_follow_file(&display->shader);
    return sl_window_frame(display->window, &display->frame, error);
}

// Leaves the camera alone on failure.
static bool make_camera(stage *display, sl_camera_desc desc)
{
    desc.width = display->frame.width;
    desc.height = display->frame.height;
    return sl_camera_make(&display->camera, &desc, NULL);
}

static sl_camera_desc last_view(const stage *display)
{
    const sl_camera *last = &display->camera;
    const sl_vec3 back = is_made(last) ? last->back : sl_vec(0, 0, 1);
    return (sl_camera_desc){.eye = last->eye, .target = sl_sub(last->eye, back)};
}

void stage_aim(stage *display, sl_camera_desc desc)
{
    if (!make_camera(display, desc))
        make_camera(display, last_view(display));
}

static void draw_dot(const stage *display, sl_vec3 point)
{
    sl_vec3 in_frame;
    if (!sl_camera_project(&display->camera, point, &in_frame))
        return;
    const sl_image frame = display->frame;
    const int x = (int)sl_clamp(in_frame.x, -FAR_OUTSIDE, frame.width + FAR_OUTSIDE); // so that it fits an int
    const int y = (int)sl_clamp(in_frame.y, -FAR_OUTSIDE, frame.height + FAR_OUTSIDE);
    const int zoom = stage_zoom(display);
    const int rim = (zoom + 1) / 2;
    sl_draw_disc(frame, x, y, DOT_RADIUS * zoom + rim, OVERLAY_INK);
    sl_draw_disc(frame, x, y, DOT_RADIUS * zoom, OVERLAY_ORANGE);
}

void stage_draw(stage *display, const sl_scene *scene, const sl_hit *marked, sl_color outline)
{
    const bool is_marking = display->overlay && marked->object.kind != SL_NOTHING;
    sl_render_options drawing = {.outline_color = outline, .outline_width = stage_zoom(display)};
    if (is_marking && outline)
        drawing.outlined = marked->object;
    debugger_prepare(&display->debugger, scene, &drawing);
    drawing.interrupted = display->interrupted;
    drawing.interrupted_context = display->interrupted_context;
    drawing.gave_up = &display->gave_up;
    live_shader_render(&display->shader, display->renderer, scene, &display->camera, display->frame, drawing);
    if (is_marking)
        draw_dot(display, marked->point);
}

static void draw_debugger(stage *display)
{
    const debugged_frame frame = {
        .image = display->frame,
        .camera = &display->camera,
        .simd = sl_renderer_simd(display->renderer),
        .has_pointer = display->has_pointer,
        .pointer_x = display->pointer_x,
        .pointer_y = display->pointer_y,
    };
    debugger_draw(&display->debugger, &frame);
}

// The trace says "ready" after the first frame at each size.
static void note_window_size(stage *display)
{
    int width, height;
    sl_window_size(display->window, &width, &height);
    const bool is_new_size = width != display->window_width || height != display->window_height;
    if (display->trace && is_new_size) {
        puts("{\"event\":\"ready\"}");
        fflush(stdout);
    }
    display->window_width = width;
    display->window_height = height;
}

void stage_show(stage *display)
{
    if (display->overlay)
        draw_debugger(display);
    const sl_error *fault = display->level_fault.message[0] ? &display->level_fault : &display->shader.fault;
    fault_panel_draw(display->frame, fault);
    sl_window_show(display->window);
    display->earlier = display->shown;
    display->shown = display->camera;
    note_window_size(display);
}

void stage_set_level_fault(stage *display, const sl_error *fault)
{
    if (fault && strcmp(fault->message, display->level_fault.message) != 0)
        fprintf(stderr, "%s\n", fault->message);
    display->level_fault = fault ? *fault : (sl_error){0};
}
