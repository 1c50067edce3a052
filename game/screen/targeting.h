// Pointing without aiming: a key steps through what is in sight and can be clicked, and the pointer stays on its
// choice. Only the stage's pointer is moved, so the click that follows is picked and recorded like any other.
#pragma once

#include "screen/hud.h"

enum { MOST_OFFERS = 256 };

// All zero leaves the pointer alone.
typedef struct targeting {
    sl_object target; // of kind SL_NOTHING if there is none

    // What has had its turn in this round. Things move, so their order alone would skip some and repeat others.
    sl_object offered[MOST_OFFERS];
    int offer_count;
    int last_tick; // of an offer
} targeting;

// The frame that was last drawn, with the world still posed for it.
typedef struct targeting_view {
    stage *stage;
    const world *world;
    const hud_state *hud;
    sl_allowance *allowance; // for all the picks of one search
} targeting_view;

static inline bool targeting_is_on(const targeting *chooser)
{
    return chooser->target.kind != SL_NOTHING;
}

// Goes on to the next. What the way depends on comes first, then enemies, then what can be picked up; and within each
// of those, the nearest to the player. False if there is nothing in sight.
bool targeting_next(targeting *chooser, targeting_view view);

// Keeps the pointer on a pixel where the target shows, or on its middle while it is hidden. A target that is used up or
// has left the frame is dropped, and leaves no pointer.
void targeting_follow(targeting *chooser, targeting_view view);

// After a click, the next round starts from the nearest again.
void targeting_note_click(targeting *chooser);
