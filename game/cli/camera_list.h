// The file of `bench --cameras`: one camera a line, as in "0,5,20 0,0,0 60".
#pragma once

#include "base/array.h"

#include <sightline/camera.h>

typedef SL_ARRAY(sl_camera_desc) camera_list;

// Adds at least one camera, or fails. Each is `base` with the eye, the target and the field of view of its line.
bool camera_list_read(camera_list *cameras, const char *path, sl_camera_desc base, sl_error *error);
