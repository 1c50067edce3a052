// The table of how the engine's cost grows.
#pragma once

#include <sightline/render.h>

void print_scaling(sl_renderer_desc desc, sl_image target);
