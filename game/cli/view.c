// `sightline view` shows a level through a free camera. It draws only when something has happened.
#include "cli/commands.h"
#include "cli/free_camera.h"
#include "cli/still.h"
#include "platform/loop.h"
#include "screen/keys.h"
#include "screen/sightlines.h"

static const double FRAME_SECONDS = 1.0 / 60;
static const double LONGEST_FLIGHT_SECONDS = 0.25; // in one frame, however slow that was
static const double BLOCKS_PER_SECOND = 12, FAST_FACTOR = 4, ZOOM_STEP = 1.15;

typedef enum drag_kind { DRAG_NONE, DRAG_ORBIT, DRAG_PAN } drag_kind;

typedef struct viewer {
    stage stage;
    const options *given;
    still stills[2]; // a still cannot be moved, so a level is loaded again into the other
    still *subject;
    save_watch watch; // on the files that the subject was made from
    double opened_at; // by sl_clock_now
    sl_camera_desc desc;
    drag_kind drag;
    bool is_flying;

    // While a camera is frozen the pointer casts that camera's rays, and `desc` looks on from outside.
    bool is_frozen;
    sl_camera_desc frozen_desc;

    bool has_drawn;
    double frame_began;   // by sl_clock_now
    double frame_seconds; // how long the last frame was shown before events were looked at; 0 until then
    bool quit;
    bool failed;
    sl_error *error;
} viewer;

// Input ---------------------------------------------------------------------------------------------------------------

static void toggle_frozen(viewer *view)
{
    if (view->is_frozen) {
        view->desc = view->frozen_desc;
    } else {
        view->frozen_desc = view->desc;
        view->desc = free_camera_onlooker(&view->frozen_desc, &view->stage.camera);
    }
    view->is_frozen = !view->is_frozen;
}

static void press(viewer *view, const sl_event *event)
{
    static const drag_kind DRAGS[] = {
        [SL_BUTTON_LEFT] = DRAG_NONE,
        [SL_BUTTON_MIDDLE] = DRAG_PAN,
        [SL_BUTTON_RIGHT] = DRAG_ORBIT,
    };
    if (event->overtaken)
        stage_recall_earlier(&view->stage);
    else
        stage_recall_shown(&view->stage);
    stage_trace_click(&view->stage, view->subject->scene, event);
    view->drag = DRAGS[event->button];
}

static void drag(viewer *view, int across, int down)
{
    if (view->drag == DRAG_PAN)
        free_camera_pan(&view->desc, &view->stage.camera, across, down);
    else if (view->drag == DRAG_ORBIT)
        free_camera_orbit(&view->desc, &view->stage.camera, across, down);
}

// The last two are where the pointer was before the event.
static void use_event(viewer *view, const sl_event *event, int old_x, int old_y)
{
    switch (event->kind) {
    case SL_EVENT_PRESS:
        press(view, event);
        break;
    case SL_EVENT_RELEASE:
    case SL_EVENT_FOCUS_LOST:
        view->drag = DRAG_NONE;
        break;
    case SL_EVENT_MOVE:
        drag(view, event->x - old_x, event->y - old_y);
        break;
    case SL_EVENT_WHEEL:
        if (event->down != 0)
            free_camera_zoom(&view->desc, event->down > 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
        break;
    case SL_EVENT_KEY_DOWN:
        if (hotkey_is(HOTKEY_FREEZE_CAMERA, key_pressed_by(event)))
            toggle_frozen(view);
        if (hotkey_is(HOTKEY_CLOSE_VIEW, event->key))
            view->quit = true;
        break;
    case SL_EVENT_QUIT:
        view->quit = true;
        break;
    default:
        break;
    }
}

// Says whether there were any.
static bool take_events(viewer *view)
{
    bool any_came = false;
    for (;;) {
        const int old_x = view->stage.pointer_x;
        const int old_y = view->stage.pointer_y;
        sl_event event;
        if (!stage_event(&view->stage, 0, &event))
            return any_came;
        use_event(view, &event, old_x, old_y);
        any_came = true;
    }
}

static double push_between(const stage *display, hotkey positive, hotkey negative)
{
    return sl_action_axis(&display->input, hotkey_action(negative), hotkey_action(positive));
}

static void fly(viewer *view, double seconds)
{
    const stage *display = &view->stage;
    const sl_vec3 right = sl_scale(display->camera.right, push_between(display, HOTKEY_FLY_RIGHT, HOTKEY_FLY_LEFT));
    const sl_vec3 back = sl_scale(display->camera.back, push_between(display, HOTKEY_FLY_BACK, HOTKEY_FLY_FORWARD));
    const sl_vec3 up = sl_vec(0, push_between(display, HOTKEY_FLY_UP, HOTKEY_FLY_DOWN), 0);
    const sl_vec3 way = sl_add(sl_add(right, back), up);

    double distance = seconds * BLOCKS_PER_SECOND;
    if (sl_action_held(&display->input, hotkey_action(HOTKEY_FLY_FAST)))
        distance *= FAST_FACTOR;
    free_camera_shift(&view->desc, sl_scale(way, distance));
    view->is_flying = sl_length(way) > 0;
    sl_input_end_tick(&view->stage.input);
}

// Drawing -------------------------------------------------------------------------------------------------------------

static void draw_labels(const viewer *view, const sl_hit *hit)
{
    const sl_image frame = view->stage.frame;
    const int margin = 4 * overlay_zoom(frame);
    const int line = OVERLAY_LABEL_HEIGHT * overlay_zoom(frame);
    char keys[256];
    snprintf(keys, sizeof keys, "%s%s%s%s, %s, %s: fly    right drag: orbit    middle drag: pan    wheel: zoom",
             hotkey_name(HOTKEY_FLY_FORWARD), hotkey_name(HOTKEY_FLY_LEFT), hotkey_name(HOTKEY_FLY_BACK),
             hotkey_name(HOTKEY_FLY_RIGHT), hotkey_name(HOTKEY_FLY_DOWN), hotkey_name(HOTKEY_FLY_UP));
    overlay_label(frame, margin, margin, keys);
    overlay_label(frame, margin, margin + line,
                  "F5: debug views    F6: times    F7: pixel debugger    F8: freeze the camera");
    if (hit->object.kind == SL_NOTHING)
        return;
    const hit_name name = overlay_name_hit(view->subject->scene, hit);
    char text[sizeof name.text + 64];
    snprintf(text, sizeof text, "%s    distance %.2f", name.text, hit->distance);
    overlay_label(frame, margin, frame.height - margin - line, text);
}

static sl_hit pick_at(const viewer *view, const sl_camera *camera, int x, int y)
{
    sl_allowance allowance = stage_allowance(&view->stage);
    return sl_pick_within(&allowance, view->subject->scene, camera, x, y);
}

static void draw_plainly(viewer *view)
{
    stage *display = &view->stage;
    sl_hit hover = {0};
    if (display->has_pointer && !display->gave_up && !stage_is_interrupted(display))
        hover = pick_at(view, &display->camera, display->pointer_x, display->pointer_y);
    stage_draw(display, view->subject->scene, &hover, OVERLAY_WHITE);
    if (display->overlay)
        draw_labels(view, &hover);
}

// Without a pointer, the ray is that of the middle pixel.
static void draw_with_frozen(viewer *view, const sl_camera *frozen)
{
    stage *display = &view->stage;
    const int x = display->has_pointer ? display->pointer_x : frozen->width / 2;
    const int y = display->has_pointer ? display->pointer_y : frozen->height / 2;
    const sl_hit hit = pick_at(view, frozen, x, y);
    stage_draw(display, view->subject->scene, &hit, OVERLAY_WHITE);
    if (!display->overlay)
        return;
    const double depth_of_target = sl_length(sl_sub(view->frozen_desc.eye, view->frozen_desc.target));
    sightlines_draw(display, frozen, depth_of_target, x, y, &hit);
    draw_labels(view, &hit);
}

// It takes the present size of the frame.
static bool make_frozen_camera(const viewer *view, sl_camera *frozen)
{
    sl_camera_desc desc = view->frozen_desc;
    desc.width = view->stage.frame.width;
    desc.height = view->stage.frame.height;
    return sl_camera_make(frozen, &desc, NULL);
}

static bool show_frame(viewer *view)
{
    if (!stage_begin(&view->stage, view->error))
        return false;
    stage_aim(&view->stage, view->desc);
    sl_camera frozen;
    if (view->is_frozen && make_frozen_camera(view, &frozen))
        draw_with_frozen(view, &frozen);
    else
        draw_plainly(view);
    stage_show(&view->stage);
    return true;
}

// Following the files -------------------------------------------------------------------------------------------------

// The subject stays as it was unless the new one is whole.
static status load_subject(viewer *view, sl_error *error)
{
    still *fresh = view->subject == &view->stills[0] ? &view->stills[1] : &view->stills[0];
    watch_begin_loading(&view->watch);
    const status result = still_open(fresh, view->given, error);
    watch_end_loading(&view->watch, result == STATUS_OK);
    if (result != STATUS_OK) {
        still_close(fresh);
        return result;
    }
    if (view->subject)
        still_close(view->subject);
    view->subject = fresh;
    return STATUS_OK;
}

// Says whether anything has changed.
static bool follow_files(viewer *view)
{
    if (!watch_has_changed(&view->watch))
        return false;
    sl_error fault;
    const bool loaded = load_subject(view, &fault) == STATUS_OK;
    stage_set_level_fault(&view->stage, loaded ? NULL : &fault);
    return true;
}

// The loop ------------------------------------------------------------------------------------------------------------

// Takes the events and moves the camera. False if nothing has happened. The time spent waiting for an event is no part
// of a frame, or the first key after a rest would leap.
static bool update(viewer *view)
{
    if (view->frame_seconds == 0)
        view->frame_seconds = sl_clock_now() - view->frame_began;
    const bool any_came = take_events(view);
    const bool has_changed = follow_files(view) || stage_has_shader(&view->stage);
    if (!any_came && !has_changed && !view->is_flying)
        return false;
    fly(view, fmin(view->frame_seconds, LONGEST_FLIGHT_SECONDS));
    return true;
}

static sl_next_step step(void *context)
{
    viewer *view = context;
    if (view->has_drawn && !update(view))
        return (sl_next_step){.at = view->watch.next_look, .on_event = true};
    if (view->quit)
        return (sl_next_step){.never = true};

    view->has_drawn = true;
    view->frame_began = sl_clock_now();
    view->frame_seconds = 0;
    if (stage_has_shader(&view->stage)) // without one, the level is shown as `render` draws it
        sl_scene_set_time(view->subject->level.scene, view->frame_began - view->opened_at);
    view->failed = !show_frame(view);
    return (sl_next_step){.never = view->failed, .at = view->frame_began + FRAME_SECONDS};
}

static bool run_viewer(viewer *view)
{
    view->desc = view->subject->desc;
    const stage_desc window = options_stage(view->given, view->given->arguments[0]);
    const bool opened = stage_open(&view->stage, &window, view->error);
    view->opened_at = sl_clock_now();
    if (opened)
        sl_run_loop(step, view);
    stage_close(&view->stage);
    return opened && !view->failed;
}

status command_view(const options *given, sl_error *error)
{
    viewer view = {.given = given, .error = error};
    status result = load_subject(&view, error);
    if (result == STATUS_OK) {
        result = status_of(run_viewer(&view));
        still_close(view.subject);
    }
    watch_free(&view.watch);
    return result;
}
