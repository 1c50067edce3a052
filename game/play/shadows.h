// A soft blot on the ground under whatever stands or hovers over it.
#pragma once

#include "play/painter.h"

bool shadows_load_art(world *game, sl_error *error);

// Only a shadow that is cast takes a place, so a level with none adds nothing to its scene.
void shadows_paint(painter *canvas, const body *caster, double width);
