// How shots and particles look.
#pragma once

#include "play/painter.h"

// How far toward the camera they are drawn, so that they show over the player and the actors.
#define EFFECT_FORWARD 0.2

bool effects_load_art(world *game, sl_error *error);
void effects_paint(painter *canvas);

// Whether the tile is a frame of one of them.
bool effects_own_tile(const world *game, sl_tile tile);
