// From a face in space to quads on the screen: transform, clip, snap, and find the edges and planes.
#ifndef SL_SETUP_H
#define SL_SETUP_H

#include "render/walk.h"

// Completes a quad that has the fields of its first group, and visits it: once, unless it is clipped into several
// pieces or misses the walk's pixels.
void sl_set_up(sl_walk *walk, sl_quad *quad);

#endif
