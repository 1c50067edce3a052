#include "play/mover.h"

#include "play/body.h"

static const double ROUNDING = 1e-9;

// A mover's way along one axis.
typedef struct leg {
    sl_axis axis;
    double distance;
    double overlap; // the part of the distance that the player is in the way of
} leg;

// Of the two, the one in front goes first, so that neither stops the other.
static void carry_player(world *game, actor *mover, leg way)
{
    body *rider = &game->player.body;
    if (way.distance < 0) {
        mover->body.at.on[way.axis] += way.distance;
        body_shift(game, rider, way.axis, way.distance, WALLS_AND_LEDGES);
    } else {
        body_shift(game, rider, way.axis, way.distance, WALLS_ONLY);
        mover->body.at.on[way.axis] += way.distance;
    }
}

// A solid mover pushes every way. A ledge only lifts, and not a player who is jumping or dropping through it.
static void push_player(world *game, actor *mover, leg way)
{
    player *hero = &game->player;
    const bool rises = way.axis == SL_AXIS_Y && way.distance > 0;
    const bool passes_ledges = hero->body.velocity.y > 0 || hero->dropping;
    const bool pushes = mover->kind->form == FORM_SOLID || (rises && !passes_ledges);
    body_shift(game, &hero->body, way.axis, pushes ? way.overlap : 0, WALLS_ONLY);
    mover->body.at.on[way.axis] += way.distance;
}

// False if the player could not be got out of the way.
static bool move_with_player(world *game, actor *mover, sl_vec3 to)
{
    const body *rider = &game->player.body;
    const bool carries = body_stands_on(rider, &mover->body);
    const sl_axis axes[] = {SL_AXIS_X, SL_AXIS_Y};
    for (int index = 0; index < SL_LENGTH(axes); index++) {
        const sl_axis axis = axes[index];
        const double distance = to.on[axis] - mover->body.at.on[axis];
        const double clear = sl_box_sweep(body_box(&mover->body), axis, distance, body_box(rider));
        const leg way = {.axis = axis, .distance = distance, .overlap = distance - clear};

        const double rider_before = rider->at.on[axis];
        if (carries)
            carry_player(game, mover, way);
        else
            push_player(game, mover, way);

        const double rider_went = fabs(rider->at.on[axis] - rider_before);
        if (mover->kind->form == FORM_SOLID && rider_went < fabs(way.overlap) - ROUNDING)
            return false;
    }
    return true;
}

bool mover_go(world *game, actor *mover, sl_vec3 to)
{
    player *hero = &game->player;
    const sl_vec3 mover_from = mover->body.at;
    const sl_vec3 player_from = hero->body.at;
    if (hero->stance != STANCE_DEFEATED && !move_with_player(game, mover, to)) {
        mover->body.at = mover_from;
        hero->body.at = player_from;
        return false;
    }
    mover->body.at = to;
    return true;
}
