// Contact shadows: a soft, unpickable blot on the ground under whatever stands or hovers over it.
#pragma once

#include "play/pose.h"

// The tile of the blot, or 0 on failure.
sl_tile shadows_tile(sl_scene *scene, sl_error *error);

// One with no tile, if there is no ground near.
sl_sprite shadows_under(const painter *p, const body *b, double width);
