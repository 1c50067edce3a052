// Tiled's files as one kind of tree, shaped like its XML, whichever format they are in.
#pragma once

#include "import/job.h"

enum { MAX_NESTING = 100, MAX_ATTRIBUTES = 256 };

typedef struct attribute {
    const char *name, *value;
} attribute;

typedef struct node {
    const char *name, *path;
    int line;
    LIST(attribute) attributes;
    LIST(char) text;
    struct node *parent, *first, *last, *next;
} node;

#define EACH_CHILD(child, of, called) \
    for (const node *child = node_child(of, called); child; child = node_sibling(child)) // NOLINT(*-macro-parentheses)

// The root of a file, which must be a map, a tileset or a template as `kind` says.
// NULL, with the cause, if there is no such file; any other fault ends the job.
const node *node_read(job *j, const char *path, const char *kind, sl_error *cause);

// Ends the job if the level would be written over this file. Gives the file's size, or 0.
size_t node_guard_file(job *j, const char *path);

// The file that a path written at this node stands for.
const char *node_resolve(job *j, const node *n, const char *written);

_Noreturn void node_fail(job *j, const node *n, const char *format, ...) __attribute__((format(printf, 3, 4)));

// `n` may be NULL below, and then has nothing. A sibling is the next node of the same name.
const node *node_child(const node *n, const char *name);
const node *node_sibling(const node *n);
const char *node_content(const node *n);
const char *node_text(const node *n, const char *name, const char *otherwise);
double node_number(job *j, const node *n, const char *name, double otherwise);
int node_integer(job *j, const node *n, const char *name, int otherwise, int least, int most);
bool node_flag(const node *n, const char *name, bool otherwise);
sl_color node_color(job *j, const node *n, const char *name, sl_color otherwise);

// Tiled has called this `type` and `class` by turns.
const char *node_class(const node *n);

// For the two parsers, each of which gives the root. Names and values are not copied.
node *node_add(job *j, node *parent, const char *name, const char *path, int line);
void node_set(job *j, node *n, const char *name, const char *value);
void node_append(job *j, node *n, const char *text, size_t length);
node *xml_parse(job *j, const char *path, const char *text, size_t size);
node *json_parse(job *j, const char *path, const char *text, size_t size);
