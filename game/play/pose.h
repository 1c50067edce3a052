// Writes a world into its scene, as sprites and boxes that are drawn and picked like any others.
#pragma once

#include "play/world.h"

// The moment between two ticks is a whole number, so that a replay can pose the very same frame.
enum { POSE_STEPS = 256 };

// `between` runs from 0 at the previous tick to POSE_STEPS at the latest.
void world_pose(world *w, int between);
sl_vec3 pose_between(sl_vec3 was, sl_vec3 at, int between);

// The actor that a picked object is, or NULL. What a kind paints around an actor is scenery.
actor *world_actor_of(const world *w, sl_object object);

// For the `paint` of a kind.
struct painter {
    world *world;
    int between;
    int next_sprite, next_box;
};
void paint_sprite(painter *p, sl_tile tile, sl_vec3 centre, double width, double height);
void paint_box(painter *p, sl_tile tile, sl_box box);

// For the world: adds the art to the scene; takes out what would collide; takes out everything.
bool pose_prepare(world *w, sl_error *error);
void pose_withdraw(world *w);
void pose_clear(world *w);
