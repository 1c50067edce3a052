// Moving a camera so that the point in hand stays under the pointer.
#pragma once

#include <sightline/camera.h>

typedef enum outlook { OUTLOOK_FREE, OUTLOOK_FRONT, OUTLOOK_TOP, OUTLOOK_SIDE } outlook;

// The axis most nearly along the line of sight. Depth is favoured, since a level is built from the front.
sl_axis viewpoint_axis(const sl_camera *camera);

// Where a pixel's ray meets the plane at `level` on an axis, if that is in sight.
bool viewpoint_meet(const sl_camera *camera, int x, int y, sl_axis axis, double level, sl_vec3 *point);

void viewpoint_shift(sl_camera_desc *view, sl_vec3 by);

// `across` and `down` are in pixels of `camera`, which must have been made from `view`.
void viewpoint_pan(sl_camera_desc *view, const sl_camera *camera, sl_vec3 grip, int across, int down);
void viewpoint_orbit(sl_camera_desc *view, const sl_camera *camera, sl_vec3 pivot, int across, int down);
void viewpoint_zoom(sl_camera_desc *view, sl_vec3 toward, double factor);
void viewpoint_frame(sl_camera_desc *view, sl_box box);
void viewpoint_look(sl_camera_desc *view, outlook how);
