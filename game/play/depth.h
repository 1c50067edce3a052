// How the player could get at an actor, going by its depth alone.
#pragma once

#include "pick/allowance.h"
#include "play/plan.h"

typedef enum depth_reach {
    REACH_AS_USUAL, // it is in the player's layer, or need not be
    REACH_BY_CLICK_ONLY,
    REACH_NEVER_TOUCHED, // it works only by touch, and is not in that layer
    REACH_NEVER_SEEN,    // a click would do, but the camera never has it in sight
} depth_reach;

// For asking about all of a level's actors. Once it has run out, they get the benefit of the doubt, and count as seen.
sl_allowance depth_allowance(void);

// The scene must be without the actors.
depth_reach depth_reach_of(sl_allowance *allowance, const plan *rules, const sl_scene *scene, const actor_spec *spec);
