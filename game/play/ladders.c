#include "play/ladders.h"

#include "play/player.h"

static const double GRIP = 0.3; // how far to each side of the player's middle a ladder can be held

// Where a ladder is looked for, as heights above the player's feet.
typedef struct reach {
    double from, to;
} reach;

static const reach ABOVE_FEET = {.from = 0.1, .to = 1};
static const reach FROM_FEET_UP = {.from = 0, .to = 1};
static const reach BELOW_FEET = {.from = -0.5, .to = 0};
static const reach ABOVE_OR_BELOW = {.from = -0.5, .to = 1};

static bool is_ladder_at(const world *game, double x, reach heights)
{
    const double feet = game->player.body.at.y;
    const sl_box box = {
        .min = sl_vec(x - GRIP, feet + heights.from, 0),
        .max = sl_vec(x + GRIP, feet + heights.to, 1),
    };
    return sl_scene_overlaps(game->scene, box, TAG_LADDER);
}

static bool can_hold(const world *game, reach heights)
{
    return is_ladder_at(game, game->player.body.at.x, heights);
}

void ladders_try_grab(world *game)
{
    player *hero = &game->player;
    if (hero->stance != STANCE_FREE)
        return;
    const double up = buttons_up(game->held);
    const bool climbs_up = up > 0 && !hero->rising && can_hold(game, ABOVE_FEET);
    const bool climbs_down = up < 0 && hero->body.grounded && can_hold(game, BELOW_FEET);
    if (climbs_up || climbs_down)
        player_take_stance(hero, STANCE_CLIMBING);
}

// Draws the player to the middle of the ladder, so that one in a shaft a block wide can be entered.
static void centre_on_ladder(world *game)
{
    body *shape = &game->player.body;
    const double longest_step = TUNING.run_speed * TICK_SECONDS;
    const double hands[] = {0, GRIP, -GRIP};
    for (int index = 0; index < SL_LENGTH(hands); index++) {
        const double middle = floor(shape->at.x + hands[index]) + 0.5;
        if (is_ladder_at(game, middle, ABOVE_OR_BELOW)) {
            const double step = sl_clamp(middle - shape->at.x, -longest_step, longest_step);
            body_shift(game, shape, SL_AXIS_X, step, WALLS_ONLY);
            return;
        }
    }
}

// Goes up or down, and says whether the player is still on the ladder.
static bool climb_vertically(world *game, double up)
{
    const double distance = up * TUNING.climb_speed * TICK_SECONDS;
    const bool stopped = !body_shift(game, &game->player.body, SL_AXIS_Y, distance, WALLS_ONLY);
    if (up >= 0)
        return can_hold(game, FROM_FEET_UP);
    const bool is_on_floor = stopped && !can_hold(game, BELOW_FEET);
    return !is_on_floor && can_hold(game, ABOVE_OR_BELOW);
}

void ladders_climb(world *game)
{
    player *hero = &game->player;
    body *shape = &hero->body;
    const double up = buttons_up(game->held);
    const double right = buttons_right(game->held);

    shape->velocity = sl_vec(0, 0, 0);
    shape->grounded = false;
    if (right != 0)
        shape->facing_left = right < 0;
    hero->coyote = TUNING.coyote_ticks; // so that a ladder can be jumped from

    if (up == 0)
        body_shift(game, shape, SL_AXIS_X, right * TUNING.climb_speed * TICK_SECONDS / 2, WALLS_ONLY);
    else
        centre_on_ladder(game);
    if (!climb_vertically(game, up))
        player_take_stance(hero, STANCE_FREE);
}
