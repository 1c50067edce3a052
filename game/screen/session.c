#include "screen/session.h"

#include "play/actor.h"
#include "play/follow.h"
#include "play/pose.h"
#include "screen/hud.h"

#include <string.h>

enum { VICTORY_TICKS = 100 };

// After a longer stall the game slows down rather than leaps.
static const double LONGEST_FRAME = 0.2, DEAD_ZONE = 0.18;

bool session_start(session *s, stage *on, const settings *chosen, sl_scene *scene, const plan *p, sl_vec3 start,
                   sl_error *error)
{
    *s = (session){.stage = on, .settings = chosen};
    session_resume(s);
    s->world = world_create(scene, p, &start, error);
    return s->world && art_load_sheet(&s->icons, "items.png", error);
}

void session_stop(session *s)
{
    world_destroy(s->world);
    s->world = NULL;
    sl_image_free(&s->icons);
}

static buttons buttons_down(const session *s)
{
    buttons down = s->firing ? 1U << BUTTON_SHOOT : 0;
    for (button b = 0; b < BUTTON_COUNT; b++)
        for (const sl_key *key = s->settings->keys[b]; key < s->settings->keys[b] + MAX_BINDINGS; key++)
            down |= (unsigned)(*key >= FIRST_MOUSE_KEY ? s->mouse[*key - FIRST_MOUSE_KEY] : s->stage->held[*key]) << b;
    return down;
}

static aim gesture_at(session *s, order_kind kind, int x, int y)
{
    const sl_camera *shown = &s->stage->camera;
    const gesture g = {kind, s->between, shown->width, shown->height, x, y, s->settings->forgiving};
    s->earlier.valid = false; // going back would undo this
    return replay_record_gesture(s->recording, s->world, &g);
}

// The camera can move under a still pointer, so it is the ray that says whether there is anything new.
static void drag(session *s)
{
    const stage *on = s->stage;
    const sl_ray ray = sl_camera_ray(&on->camera, on->pointer_x, on->pointer_y);
    if (sl_length(sl_sub(ray.origin, s->last_drag.origin)) < 1e-3 &&
        sl_length(sl_sub(ray.direction, s->last_drag.direction)) < 1e-4)
        return;
    s->last_drag = ray;
    gesture_at(s, ORDER_DRAG, on->pointer_x, on->pointer_y);
}

static void release(session *s)
{
    if (s->dragging)
        gesture_at(s, ORDER_RELEASE, 0, 0);
    s->firing = s->dragging = false;
}

// A press made during a slow frame was aimed at the frame before. So play goes back there, and the press is answered
// and recorded as if it had come in time; the ticks since are run again.
static void rewind_for(session *s, const sl_event *event)
{
    const moment *then = &s->earlier;
    if (!event->overtaken || !then->valid || s->world->player.stance == STANCE_WON)
        return;
    if (s->recording)
        replay_rewind(s->recording, &then->recording);
    s->playback = then->playback;
    s->tapped |= then->tapped;
    s->ignored = then->ignored;
    s->between = then->between;
    s->owed = then->owed;
    s->earlier.valid = false;
    world_rewind(s->world);
    world_pose(s->world, s->between);
    stage_recall(s->stage, true);
}

// A click on an enemy, or on nothing in particular, also pulls the trigger: one button can play the whole game.
static void press(session *s, const sl_event *event)
{
    const bool on_scene = !hud_hides(s, event->x, event->y);
    if (on_scene)
        stage_click(s->stage, s->world->scene, event);
    release(s);
    const aim hit = on_scene ? gesture_at(s, ORDER_CLICK, event->x, event->y) : (aim){0};
    s->firing = !hit.verb || (hit.actor && hit.actor->health > 0);
    s->tapped |= s->firing ? 1U << BUTTON_SHOOT : 0;
    s->dragging = hit.verb && hit.actor && hit.actor->kind->form != FORM_SPRITE;
    s->last_drag = sl_camera_ray(&s->stage->camera, event->x, event->y);
}

static void use_pointer(session *s, const sl_event *event)
{
    if (event->kind == SL_EVENT_PRESS && s->shown) {
        press(s, event);
        return;
    }
    if (s->dragging)
        drag(s);
    release(s);
}

static void use_key(session *s, sl_key key, bool down)
{
    const stage *on = s->stage;
    s->on_pad = down ? key_is_on_pad(key) : s->on_pad;
    for (button b = 0; b < BUTTON_COUNT && down; b++)
        s->tapped |= (unsigned)settings_binds(s->settings, (action)b, key) << b;
    if (settings_binds(s->settings, ACTION_CLICK, key))
        use_pointer(s, &(sl_event){.kind = down ? SL_EVENT_PRESS : SL_EVENT_RELEASE,
                                   .x = on->pointer_x,
                                   .y = on->pointer_y,
                                   .window_x = on->pointer_x * on->ready_width / (on->camera.width + !s->shown),
                                   .window_y = on->pointer_y * on->ready_height / (on->camera.height + !s->shown)});
}

void session_resume(session *s)
{
    release(s);
    memset(s->mouse, 0, sizeof s->mouse);
    s->stick[0] = s->stick[1] = 0;
    s->tapped = 0;
    s->earlier.valid = false;
    s->ignored = buttons_down(s) & 1U << BUTTON_JUMP; // it is also the key that chooses from a menu
}

void session_event(session *s, const sl_event *event)
{
    const bool is_button = event->kind == SL_EVENT_PRESS || event->kind == SL_EVENT_RELEASE;
    rewind_for(s, event);
    if (s->playback.replay) {
        if (event->kind == SL_EVENT_PRESS && !hud_hides(s, event->x, event->y))
            stage_click(s->stage, s->world->scene, event);
    } else if (is_button && event->button == SL_BUTTON_LEFT) {
        use_pointer(s, event);
    } else if (is_button) {
        s->mouse[event->button] = event->kind == SL_EVENT_PRESS;
        use_key(s, FIRST_MOUSE_KEY + (sl_key)event->button, s->mouse[event->button]);
    } else if ((event->kind == SL_EVENT_KEY_DOWN && !event->repeat) || event->kind == SL_EVENT_KEY_UP) {
        use_key(s, event->key, event->kind == SL_EVENT_KEY_DOWN);
    } else if (event->kind == SL_EVENT_STICK) {
        s->stick[0] = event->across;
        s->stick[1] = event->down;
    } else if (event->kind == SL_EVENT_MOVE) {
        s->pad_points = false;
    } else if (event->kind == SL_EVENT_FOCUS_LOST) {
        session_resume(s);
    }
}

// Its speed goes with the square of the push, which leaves room for fine aim.
static void steer_pointer(session *s, double seconds)
{
    stage *on = s->stage;
    const double size[2] = {on->camera.width, on->camera.height}, from[2] = {on->pointer_x, on->pointer_y};
    const double push = sl_length(sl_vec(s->stick[0], s->stick[1], 0));
    if (push <= DEAD_ZONE || !s->shown)
        return;
    const double share = (fmin(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
    const double step = share * share * TUNING.stick_speed * fmin(size[0], size[1]) * seconds / push;
    for (int axis = 0; axis < 2; axis++) {
        const double at = s->pad_points ? s->pad_pointer[axis] : on->has_pointer ? from[axis] : size[axis] / 2;
        s->pad_pointer[axis] = sl_clamp(at + s->stick[axis] * step, 0, size[axis] - 1);
    }
    on->pointer_x = (int)s->pad_pointer[0];
    on->pointer_y = (int)s->pad_pointer[1];
    s->pad_points = s->on_pad = on->has_pointer = true;
}

static void tick(session *s)
{
    if (s->playback.replay && playhead_step(&s->playback, s->world))
        return;
    const buttons down = s->playback.replay ? 0 : buttons_down(s);
    s->ignored &= down;
    replay_record_step(s->recording, s->world, (down & ~s->ignored) | s->tapped);
    s->tapped = 0;
}

static sounds run_due_ticks(session *s)
{
    sounds heard = 0;
    for (int due = (int)s->owed; due > 0; due--) {
        tick(s);
        heard |= s->world->heard;
    }
    s->owed -= floor(s->owed);
    return heard;
}

sounds session_advance(session *s, double seconds)
{
    seconds = sl_clamp(seconds, 0, LONGEST_FRAME);
    const sounds after_rewind = run_due_ticks(s) & ~s->earlier.heard;
    s->between = (int)(s->owed * POSE_STEPS);
    steer_pointer(s, seconds);
    s->owed += seconds * TICKS_PER_SECOND;
    if (s->dragging && s->owed >= 1)
        drag(s);
    world_remember(s->world);
    s->earlier = (moment){
        s->shown, s->recording ? *s->recording : (replay){0}, s->playback, s->tapped, s->ignored, s->between, s->owed};
    s->earlier.heard = run_due_ticks(s);
    return after_rewind | s->earlier.heard;
}

static void pose_and_aim(session *s)
{
    s->between = (int)(fmin(s->owed, 1) * POSE_STEPS); // more is owed if a pause follows a rewind
    s->shown = true;
    world_pose(s->world, s->between);
    stage_aim(s->stage, s->world->scene, follow_camera(s->world, s->between, 1, 1));
}

void session_draw_scene(session *s)
{
    pose_and_aim(s);
    stage_draw(s->stage, s->world->scene, &(sl_hit){0}, 0);
}

// A block that is being dragged keeps the outline, wherever the pointer has got to.
static aim hovered(const session *s)
{
    const stage *on = s->stage;
    const world *w = s->world;
    if (w->dragged) {
        const int index = w->first_box + (int)(w->dragged - w->actors);
        const sl_vec3 at = pose_between(w->dragged->body.was, w->dragged->body.at, s->between);
        const sl_object box = {.kind = SL_BOX, .tile = w->dragged->look, .index = index};
        return (aim){{.object = box, .point = sl_add(at, w->grip)}, actor_verb(w->dragged), w->dragged};
    }
    if (!on->has_pointer || !on->overlay || hud_hides(s, on->pointer_x, on->pointer_y))
        return (aim){0};
    return world_aim(w, &on->camera, on->pointer_x, on->pointer_y, s->settings->forgiving);
}

void session_draw(session *s)
{
    pose_and_aim(s);
    const aim target = hovered(s);
    stage_draw(s->stage, s->world->scene, &target.hit, hud_outline(&target));
    if (s->stage->overlay)
        hud_draw(s, &target);
}

bool session_is_over(const session *s)
{
    const player *p = &s->world->player;
    if (p->stance == STANCE_WON)
        return p->stance_ticks >= VICTORY_TICKS;
    return s->playback.replay && s->world->tick >= s->playback.replay->ticks;
}
