// A window, a renderer, the input and a ticker, put together. A step picks all its clicks before it lets the game
// change anything, and then runs the ticks and shows a frame.
#include "loop/steps.h"

#include "base/array.h"
#include "pick/allowance.h"
#include "platform/loop.h"

enum { FRAMES_PER_SECOND = 60 };

// Enough to pose a frame again.
typedef struct past_frame {
    const sl_scene *scene; // NULL if there was no such frame
    sl_camera camera;
    double between;
    void *game; // a copy, or NULL if its size is not known
} past_frame;

struct sl_loop {
    sl_loop_desc desc;
    sl_window *window;
    sl_renderer *renderer;
    sl_input input;
    sl_ticker ticker;
    past_frame shown, earlier;
    SL_ARRAY(sl_click) clicks; // of this step
    bool has_ended;
    bool has_failed; // then `failure` says why
    sl_error failure;
};

static void fail(sl_loop *loop)
{
    loop->has_failed = true;
    loop->has_ended = true;
}

// Events and ticks ---------------------------------------------------------------------------------------------------

static sl_hit pick_in(const past_frame *frame, const sl_event *press, sl_allowance *allowance)
{
    return sl_pick_within(allowance, frame->scene, &frame->camera, press->x, press->y);
}

static void pose_again(const sl_loop *loop, const past_frame *frame)
{
    if (frame->game)
        loop->desc.pose(frame->game, frame->between);
}

static sl_hit pick_in_earlier(const sl_loop *loop, const sl_event *press, sl_allowance *allowance)
{
    pose_again(loop, &loop->earlier);
    const sl_hit hit = pick_in(&loop->earlier, press, allowance);
    pose_again(loop, &loop->shown);
    return hit;
}

// A press counts for nothing if it came before the first frame, or was aimed at a scene that has since been replaced.
// Nor does one whose pick is given up, which it is when it keeps a key or a quit waiting.
static void take_press(sl_loop *loop, const sl_event *press)
{
    const past_frame *aimed_at = press->overtaken ? &loop->earlier : &loop->shown;
    if (!aimed_at->scene || aimed_at->scene != loop->shown.scene)
        return;
    sl_allowance allowance = {.interrupted = sl_window_is_kept_waiting, .interrupted_context = loop->window};
    const sl_click click = {
        .button = press->button,
        .hit = press->overtaken ? pick_in_earlier(loop, press, &allowance) : pick_in(aimed_at, press, &allowance),
        .ray = sl_camera_ray(&aimed_at->camera, press->x, press->y),
    };
    if (!allowance.has_run_out && !SL_PUSH(loop->clicks, click, &loop->failure))
        fail(loop);
}

static void take_events(sl_loop *loop)
{
    loop->clicks.count = 0;
    sl_event event;
    while (sl_window_event(loop->window, 0, &event)) {
        sl_input_event(&loop->input, &event);
        if (event.kind == SL_EVENT_QUIT)
            loop->has_ended = true;
        if (event.kind == SL_EVENT_PRESS)
            take_press(loop, &event);
    }
    for (int index = 0; loop->desc.click && index < loop->clicks.count; index++)
        loop->desc.click(loop->desc.game, &loop->clicks.items[index]);
}

static void run_tick(void *context)
{
    sl_loop *loop = context;
    if (!loop->has_ended && loop->desc.tick)
        loop->has_ended = !loop->desc.tick(loop->desc.game, &loop->input);
    sl_input_end_tick(&loop->input);
}

// Frames -------------------------------------------------------------------------------------------------------------

// The older of the two copies of the game is the one to overwrite.
static void note_shown(sl_loop *loop, past_frame frame)
{
    frame.game = loop->earlier.game;
    if (frame.game)
        memcpy(frame.game, loop->desc.game, loop->desc.game_size);
    loop->earlier = loop->shown;
    loop->shown = frame;
}

static bool show_frame(sl_loop *loop, sl_error *error)
{
    const sl_loop_desc *desc = &loop->desc;
    const double between = sl_ticker_between(&loop->ticker);
    sl_picture picture = desc->pose(desc->game, between);
    if (!picture.scene)
        return sl_fail(error, "the loop's pose function gave no scene");
    sl_image frame;
    if (!sl_window_frame(loop->window, &frame, error))
        return false;
    picture.camera.width = frame.width;
    picture.camera.height = frame.height;
    sl_camera camera;
    if (!sl_camera_make(&camera, &picture.camera, error))
        return false;

    if (!picture.options.interrupted) {
        picture.options.interrupted = sl_window_is_kept_waiting;
        picture.options.interrupted_context = loop->window;
    }
    sl_render(loop->renderer, picture.scene, &camera, frame, &picture.options);
    if (desc->overlay)
        desc->overlay(desc->game, frame);
    sl_window_show(loop->window);
    note_shown(loop, (past_frame){.scene = picture.scene, .camera = camera, .between = between});
    return true;
}

bool sl_loop_step(sl_loop *loop, double seconds)
{
    if (!loop || loop->has_ended)
        return false;
    take_events(loop);
    sl_ticker_advance(&loop->ticker, seconds);
    if (!loop->has_ended && !show_frame(loop, &loop->failure))
        fail(loop);
    return !loop->has_ended;
}

// Opening, closing and running ---------------------------------------------------------------------------------------

static bool make_room_for_copies(sl_loop *loop, sl_error *error)
{
    if (!loop->desc.game || loop->desc.game_size == 0)
        return true;
    loop->shown.game = sl_allocate(loop->desc.game_size, error);
    loop->earlier.game = sl_allocate(loop->desc.game_size, error);
    return loop->shown.game && loop->earlier.game;
}

static bool open_window(sl_loop *loop, sl_error *error)
{
    loop->renderer = sl_renderer_create(&loop->desc.renderer, error);
    if (!loop->renderer)
        return false;
    loop->window = sl_window_open(&loop->desc.window, error);
    if (!loop->window)
        return false;
    sl_window_set_typing(loop->window, false);
    sl_window_set_awake(loop->window, true);
    return true;
}

sl_loop *sl_loop_open(const sl_loop_desc *desc, sl_error *error)
{
    if (!desc || !desc->pose) {
        sl_fail(error, "a loop needs a pose function");
        return NULL;
    }
    sl_loop *loop = sl_allocate(sizeof *loop, error);
    if (!loop)
        return NULL;
    loop->desc = *desc;
    loop->ticker = (sl_ticker){.ticks_per_second = desc->ticks_per_second, .game = loop, .tick = run_tick};
    if (make_room_for_copies(loop, error) && open_window(loop, error))
        return loop;
    sl_loop_close(loop, NULL);
    return NULL;
}

bool sl_loop_close(sl_loop *loop, sl_error *error)
{
    if (!loop)
        return true;
    const bool ended_well = !loop->has_failed || sl_fail(error, "%s", loop->failure.message);
    sl_window_close(loop->window);
    sl_renderer_destroy(loop->renderer);
    SL_ARRAY_FREE(loop->clicks);
    free(loop->shown.game);
    free(loop->earlier.game);
    free(loop);
    return ended_well;
}

static bool step_loop(void *loop, double seconds)
{
    return sl_loop_step(loop, seconds);
}

bool sl_loop_run(const sl_loop_desc *desc, sl_error *error)
{
    sl_loop *loop = sl_loop_open(desc, error);
    if (!loop)
        return false;
    sl_run_frames(step_loop, loop, FRAMES_PER_SECOND);
    return sl_loop_close(loop, error);
}
