#include "play/player.h"

#include "play/body.h"
#include "play/shots.h"

enum { MOST_LIFTS = 256, CORNER_TRIES = 7, AIM_TICKS = 18 };
static const double MIDDLE_OF_LAYER = 0.5, LADDER_GRIP = 0.3, HARD_LANDING = 12;

sl_box player_box_at(sl_vec3 feet, bool sliding)
{
    return body_box(&(body){.at = sl_vec(feet.x, feet.y, MIDDLE_OF_LAYER),
                            .width = TUNING.width,
                            .height = sliding ? TUNING.slide_height : TUNING.height});
}

void player_begin(world *w, sl_vec3 feet)
{
    feet.z = MIDDLE_OF_LAYER;
    for (int lifts = 0; lifts < MOST_LIFTS && world_blocks(w, player_box_at(feet, false)); lifts++)
        feet.y = floor(feet.y) + 1;
    w->player = (player){.body = {.at = feet, .was = feet, .width = TUNING.width, .height = TUNING.height},
                         .health = TUNING.health,
                         .mercy = w->tick ? TUNING.mercy_ticks : 0};
    w->player.body.grounded = world_sweep(w, body_box(&w->player.body), SL_AXIS_Y, -0.01, true) > -0.01;
}

bool player_is_active(const player *p)
{
    return p->stance != STANCE_DEFEATED && p->stance != STANCE_WON;
}

void player_take_stance(player *p, stance s)
{
    p->stance = s;
    p->stance_ticks = 0;
}

static void defeat(world *w)
{
    player *p = &w->player;
    p->health = 0;
    p->lock = NULL;
    player_take_stance(p, STANCE_DEFEATED);
    particles_ring(w, body_centre(&p->body));
    world_sound(w, SOUND_DEFEAT);
}

bool player_hurt(world *w, sl_vec3 source)
{
    player *p = &w->player;
    if (p->mercy || !player_is_active(p))
        return false;
    p->mercy = TUNING.mercy_ticks;
    p->stun = TUNING.stun_ticks;
    p->rising = false;
    p->body.facing_left = source.x < p->body.at.x;
    p->body.velocity = sl_vec((p->body.facing_left ? 1 : -1) * TUNING.knockback_speed, TUNING.knockback_lift, 0);
    if (p->stance == STANCE_CLIMBING)
        player_take_stance(p, STANCE_FREE);
    w->camera.shaking = TUNING.stun_ticks;
    particles_burst(w, EFFECT_SPARK, body_centre(&p->body), 6);
    world_sound(w, SOUND_HURT);
    if (--p->health == 0)
        defeat(w);
    return true;
}

static double pushed(const world *w, button positive, button negative)
{
    return (double)has_button(w->held, positive) - (double)has_button(w->held, negative);
}

static bool can_stand(const world *w)
{
    return !world_blocks(w, player_box_at(w->player.body.at, false));
}

static bool is_ladder(const world *w, double x, double from, double to)
{
    return sl_scene_overlaps(w->scene, (sl_box){sl_vec(x - LADDER_GRIP, from, 0), sl_vec(x + LADDER_GRIP, to, 1)},
                             TAG_LADDER);
}

static void try_ladder(world *w)
{
    player *p = &w->player;
    const sl_vec3 at = p->body.at;
    const double way = pushed(w, BUTTON_UP, BUTTON_DOWN);
    const bool up = way > 0 && !p->rising && is_ladder(w, at.x, at.y + 0.1, at.y + 1);
    const bool down = way < 0 && p->body.grounded && is_ladder(w, at.x, at.y - 0.5, at.y);
    if (p->stance == STANCE_FREE && (up || down))
        player_take_stance(p, STANCE_CLIMBING);
}

// Draws the player to the middle of the ladder, so that one in a shaft a block wide can be entered.
static void centre_on_ladder(world *w)
{
    body *b = &w->player.body;
    const double most = TUNING.run_speed * TICK_SECONDS;
    for (int side = 0; side < 3; side++) {
        const double middle = floor(b->at.x + (side == 2 ? -1 : side) * LADDER_GRIP) + 0.5;
        if (is_ladder(w, middle, b->at.y - 0.5, b->at.y + 1)) {
            body_shift(w, b, SL_AXIS_X, sl_clamp(middle - b->at.x, -most, most), false);
            return;
        }
    }
}

static void climb(world *w)
{
    player *p = &w->player;
    body *b = &p->body;
    const double way = pushed(w, BUTTON_UP, BUTTON_DOWN), across = pushed(w, BUTTON_RIGHT, BUTTON_LEFT);
    b->velocity = sl_vec(0, 0, 0);
    b->grounded = false;
    b->facing_left = across == 0 ? b->facing_left : across < 0;
    p->coyote = TUNING.coyote_ticks;
    if (way == 0)
        body_shift(w, b, SL_AXIS_X, across * TUNING.climb_speed * TICK_SECONDS / 2, false);
    else
        centre_on_ladder(w);
    const bool stopped = !body_shift(w, b, SL_AXIS_Y, way * TUNING.climb_speed * TICK_SECONDS, false);
    const bool on_floor = stopped && way < 0 && !is_ladder(w, b->at.x, b->at.y - 0.5, b->at.y);
    if (on_floor || !is_ladder(w, b->at.x, b->at.y - (way < 0 ? 0.5 : 0), b->at.y + 1))
        player_take_stance(p, STANCE_FREE);
}

static void start_slide(world *w)
{
    player_take_stance(&w->player, STANCE_SLIDING);
    w->player.body.height = TUNING.slide_height;
    particles_burst(w, EFFECT_DUST, w->player.body.at, 3);
    world_sound(w, SOUND_SLIDE);
}

static void stand_up(player *p)
{
    player_take_stance(p, STANCE_FREE);
    p->body.height = TUNING.height;
}

static void jump(world *w)
{
    player *p = &w->player;
    stand_up(p);
    p->body.velocity.y = TUNING.jump_speed;
    p->body.grounded = false;
    p->rising = true;
    p->coyote = p->buffer = 0;
    world_sound(w, SOUND_JUMP);
}

// With down held, the jump button drops through a ledge, and slides on anything else.
static void use_buttons(world *w)
{
    player *p = &w->player;
    const bool standing = p->body.grounded && p->stance == STANCE_FREE;
    if (p->buffer && standing && has_button(w->held, BUTTON_DOWN)) {
        p->buffer = 0;
        if (world_sweep(w, body_box(&p->body), SL_AXIS_Y, -0.01, false) == -0.01)
            p->dropping = TUNING.drop_ticks;
        else
            start_slide(w);
    } else if (p->buffer && p->coyote && can_stand(w)) {
        jump(w);
    } else if (standing && has_button(w->pressed, BUTTON_SLIDE)) {
        start_slide(w);
    }
}

// A slide goes on for as long as there is no room to stand, and can be steered back out.
static void steer(world *w)
{
    player *p = &w->player;
    body *b = &p->body;
    const double way = p->stance == STANCE_WON ? 0 : pushed(w, BUTTON_RIGHT, BUTTON_LEFT);
    const bool turned = way != 0 && (way < 0) != b->facing_left;
    b->facing_left ^= turned;
    if (p->stance == STANCE_SLIDING && (turned || !b->grounded || p->stance_ticks >= TUNING.slide_ticks) &&
        can_stand(w))
        stand_up(p);
    const double change = TUNING.acceleration * TICK_SECONDS;
    if (p->stance == STANCE_SLIDING)
        b->velocity.x = b->facing_left ? -TUNING.slide_speed : TUNING.slide_speed;
    else
        b->velocity.x += sl_clamp(way * TUNING.run_speed - b->velocity.x, -change, change);
}

// A head that would just catch a corner slips round it.
static void round_corner(world *w)
{
    body *b = &w->player.body;
    const double rise = b->velocity.y * TICK_SECONDS;
    if (rise <= 0 || world_sweep(w, body_box(b), SL_AXIS_Y, rise, false) == rise)
        return;
    for (int attempt = 2; attempt < 2 * (CORNER_TRIES + 1); attempt++) {
        const int steps = attempt / 2;
        const double aside = (attempt % 2 ? -steps : steps) * TUNING.corner_reach / CORNER_TRIES;
        body moved = *b;
        if (aside * b->velocity.x >= 0 && body_shift(w, &moved, SL_AXIS_X, aside, false) &&
            world_sweep(w, body_box(&moved), SL_AXIS_Y, rise, false) == rise) {
            *b = moved;
            return;
        }
    }
}

// Walks up a low step, as slopes are made of.
static bool step_up(world *w, double distance)
{
    body raised = w->player.body;
    if (!raised.grounded || !body_shift(w, &raised, SL_AXIS_Y, TUNING.step_height, false) ||
        !body_shift(w, &raised, SL_AXIS_X, distance, false))
        return false;
    body_shift(w, &raised, SL_AXIS_Y, -TUNING.step_height, true);
    w->player.body = raised;
    return true;
}

static void move(world *w)
{
    player *p = &w->player;
    body *b = &p->body;
    if (p->rising && !has_button(w->held, BUTTON_JUMP))
        b->velocity.y = fmin(b->velocity.y, TUNING.released_jump_speed);
    p->rising = p->rising && b->velocity.y > TUNING.released_jump_speed;
    const double goal = b->at.x + b->velocity.x * TICK_SECONDS;
    if (!body_shift(w, b, SL_AXIS_X, b->velocity.x * TICK_SECONDS, false) && !step_up(w, goal - b->at.x))
        b->velocity.x = 0;
    round_corner(w);
    const bool fast = b->velocity.y < -HARD_LANDING;
    body_fall(w, b, !p->dropping);
    if (b->grounded && fast) {
        particles_burst(w, EFFECT_DUST, b->at, 2);
        world_sound(w, SOUND_LAND);
    }
}

// A press fires at once; holding on charges a stronger shot, which letting go fires.
static void use_blaster(world *w)
{
    player *p = &w->player;
    const bool held = has_button(w->held, BUTTON_SHOOT), charged = !held && p->charge >= TUNING.charge_ticks;
    if (charged || (has_button(w->pressed, BUTTON_SHOOT) && !p->reload)) {
        shots_fire(w, charged);
        p->reload = TUNING.reload_ticks;
        p->aiming = AIM_TICKS;
    }
    p->charge = held ? p->charge + 1 : 0;
    if (p->charge == TUNING.charge_ticks)
        world_sound(w, SOUND_CHARGED);
}

static bool is_in_peril(const world *w)
{
    const double margin = TUNING.hazard_margin;
    sl_box box = body_box(&w->player.body);
    box.min = sl_add(box.min, sl_vec(margin, 2 * margin, 0));
    box.max = sl_sub(box.max, sl_vec(margin, margin, 0));
    return box.min.y < w->pit || sl_scene_overlaps(w->scene, box, TAG_HAZARD);
}

static void count_down(world *w)
{
    player *p = &w->player;
    int *const timers[] = {&p->coyote, &p->buffer, &p->dropping, &p->stun, &p->mercy, &p->reload, &p->aiming};
    for (size_t at = 0; at < sizeof timers / sizeof(int *); at++)
        *timers[at] -= *timers[at] > 0;
    p->stance_ticks++;
    if (p->body.grounded)
        p->coyote = TUNING.coyote_ticks + 1;
    if (has_button(w->pressed, BUTTON_JUMP))
        p->buffer = TUNING.buffer_ticks + 1;
}

void player_step(world *w)
{
    player *p = &w->player;
    count_down(w);
    if (p->stance == STANCE_DEFEATED)
        return;
    if (!p->stun && player_is_active(p)) {
        try_ladder(w);
        use_buttons(w);
        use_blaster(w);
    }
    if (p->stance == STANCE_CLIMBING) {
        climb(w);
    } else {
        if (!p->stun)
            steer(w);
        move(w);
    }
    if (player_is_active(p) && is_in_peril(w))
        defeat(w);
}
