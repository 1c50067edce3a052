#include "screen/session.h"

#include "platform/devices.h"
#include "play/follow.h"
#include "play/pose.h"
#include "screen/pointing.h"

enum { VICTORY_TICKS = 100 };

// For how long time stops, so that a blow is felt. The world knows nothing of it, and nor does its clock.
static const double HURT_STOP_SECONDS = 0.09, KILL_STOP_SECONDS = 0.05;

static void run_tick(void *context);
static void set_rewind_point(void *context);
static bool go_back_a_frame(void *context);

bool session_start(session *play, stage *display, const settings *chosen, sl_scene *scene, const plan *rules,
                   sl_vec3 start, sl_error *error)
{
    *play = (session){.stage = display, .settings = chosen};
    play->ticker = (sl_ticker){
        .ticks_per_second = TICKS_PER_SECOND,
        .game = play,
        .tick = run_tick,
        .remember = set_rewind_point,
        .rewind = go_back_a_frame,
    };
    session_resume(play);
    play->world = world_create(scene, rules, &start, error);
    return play->world && hud_open(&play->hud, error);
}

void session_stop(session *play)
{
    world_destroy(play->world);
    play->world = NULL;
    hud_close(&play->hud);
    ghost_free(&play->ghost);
}

bool session_is_over(const session *play)
{
    const player *hero = &play->world->player;
    if (hero->stance == STANCE_WON)
        return hero->stance_ticks >= VICTORY_TICKS;
    const replay *watched = play->playback.replay;
    return watched && play->world->tick >= watched->ticks;
}

input_device session_device(const session *play)
{
    return play->device != DEVICE_PAD && play->is_mouse_idle ? DEVICE_KEYBOARD_ALONE : play->device;
}

// Events --------------------------------------------------------------------------------------------------------------

static void press_key(session *play, sl_key key)
{
    play->device = input_device_of(key);
    if (settings_binds(play->settings, ACTION_CLICK, key))
        pointing_press_key(play);
    if (settings_binds(play->settings, ACTION_TARGET, key))
        pointing_next_target(play);
}

static void release_key(session *play, sl_key key)
{
    if (settings_binds(play->settings, ACTION_CLICK, key))
        pointing_release(play);
}

static void press_mouse(session *play, const sl_event *press)
{
    if (press->button == SL_BUTTON_LEFT) {
        pointing_use_mouse(play);
        pointing_press(play, press);
        return;
    }
    press_key(play, sl_key_of_button(press->button));
}

static void release_mouse(session *play, sl_button released)
{
    if (released == SL_BUTTON_LEFT) {
        pointing_release(play);
        return;
    }
    release_key(play, sl_key_of_button(released));
}

static void use_live_event(session *play, const sl_event *event)
{
    switch (event->kind) {
    case SL_EVENT_PRESS:
        press_mouse(play, event);
        break;
    case SL_EVENT_RELEASE:
        release_mouse(play, event->button);
        break;
    case SL_EVENT_KEY_DOWN:
        if (!event->repeat)
            press_key(play, event->key);
        break;
    case SL_EVENT_KEY_UP:
        release_key(play, event->key);
        break;
    case SL_EVENT_WHEEL:
        button_input_wheel(&play->buttons, event->across + event->down);
        break;
    case SL_EVENT_STICK:
        play->pad_pointer.stick_x = event->across;
        play->pad_pointer.stick_y = event->down;
        break;
    case SL_EVENT_MOVE:
        pointing_use_mouse(play);
        break;
    case SL_EVENT_FOCUS_LOST:
        session_resume(play);
        break;
    default:
        break;
    }
}

void session_event(session *play, const sl_event *event)
{
    sl_ticker_event(&play->ticker, event);
    if (!play->playback.replay)
        use_live_event(play, event);
    else if (event->kind == SL_EVENT_PRESS)
        pointing_trace(play, event);
}

void session_resume(session *play)
{
    pointing_let_go(play);
    button_input_reset(&play->buttons, &play->stage->input, play->settings);
    play->buttons.keeps_charge = play->world && play->world->player.charge > 0;
    play->pad_pointer.stick_x = 0;
    play->pad_pointer.stick_y = 0;
    play->earlier.valid = false;
}

// Time ----------------------------------------------------------------------------------------------------------------

// Past the end of a replay, the world goes on with no buttons held.
static void run_tick(void *context)
{
    session *play = context;
    if (!play->playback.replay) {
        if (play->world->player.charge == 0) // a defeat has taken it
            play->buttons.keeps_charge = false;
        const buttons held = button_input_take(&play->buttons, &play->stage->input, play->settings);
        replay_record_aids(play->recording, play->world, settings_aids(play->settings));
        replay_record_step(play->recording, play->world, held);
    } else if (!playhead_step(&play->playback, play->world)) {
        world_step(play->world, 0);
    }
    play->heard |= play->world->heard;
}

// The moment to show.
static int present_between(const session *play)
{
    return (int)(sl_ticker_between(&play->ticker) * POSE_STEPS);
}

static void set_rewind_point(void *context)
{
    session *play = context;
    world_remember(play->world);
    play->earlier = (rewind_point){
        .valid = play->has_shown,
        .playback = play->playback,
        .tapped = button_input_taps(&play->buttons, &play->stage->input, play->settings),
        .ignored = play->buttons.ignored,
        .between = play->between,
    };
    if (play->recording)
        play->earlier.recorded = replay_mark_end(play->recording);
}

// A press made during a slow frame was aimed at the frame before. So play goes back there, and the press is answered
// and recorded as if it had come in time.
static bool go_back_a_frame(void *context)
{
    session *play = context;
    const rewind_point *then = &play->earlier;
    if (!then->valid || play->world->player.stance == STANCE_WON)
        return false;
    if (play->recording)
        replay_rewind(play->recording, then->recorded);
    play->playback = then->playback;
    play->buttons.tapped |= then->tapped;
    play->buttons.ignored = then->ignored;
    play->between = then->between;
    play->earlier.valid = false;

    world_rewind(play->world);
    world_pose(play->world, play->between);
    stage_recall_earlier(play->stage);
    return true;
}

// After a rewind, runs the lost ticks again. What they sounded like the first time is not heard twice.
static sounds catch_up(session *play)
{
    const sounds heard_before = play->earlier.heard;
    play->heard = 0;
    if (play->ticker.owed >= 1)
        sl_ticker_advance(&play->ticker, 0);
    play->between = present_between(play);
    return play->heard & ~heard_before;
}

static double hit_stop_after(sounds heard)
{
    if (has_sound(heard, SOUND_HURT) || has_sound(heard, SOUND_DEFEAT))
        return HURT_STOP_SECONDS;
    const bool is_kill = has_sound(heard, SOUND_HIT) && has_sound(heard, SOUND_EXPLODE);
    return is_kill ? KILL_STOP_SECONDS : 0;
}

// How much of so many seconds passes in the world.
static double spend_time(session *play, double seconds)
{
    const double stopped = fmin(play->stop_seconds, seconds);
    play->stop_seconds -= stopped;
    const double speed = play->playback.replay ? 1 : (double)play->settings->speed / FULL_SPEED;
    return (seconds - stopped) * speed;
}

sounds session_advance(session *play, double seconds)
{
    const sounds heard_catching_up = catch_up(play);
    pointing_steer(play, seconds);
    const double passing = spend_time(play, seconds);
    const bool is_tick_due = play->ticker.owed + passing * TICKS_PER_SECOND >= 1;
    if (is_tick_due)
        pointing_drag(play);

    play->heard = 0;
    sl_ticker_advance(&play->ticker, passing);
    play->earlier.heard = play->heard;

    const sounds heard = heard_catching_up | play->heard | play->beeps;
    play->beeps = 0;
    play->stop_seconds = fmax(play->stop_seconds, hit_stop_after(heard));
    return heard;
}

// Drawing -------------------------------------------------------------------------------------------------------------

static void pose_and_aim(session *play)
{
    const sl_image frame = play->stage->frame;
    world *game = play->world;
    play->between = present_between(play);
    play->has_shown = true;
    game->ghost = play->settings->ghost ? &play->ghost : NULL;

    // A replay's clicks are picked with its own aids, but whoever watches it is spared as in their own play.
    const aids of_world = game->aids;
    if (play->playback.replay)
        game->aids |= settings_aids(play->settings);
    world_pose(game, play->between);
    stage_aim(play->stage, follow_camera(game, play->between, frame.width, frame.height));
    game->aids = of_world;
}

void session_draw_scene(session *play)
{
    const sl_hit nothing = {0};
    pose_and_aim(play);
    stage_draw(play->stage, play->world->scene, &nothing, 0);
}

void session_draw(session *play)
{
    pose_and_aim(play);
    const aim target = pointing_hover(play);
    stage_draw(play->stage, play->world->scene, &target.hit, hud_outline(&target));
    if (!play->stage->overlay)
        return;
    const hud_desc shown = {
        .world = play->world,
        .between = play->between,
        .target = &target,
        .settings = play->settings,
        .device = session_device(play),
        .shows_hand = play->pad_pointer.is_pointing || targeting_is_on(&play->targeting),
        .playback = &play->playback,
    };
    hud_draw(&play->hud, play->stage, &shown);
}
