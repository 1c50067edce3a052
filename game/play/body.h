// Moving things through the level. Every move is swept, one axis at a time, so nothing tunnels at any speed.
#pragma once

#include "play/world.h"

// It fills the depth of the layer of blocks that the body is in.
sl_box body_box(const body *b);
sl_vec3 body_centre(const body *b);

// Whether a solid block, box or actor overlaps the box.
bool world_blocks(const world *w, sl_box box);

// How much of `distance` a box can go. With `ledges`, a fall also ends on one-way things and on the tops of ladders.
double world_sweep(const world *w, sl_box box, sl_axis axis, double distance, bool ledges);

// Goes as far as it can, and says whether that was all the way.
bool body_shift(const world *w, body *b, sl_axis axis, double distance, bool ledges);

// Applies gravity and a tick of the vertical velocity, and sets `grounded`.
void body_fall(const world *w, body *b, bool ledges);

// Moves a box actor, which carries or pushes the player. It stays put, and returns false, rather than crush.
bool mover_go(world *w, actor *a, sl_vec3 to);
