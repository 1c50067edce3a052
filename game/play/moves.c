#include "play/moves.h"

#include "play/ladders.h"
#include "play/particles.h"
#include "play/player.h"
#include "play/shots.h"

enum { CORNER_STEPS = 7, ARM_OUT_TICKS = 18 };

static const double HARD_LANDING_SPEED = 12;

// Jumping and sliding -------------------------------------------------------------------------------------------------

static bool has_room_to_stand(const world *game)
{
    return !world_blocks(game, player_standing_box(game->player.body.at));
}

static void stand_up(player *hero)
{
    player_take_stance(hero, STANCE_FREE);
    hero->body.height = TUNING.height;
}

static void start_slide(world *game)
{
    player *hero = &game->player;
    player_take_stance(hero, STANCE_SLIDING);
    hero->body.height = TUNING.slide_height;
    particles_dust(game, hero->body.at, 3);
    world_sound(game, SOUND_SLIDE);
}

static void jump(world *game)
{
    player *hero = &game->player;
    stand_up(hero);
    hero->body.velocity.y = TUNING.jump_speed;
    hero->body.grounded = false;
    hero->rising = true;
    hero->coyote = 0;
    hero->jump_buffer = 0;
    world_sound(game, SOUND_JUMP);
}

// With down held, the jump button drops through a ledge, and slides on anything else.
static void drop_or_slide(world *game)
{
    game->player.jump_buffer = 0;
    if (player_is_supported(game, WALLS_ONLY))
        start_slide(game);
    else
        game->player.dropping = TUNING.drop_ticks;
}

static void use_jump_and_slide(world *game)
{
    const player *hero = &game->player;
    const bool is_standing = hero->body.grounded && hero->stance == STANCE_FREE;
    const bool wants_jump = hero->jump_buffer > 0;
    if (wants_jump && is_standing && has_button(game->held, BUTTON_DOWN))
        drop_or_slide(game);
    else if (wants_jump && hero->coyote && has_room_to_stand(game))
        jump(game);
    else if (is_standing && has_button(game->pressed, BUTTON_SLIDE))
        start_slide(game);
}

// Shooting ------------------------------------------------------------------------------------------------------------

static void fire(world *game, shot_kind kind)
{
    shots_fire(game, kind);
    game->player.reload = TUNING.reload_ticks;
    game->player.arm_out = ARM_OUT_TICKS;
}

// A press fires at once. Holding on charges a stronger shot, which letting go fires.
static void use_blaster(world *game)
{
    player *hero = &game->player;
    const bool is_held = has_button(game->held, BUTTON_SHOOT);
    if (!is_held && hero->charge >= TUNING.charge_ticks)
        fire(game, SHOT_CHARGED);
    else if (has_button(game->pressed, BUTTON_SHOOT) && !hero->reload)
        fire(game, SHOT_PLAIN);

    hero->charge = is_held ? hero->charge + 1 : 0;
    if (hero->charge == TUNING.charge_ticks)
        world_sound(game, SOUND_CHARGED);
}

// Running -------------------------------------------------------------------------------------------------------------

// Faces the way that is pushed, and says whether that was a turn.
static bool turn_toward(body *shape, double right)
{
    const bool turns = right == -body_facing(shape);
    if (turns)
        shape->facing_left = !shape->facing_left;
    return turns;
}

// A slide goes on for as long as there is no room to stand, and can be steered back out.
static void steer(world *game)
{
    player *hero = &game->player;
    body *shape = &hero->body;
    const double right = hero->stance == STANCE_WON ? 0 : buttons_right(game->held);
    const bool turned = turn_toward(shape, right);

    const bool slide_is_spent = turned || !shape->grounded || hero->stance_ticks >= TUNING.slide_ticks;
    if (hero->stance == STANCE_SLIDING && slide_is_spent && has_room_to_stand(game))
        stand_up(hero);

    if (hero->stance == STANCE_SLIDING) {
        shape->velocity.x = body_facing(shape) * TUNING.slide_speed;
    } else {
        const double most_change = TUNING.acceleration * TICK_SECONDS;
        shape->velocity.x += sl_clamp(right * TUNING.run_speed - shape->velocity.x, -most_change, most_change);
    }
}

// Letting go of the button cuts a jump short.
static void limit_jump(world *game)
{
    player *hero = &game->player;
    if (!hero->rising)
        return;
    if (!has_button(game->held, BUTTON_JUMP))
        hero->body.velocity.y = fmin(hero->body.velocity.y, TUNING.released_jump_speed);
    hero->rising = hero->body.velocity.y > TUNING.released_jump_speed;
}

// Walks up a low step, as slopes are made of. False, having done nothing, if it cannot.
static bool step_up(world *game, double distance)
{
    body raised = game->player.body;
    if (!raised.grounded)
        return false;
    if (!body_shift(game, &raised, SL_AXIS_Y, TUNING.step_height, WALLS_ONLY))
        return false;
    if (!body_shift(game, &raised, SL_AXIS_X, distance, WALLS_ONLY))
        return false;
    body_shift(game, &raised, SL_AXIS_Y, -TUNING.step_height, WALLS_AND_LEDGES);
    game->player.body = raised;
    return true;
}

static void move_across(world *game)
{
    body *shape = &game->player.body;
    const double distance = shape->velocity.x * TICK_SECONDS;
    const double goal = shape->at.x + distance;
    if (body_shift(game, shape, SL_AXIS_X, distance, WALLS_ONLY))
        return;
    if (!step_up(game, goal - shape->at.x))
        shape->velocity.x = 0;
}

static bool has_headroom(const world *game, const body *shape)
{
    const double rise = shape->velocity.y * TICK_SECONDS;
    return rise <= 0 || body_sweep(game, shape, SL_AXIS_Y, rise, WALLS_ONLY) == rise;
}

// False, having done nothing, unless that gives headroom. It never slips against the way that the player runs.
static bool slip_aside(world *game, double distance)
{
    body moved = game->player.body;
    if (distance * moved.velocity.x < 0)
        return false;
    if (!body_shift(game, &moved, SL_AXIS_X, distance, WALLS_ONLY) || !has_headroom(game, &moved))
        return false;
    game->player.body = moved;
    return true;
}

// A head that would just catch a corner slips round it, by the shortest way.
static void round_corner(world *game)
{
    if (has_headroom(game, &game->player.body))
        return;
    for (int steps = 1; steps <= CORNER_STEPS; steps++) {
        const double distance = steps * TUNING.corner_reach / CORNER_STEPS;
        if (slip_aside(game, distance) || slip_aside(game, -distance))
            return;
    }
}

static void fall(world *game)
{
    body *shape = &game->player.body;
    const bool is_fast = shape->velocity.y < -HARD_LANDING_SPEED;
    body_fall(game, shape, game->player.dropping ? WALLS_ONLY : WALLS_AND_LEDGES);
    if (shape->grounded && is_fast) {
        particles_dust(game, shape->at, 2);
        world_sound(game, SOUND_LAND);
    }
}

static void run_and_fall(world *game)
{
    if (!game->player.stun)
        steer(game);
    limit_jump(game);
    move_across(game);
    round_corner(game);
    fall(game);
}

// The tick ------------------------------------------------------------------------------------------------------------

// Whether the player is in a hazard or the pit. The box is shrunk, so that a graze is forgiven.
static bool is_in_peril(const world *game)
{
    const double margin = TUNING.hazard_margin;
    sl_box box = body_box(&game->player.body);
    box.min = sl_add(box.min, sl_vec(margin, 2 * margin, 0));
    box.max = sl_sub(box.max, sl_vec(margin, margin, 0));
    return box.min.y < game->pit || sl_scene_overlaps(game->scene, box, TAG_HAZARD);
}

static void update_timers(world *game)
{
    player *hero = &game->player;
    count_down(&hero->coyote);
    count_down(&hero->jump_buffer);
    count_down(&hero->dropping);
    count_down(&hero->stun);
    count_down(&hero->mercy);
    count_down(&hero->reload);
    count_down(&hero->arm_out);
    hero->stance_ticks++;

    // Each lasts for this tick and so many more.
    if (hero->body.grounded)
        hero->coyote = TUNING.coyote_ticks + 1;
    if (has_button(game->pressed, BUTTON_JUMP))
        hero->jump_buffer = TUNING.buffer_ticks + 1;
}

void moves_step(world *game)
{
    const player *hero = &game->player;
    update_timers(game);
    if (hero->stance == STANCE_DEFEATED)
        return;

    if (!hero->stun && player_is_active(hero)) {
        ladders_try_grab(game);
        use_jump_and_slide(game);
        use_blaster(game);
    }

    if (hero->stance == STANCE_CLIMBING)
        ladders_climb(game);
    else
        run_and_fall(game);

    if (player_is_active(hero) && is_in_peril(game))
        player_defeat(game);
}
