// Tiled's files as one kind of tree, which is shaped like Tiled's XML whichever format a file is in.
// A node is an element, such as <layer>, and the rest of the importer sees a map only through these functions.
#pragma once

#include "import/common/containers.h"
#include "import/common/geometry.h"

#include <sightline/image.h>

#define WHITE_SPACE " \t\r\n"

// No number in a map may be larger. It is beyond any map, and sums and products of a few such numbers stay finite.
#define MAX_MAP_NUMBER 1e10

// The most that a width or a height may be, in cells or in pixels.
enum { MAX_MAP_SIDE = 1 << 20 };

typedef struct node_attribute {
    const char *name;
    const char *value;
    struct node_attribute *next;
} node_attribute;

typedef struct map_node {
    const char *name;
    const char *path; // of its file
    int line;
    int attribute_count;
    node_attribute *first_attribute, *last_attribute;
    sl_string *content; // the text between its tags, or NULL
    struct map_node *parent;
    struct map_node *first_child, *last_child;
    struct map_node *next; // the parent's next child
} map_node;

// Fails the job with a message that starts with the node's file and line.
_Noreturn void node_fail(import_job *job, const map_node *node, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

bool node_is(const map_node *node, const char *name);

// The parent's next child with the same name as this one, or NULL.
const map_node *node_next_alike(const map_node *node);

// Reading. Here `node` may be NULL, and then has no children, content or attributes ----------------------------------

// The first child with this name, or NULL.
const map_node *node_child(const map_node *node, const char *name);
const char *node_content(const map_node *node);

bool node_has(const map_node *node, const char *name);
const char *node_text(const map_node *node, const char *name, const char *otherwise);
bool node_text_is(const map_node *node, const char *name, const char *text);

// These take an empty attribute for a missing one, and fail on one that is not of their kind.
double node_number(import_job *job, const map_node *node, const char *name, double otherwise);
sl_color node_color(import_job *job, const map_node *node, const char *name, sl_color otherwise);
bool node_flag(const map_node *node, const char *name, bool otherwise);

// To require the attribute, give an `otherwise` that is out of range.
int node_integer(import_job *job, const map_node *node, const char *name, int otherwise, int least, int most);

// The node's `x` and `y`, each 0 if it is missing.
map_point node_position(import_job *job, const map_node *node);

// The node's class, or "". Tiled has called the attribute `type` and `class` by turns.
const char *node_class(const map_node *node);

// Building, for the two parsers. Names and values are not copied, but content is ------------------------------------

// `parent` is NULL for the root.
map_node *node_add(import_job *job, map_node *parent, const char *name, const char *path, int line);
void node_add_attribute(import_job *job, map_node *node, const char *name, const char *value);
void node_add_content(import_job *job, map_node *node, const char *text, size_t size);
