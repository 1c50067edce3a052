// All that is drawn over a level while it is played.
#pragma once

#include "screen/session.h"

// Quiet for scenery; bold, and by what a click would do, for the rest.
sl_color hud_outline(const aim *target);
void hud_draw(session *s, const aim *target);

// Whether, as last drawn, it is over this pixel of the frame. Its title and what follows the pointer do not count.
bool hud_hides(const session *s, int x, int y);

// How many of a kind the level has.
int hud_total(const plan *p, const char *kind);
