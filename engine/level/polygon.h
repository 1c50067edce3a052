// Cuts a polygon into triangles. Exporters write concave ones too, which a fan would get wrong.
#ifndef SL_POLYGON_H
#define SL_POLYGON_H

#include "sightline/mesh.h"

enum { SL_MAX_POLYGON_CORNERS = 1024 };

// Removes a corner whose triangle lies inside the polygon, and returns that triangle. Counts its work in `steps`.
sl_triangle sl_polygon_cut_ear(sl_vertex *corners, int count, int64_t *steps);

#endif
