// TMX, TSX and TX files, by expat.
#include "import/node.h"

#include <expat.h>
#include <string.h>

typedef struct builder {
    job *job;
    XML_Parser parser;
    const char *path;
    node *root, *open;
    bool in_cell, failed;
} builder;

static int line_of(const builder *b)
{
    return (int)XML_GetCurrentLineNumber(b->parser);
}

// A layer's <tile> elements become CSV, which takes a fiftieth of the memory.
static void add_cell(builder *b, const char **attributes)
{
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    node_append(b->job, b->open, gid, strlen(gid));
    node_append(b->job, b->open, ",", 1);
    b->in_cell = true;
}

static void add_element(builder *b, const char *name, const char **attributes)
{
    if (b->in_cell)
        job_fail(b->job, "%s:%d: a layer's tile cannot hold a '%.40s'", b->path, line_of(b), name);
    if (b->open && strcmp(name, "tile") == 0 && (!strcmp(b->open->name, "data") || !strcmp(b->open->name, "chunk"))) {
        add_cell(b, attributes);
        return;
    }
    b->open = node_add(b->job, b->open, job_format(b->job, "%s", name), b->path, line_of(b));
    b->root = b->root ? b->root : b->open;
    for (; *attributes; attributes += 2)
        node_set(b->job, b->open, job_format(b->job, "%s", attributes[0]), job_format(b->job, "%s", attributes[1]));
}

static void stop(builder *b)
{
    b->failed = true;
    XML_StopParser(b->parser, XML_FALSE);
}

// A jump out through expat would leave a parser that cannot be freed, so each handler catches its own faults.
static void open_element(void *context, const char *name, const char **attributes)
{
    builder *b = context;
    if (setjmp(b->job->end))
        stop(b);
    else if (!b->failed)
        add_element(b, name, attributes);
}

static void close_element(void *context, const char *name)
{
    builder *b = context;
    (void)name;
    b->open = b->in_cell || b->failed ? b->open : b->open->parent;
    b->in_cell = false;
}

static void add_text(void *context, const char *text, int length)
{
    builder *b = context;
    if (setjmp(b->job->end))
        stop(b);
    else if (!b->failed)
        node_append(b->job, b->open, text, (size_t)length);
}

// Entities and default attributes are how a small file becomes a vast one, and Tiled writes neither.
static void check_doctype(void *context, const char *name, const char *system, const char *public, int has_subset)
{
    builder *b = context;
    (void)name, (void)system, (void)public;
    if (has_subset) {
        sl_fail(b->job->error, "%s:%d: a DOCTYPE that declares entities or the like is not accepted", b->path,
                line_of(b));
        stop(b);
    }
}

node *xml_parse(job *j, const char *path, const char *text, size_t size)
{
    builder b = {.job = j, .parser = XML_ParserCreate(NULL), .path = path};
    if (!b.parser)
        job_fail(j, "%s: out of memory", path);
    XML_SetUserData(b.parser, &b);
    XML_SetElementHandler(b.parser, open_element, close_element);
    XML_SetCharacterDataHandler(b.parser, add_text);
    XML_SetStartDoctypeDeclHandler(b.parser, check_doctype);
    jmp_buf end;
    memcpy(end, j->end, sizeof end);
    XML_Parse(b.parser, text, (int)size, XML_TRUE);
    memcpy(j->end, end, sizeof end);
    const enum XML_Error damage = XML_GetErrorCode(b.parser);
    const int line = line_of(&b);
    XML_ParserFree(b.parser);
    if (b.failed)
        longjmp(j->end, 1);
    if (damage != XML_ERROR_NONE)
        job_fail(j, "%s:%d: the XML is damaged: %s", path, line, XML_ErrorString(damage));
    return b.root;
}
