#include "screen/debugger.h"

#include "pick/allowance.h"
#include "screen/json.h"
#include "screen/keys.h"
#include "screen/overlay.h"

#include <stdarg.h>
#include <stdio.h>

enum { LEFT_MARGIN = 4, TOP_MARGIN = 44, LINES_KEPT_FREE = 4, MOST_CANDIDATES = 256 };

static const double SMOOTHING = 0.1; // the share that the latest frame has in a time

static const struct {
    const char *name;
    sl_show next;
    bool is_timed;
} VIEWS[] = {
    [SL_SHOW_PICTURE] = {.next = SL_SHOW_OBJECTS, .is_timed = true},
    [SL_SHOW_OBJECTS] = {.name = "objects", .next = SL_SHOW_WIREFRAME},
    [SL_SHOW_WIREFRAME] = {.name = "wireframe", .next = SL_SHOW_DEPTH},
    [SL_SHOW_DEPTH] = {.name = "depth", .next = SL_SHOW_OVERDRAW},
    [SL_SHOW_OVERDRAW] = {.name = "overdraw", .next = SL_SHOW_BINS},
    [SL_SHOW_BINS] = {.name = "screen bins", .next = SL_SHOW_PICTURE, .is_timed = true},
};

static const char *const STAGE_NAMES[SL_STAGE_COUNT] = {
    [SL_STAGE_WALK] = "walk and set-up", [SL_STAGE_COVER] = "cover",     [SL_STAGE_SHADE] = "shade",
    [SL_STAGE_BLEND] = "blend",          [SL_STAGE_OUTLINE] = "outline",
};

static const char *const VERDICTS[] = {
    [SL_WON] = "WON",
    [SL_LOST_BY_EDGE] = "lost by an edge",
    [SL_LOST_BY_HOLE] = "lost by a hole",
    [SL_LOST_BY_DEPTH] = "lost by depth",
    [SL_LOST_BY_TIE] = "lost by the tie rule",
    [SL_LOST_AS_UNPICKABLE] = "is unpickable",
};

bool debugger_use_key(frame_debugger *debugger, sl_key pressed)
{
    if (hotkey_is(HOTKEY_DEBUG_VIEW, pressed))
        debugger->view = VIEWS[debugger->view].next;
    else if (hotkey_is(HOTKEY_FRAME_TIMES, pressed))
        debugger->shows_times = !debugger->shows_times;
    else if (hotkey_is(HOTKEY_PIXEL_DEBUGGER, pressed))
        debugger->explains_pixel = !debugger->explains_pixel;
    else
        return false;
    return true;
}

void debugger_prepare(frame_debugger *debugger, const sl_scene *scene, sl_render_options *drawing)
{
    debugger->scene = scene;
    drawing->show = debugger->view;
    drawing->stage_seconds = debugger->shows_times ? debugger->latest : NULL;
}

// Labels, one under another.
typedef struct label_column {
    sl_image image;
    int zoom;
    int y; // of the next, in the frame's pixels
} label_column;

__attribute__((format(printf, 2, 3))) static void say(label_column *column, const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    overlay_label(column->image, LEFT_MARGIN * column->zoom, column->y, line);
    column->y += OVERLAY_LABEL_HEIGHT * column->zoom;
}

static bool is_nearly_full(const label_column *column)
{
    return column->y + LINES_KEPT_FREE * OVERLAY_LABEL_HEIGHT * column->zoom > column->image.height;
}

// The first time is taken as it is.
static double smooth(double smoothed, double latest)
{
    return smoothed > 0 ? smoothed + (latest - smoothed) * SMOOTHING : latest;
}

static void say_times(label_column *column, frame_debugger *debugger, sl_simd simd)
{
    double total = 0;
    for (sl_stage each = 0; each < SL_STAGE_COUNT; each++) {
        const double seconds = smooth(debugger->smoothed[each], debugger->latest[each]);
        debugger->smoothed[each] = seconds;
        total += seconds;
        say(column, "%5.2f ms  %s", seconds * 1e3, STAGE_NAMES[each]);
    }
    say(column, "%5.2f ms  on all threads together, %s", total * 1e3, json_simd_name(simd));
}

static void explain_pixel(label_column *column, const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    const sl_ray ray = sl_camera_ray(camera, x, y);
    say(column, "pixel %d,%d    ray from %.3f, %.3f, %.3f toward %.4f, %.4f, %.4f", x, y, ray.origin.x, ray.origin.y,
        ray.origin.z, ray.direction.x, ray.direction.y, ray.direction.z);

    sl_candidate candidates[MOST_CANDIDATES];
    sl_allowance allowance = {.most_work = 1 << 29}; // a tenth of a second, since it holds up every frame
    const int count = sl_pick_all_within(&allowance, scene, camera, x, y, candidates, MOST_CANDIDATES);
    if (allowance.has_run_out)
        say(column, "too much is there to list");
    for (int index = 0; index < count; index++) {
        if (is_nearly_full(column)) {
            say(column, "and %d more; 'pick --explain' lists them", count - index);
            return;
        }
        const sl_candidate *each = &candidates[index];
        const hit_name name = overlay_name_hit(scene, &each->hit);
        say(column, "depth %.4f    %s    %s", each->depth, name.text, VERDICTS[each->verdict]);
    }
}

void debugger_draw(frame_debugger *debugger, const debugged_frame *frame)
{
    const int zoom = overlay_zoom(frame->image);
    label_column column = {.image = frame->image, .zoom = zoom, .y = TOP_MARGIN * zoom};
    if (debugger->view != SL_SHOW_PICTURE)
        say(&column, "%s (%s)", VIEWS[debugger->view].name, hotkey_name(HOTKEY_DEBUG_VIEW));
    if (debugger->shows_times && VIEWS[debugger->view].is_timed)
        say_times(&column, debugger, frame->simd);
    if (debugger->explains_pixel && debugger->scene && frame->has_pointer)
        explain_pixel(&column, debugger->scene, frame->camera, frame->pointer_x, frame->pointer_y);
    debugger->scene = NULL; // it may be gone by the next frame
}
