// The ways in which the camera of `sightline view` moves. Each changes a camera's description.
#pragma once

#include <sightline/camera.h>

void free_camera_shift(sl_camera_desc *desc, sl_vec3 by);

// Both follow a drag of so many pixels over the frame that `shown` drew. Panning keeps the target under the pointer,
// and orbiting turns the eye around it.
void free_camera_pan(sl_camera_desc *desc, const sl_camera *shown, int across, int down);
void free_camera_orbit(sl_camera_desc *desc, const sl_camera *shown, int across, int down);

// A factor above 1 shows more.
void free_camera_zoom(sl_camera_desc *desc, double factor);

// A view of the camera from outside, in which its frustum can be seen whole.
sl_camera_desc free_camera_onlooker(const sl_camera_desc *desc, const sl_camera *shown);
