// Moving bodies through the level. Every move is swept, one axis at a time, so nothing tunnels at any speed.
#pragma once

#include "play/between.h"
#include "play/state.h"

// What stops a move. Walls are solid blocks, boxes and movers. Ledges are one-way things and the tops of ladders,
// which only ever stop a fall.
typedef enum obstacles { WALLS_ONLY, WALLS_AND_LEDGES } obstacles;

// It fills the depth of the layer of blocks that the body is in.
sl_box body_box(const body *shape);
sl_vec3 body_centre(const body *shape);

// The way that it faces along X: 1 for right, and -1 for left.
double body_facing(const body *shape);

// The body where a frame shows it.
body body_between(const body *shape, int between);

// Whether a wall overlaps the box.
bool world_blocks(const world *game, sl_box box);

// How much of `distance` the body could go.
double body_sweep(const world *game, const body *shape, sl_axis axis, double distance, obstacles stopped_by);

// Goes as far as it can, and says whether that was all the way.
bool body_shift(const world *game, body *shape, sl_axis axis, double distance, obstacles stopped_by);

// Applies gravity and a tick of the vertical velocity, and sets `grounded`.
void body_fall(const world *game, body *shape, obstacles stopped_by);

// Whether the first is at rest on top of the second.
bool body_stands_on(const body *rider, const body *support);
