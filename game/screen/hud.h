// All that is drawn over a level while it is played.
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "screen/session.h"

// Quiet for scenery; bold, and by what a click would do, for the rest.
sl_color hud_outline(const aim *target);
void hud_draw(const session *s, const aim *target);

// How many of a kind the level has.
int hud_total(const plan *p, const char *kind);

#endif
