// Cuts a face to the near and far planes, and to a guard band well outside the frame. Few faces need it.
#ifndef SL_CLIP_H
#define SL_CLIP_H

#include "sightline/camera.h"

enum { SL_MAX_CLIPPED_CORNERS = 16 };

// Takes corners in clip space, and returns how many there are now.
int sl_clip(const sl_camera *camera, sl_vec4 vertices[SL_MAX_CLIPPED_CORNERS], int count);

#endif
