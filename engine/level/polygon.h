// Cuts a polygon into triangles by ear clipping. Exporters write concave polygons too, which a fan would get wrong.
// An ear is a corner whose triangle, made with its two neighbours, lies inside the polygon.
#pragma once

#include "sightline/mesh.h"

enum { SL_MAX_POLYGON_CORNERS = 1024 };

typedef struct sl_polygon {
    int count;
    sl_vertex corners[SL_MAX_POLYGON_CORNERS];
} sl_polygon;

typedef struct sl_ear {
    sl_triangle triangle;
    int corner_tests; // the most that finding it can have taken: every corner, against each that was tried as the ear
} sl_ear;

// Removes one corner from a polygon that has three or more.
sl_ear sl_polygon_cut_ear(sl_polygon *polygon);
