#include "import/tiled/shape.h"

#include <sightline/reader.h>

enum { ELLIPSE_CORNERS = 16 };

object_shape shape_of_object(const map_node *object)
{
    static const struct {
        const char *element;
        shape_kind kind;
    } SHAPES[] = {
        {.element = "polygon", .kind = SHAPE_POLYGON}, {.element = "polyline", .kind = SHAPE_POLYLINE},
        {.element = "ellipse", .kind = SHAPE_ELLIPSE}, {.element = "capsule", .kind = SHAPE_CAPSULE},
        {.element = "point", .kind = SHAPE_POINT},     {.element = "text", .kind = SHAPE_TEXT},
    };
    for (int at = 0; at < SL_LENGTH(SHAPES); at++) {
        const map_node *node = node_child(object, SHAPES[at].element);
        if (node)
            return (object_shape){.kind = SHAPES[at].kind, .node = node};
    }
    return (object_shape){.kind = SHAPE_RECTANGLE};
}

const char *shape_name(object_shape shape)
{
    return shape.node ? shape.node->name : "rectangle";
}

static void add_corner(import_job *job, shape_outline *outline, double x, double y)
{
    const map_point corner = {.x = x, .y = y};
    JOB_PUSH(job, *outline, corner);
}

// JSON has a child for each point.
static void trace_point_children(import_job *job, const map_node *shape, shape_outline *outline)
{
    for (const map_node *point = node_child(shape, "point"); point; point = node_next_alike(point)) {
        const map_point corner = node_position(job, point);
        add_corner(job, outline, corner.x, corner.y);
    }
}

// XML has them all in one attribute, as in points="0,0 8,0 0,8".
static void trace_points_attribute(import_job *job, const map_node *shape, shape_outline *outline)
{
    const char *text = node_text(shape, "points", "");
    text += strspn(text, WHITE_SPACE);
    while (*text) {
        const size_t size = strcspn(text, WHITE_SPACE);
        char pair[128];
        snprintf(pair, sizeof pair, "%.*s", (int)size, text);
        double numbers[2];
        const bool parsed = sl_parse_numbers(pair, 2, numbers);
        if (!parsed || fabs(numbers[0]) + fabs(numbers[1]) > MAX_MAP_NUMBER)
            node_fail(job, shape, "'%.40s' is not a point", pair);
        add_corner(job, outline, numbers[0], numbers[1]);
        text += size;
        text += strspn(text, WHITE_SPACE);
    }
}

static void trace_ellipse(import_job *job, map_point size, shape_outline *outline)
{
    for (int corner = 0; corner < ELLIPSE_CORNERS; corner++) {
        const double degrees = 360.0 * corner / ELLIPSE_CORNERS;
        const double x = (1 + sl_cos(degrees)) * size.x / 2;
        const double y = (1 + sl_sin(degrees)) * size.y / 2;
        add_corner(job, outline, x, y);
    }
}

static void trace_rectangle(import_job *job, map_point size, shape_outline *outline)
{
    add_corner(job, outline, 0, 0);
    add_corner(job, outline, size.x, 0);
    add_corner(job, outline, size.x, size.y);
    add_corner(job, outline, 0, size.y);
}

void shape_trace(import_job *job, object_shape shape, map_point size, shape_outline *outline)
{
    outline->count = 0;
    if (shape_has_points(shape)) {
        trace_point_children(job, shape.node, outline);
        trace_points_attribute(job, shape.node, outline);
    } else if (shape.kind == SHAPE_ELLIPSE) {
        trace_ellipse(job, size, outline);
    } else {
        trace_rectangle(job, size, outline);
    }
}
