#include "screen/pointing.h"

#include "play/actor.h"
#include "play/pose.h"

static const double NUDGE_SPEED = 5;     // of a block that keys move, in blocks a second
static const double LONGEST_NUDGE = 0.5; // by which the pointer leads a block that has stuck

// Clicks and drags ----------------------------------------------------------------------------------------------------

static aim make_gesture(session *play, order_kind kind, int x, int y)
{
    const gesture made = {
        .kind = kind,
        .between = play->between,
        .width = play->stage->camera.width,
        .height = play->stage->camera.height,
        .x = x,
        .y = y,
        .forgiving = play->settings->forgiving,
    };
    play->earlier.valid = false; // going back would undo this
    return replay_record_gesture(play->recording, play->world, &made);
}

static bool is_nearly_same_ray(sl_ray a, sl_ray b)
{
    const double origins_apart = sl_length(sl_sub(a.origin, b.origin));
    const double directions_apart = sl_length(sl_sub(a.direction, b.direction));
    return origins_apart < 1e-3 && directions_apart < 1e-4;
}

// The camera can move under a still pointer, so it is the ray that says whether there is anything new.
void pointing_drag(session *play)
{
    if (!play->dragging)
        return;
    const stage *display = play->stage;
    const sl_ray ray = sl_camera_ray(&display->camera, display->pointer_x, display->pointer_y);
    if (is_nearly_same_ray(ray, play->last_drag))
        return;
    play->last_drag = ray;
    make_gesture(play, ORDER_DRAG, display->pointer_x, display->pointer_y);
}

void pointing_let_go(session *play)
{
    if (play->dragging)
        make_gesture(play, ORDER_RELEASE, 0, 0);
    play->dragging = false;
    play->buttons.click_shoots = false;
    play->buttons.moves_block = false;
}

void pointing_release(session *play)
{
    pointing_drag(play);
    pointing_let_go(play);
}

static bool is_on_hud(const session *play, int x, int y)
{
    return hud_hides(&play->hud, play->stage, x, y);
}

void pointing_trace(const session *play, const sl_event *press)
{
    if (!is_on_hud(play, press->x, press->y))
        stage_trace_click(play->stage, play->world->scene, press);
}

static void pull_trigger(session *play)
{
    play->buttons.click_shoots = true;
    play->buttons.tapped |= button_bit(BUTTON_SHOOT);
}

// A click on an enemy, or on nothing in particular, also pulls the trigger: one button can play the whole game.
void pointing_press(session *play, const sl_event *press)
{
    if (!play->has_shown || play->stage->gave_up) // so nothing can have been aimed at
        return;
    pointing_trace(play, press);
    pointing_let_go(play);
    aim target = {0};
    if (!is_on_hud(play, press->x, press->y))
        target = make_gesture(play, ORDER_CLICK, press->x, press->y);

    const bool is_enemy = target.actor && actor_is_living_enemy(target.actor);
    if (!target.verb || is_enemy)
        pull_trigger(play);
    play->dragging = target.verb && target.actor && kind_is_mover(target.actor->kind);
    play->last_drag = sl_camera_ray(&play->stage->camera, press->x, press->y);
    play->handle = target.hit.point;
}

void pointing_press_key(session *play)
{
    const stage *display = play->stage;
    if (!play->has_shown || !display->has_pointer) {
        pull_trigger(play);
        return;
    }
    const sl_event press = {
        .kind = SL_EVENT_PRESS,
        .button = SL_BUTTON_LEFT,
        .x = display->pointer_x,
        .y = display->pointer_y,
        .window_x = display->pointer_x * display->window_width / display->camera.width,
        .window_y = display->pointer_y * display->window_height / display->camera.height,
    };
    pointing_press(play, &press);
    play->buttons.moves_block = play->dragging && targeting_is_on(&play->targeting);
    targeting_note_click(&play->targeting);
}

// Moving it -----------------------------------------------------------------------------------------------------------

static targeting_view view_of(const session *play, sl_allowance *allowance)
{
    return (targeting_view){.stage = play->stage, .world = play->world, .hud = &play->hud, .allowance = allowance};
}

void pointing_next_target(session *play)
{
    if (!play->has_shown || play->dragging)
        return;
    sl_allowance allowance = stage_allowance(play->stage);
    const bool has_moved_on = targeting_next(&play->targeting, view_of(play, &allowance));
    play->beeps |= sound_bit(has_moved_on ? SOUND_MENU : SOUND_DEFLECT);
    play->pad_pointer.is_pointing = play->pad_pointer.is_pointing && !has_moved_on;
    play->is_mouse_idle = true;
}

static void stop_targeting(session *play)
{
    play->targeting.target = (sl_object){0};
    play->buttons.moves_block = false;
}

void pointing_use_mouse(session *play)
{
    stop_targeting(play);
    play->pad_pointer.is_pointing = false;
    play->is_mouse_idle = false;
}

// The directions move a point in the world, and the pointer is kept on that.
static void nudge_block(session *play, double seconds)
{
    const world *game = play->world;
    if (game->dragged) {
        const sl_vec3 direction = button_input_direction(&play->stage->input, play->settings);
        const sl_vec3 gripped = sl_add(game->dragged->body.at, game->grip);
        const sl_vec3 lead = sl_sub(sl_add(play->handle, sl_scale(direction, NUDGE_SPEED * seconds)), gripped);
        play->handle.x = gripped.x + sl_clamp(lead.x, -LONGEST_NUDGE, LONGEST_NUDGE);
        play->handle.y = gripped.y + sl_clamp(lead.y, -LONGEST_NUDGE, LONGEST_NUDGE);
    }
    stage *display = play->stage;
    sl_vec3 seen;
    if (!sl_camera_project(&display->camera, play->handle, &seen))
        return;
    display->pointer_x = (int)floor(sl_clamp(seen.x, -SL_IMAGE_MAX_SIDE, 2 * SL_IMAGE_MAX_SIDE));
    display->pointer_y = (int)floor(sl_clamp(seen.y, -SL_IMAGE_MAX_SIDE, 2 * SL_IMAGE_MAX_SIDE));
}

void pointing_steer(session *play, double seconds)
{
    if (!play->has_shown)
        return;
    if (pad_pointer_steer(&play->pad_pointer, play->stage, seconds)) {
        play->device = DEVICE_PAD;
        stop_targeting(play);
    } else if (play->buttons.moves_block) {
        nudge_block(play, seconds);
    }
}

// What it is on -------------------------------------------------------------------------------------------------------

// The point of the dragged mover that was taken hold of.
static aim aim_at_grip(const world *game, int between)
{
    actor *mover = game->dragged;
    const sl_vec3 place = pose_between(mover->body.was, mover->body.at, between);
    const sl_hit hit = {.object = world_object_of_mover(game, mover), .point = sl_add(place, game->grip)};
    return (aim){.hit = hit, .verb = actor_verb(mover), .actor = mover};
}

// A mover that is being dragged keeps the outline, wherever the pointer has got to.
aim pointing_hover(session *play)
{
    sl_allowance allowance = stage_allowance(play->stage);
    if (!play->buttons.moves_block)
        targeting_follow(&play->targeting, view_of(play, &allowance));
    const stage *display = play->stage;
    const int x = display->pointer_x;
    const int y = display->pointer_y;
    if (play->world->dragged)
        return aim_at_grip(play->world, play->between);
    if (!display->has_pointer || !display->overlay || display->gave_up || is_on_hud(play, x, y))
        return (aim){0};
    if (play->settings->forgiving)
        return aim_forgivingly(play->world, &display->camera, x, y);
    return aim_exactly(play->world, &display->camera, x, y);
}
