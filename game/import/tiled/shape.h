// The shapes of Tiled's objects, and their outlines.
#pragma once

#include "import/common/geometry.h"
#include "import/files/node.h"

typedef enum shape_kind {
    SHAPE_RECTANGLE, // also a tile's, and that of any object that names no other
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POINT,
    SHAPE_TEXT,
} shape_kind;

// All zero is a rectangle.
typedef struct object_shape {
    shape_kind kind;
    const map_node *node; // the <polygon>, <ellipse> and so on, or NULL for a rectangle
} object_shape;

typedef JOB_ARRAY(map_point) shape_outline;

object_shape shape_of_object(const map_node *object);
const char *shape_name(object_shape shape);

// Such a shape is given by points from the object's position, and its width and height mean nothing.
static inline bool shape_has_points(object_shape shape)
{
    return shape.kind == SHAPE_POLYGON || shape.kind == SHAPE_POLYLINE;
}

// Replaces the outline by the shape's corners, measured from the object's position in the units of `size`.
// An ellipse becomes a polygon. A capsule, a point and a text count as their rectangles.
void shape_trace(import_job *job, object_shape shape, map_point size, shape_outline *outline);
