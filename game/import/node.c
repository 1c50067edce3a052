#include "import/node.h"

#include <sightline/math.h>
#include <sightline/reader.h>

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { MAX_FILE_BYTES = 64 << 20, STEPS_PER_BYTE = 6 };

// Beyond any map, and small enough that sums and products of a few stay finite.
static const double MAX_NUMBER = 1e10;

size_t node_guard_file(job *j, const char *path)
{
    struct stat input, output;
    if (stat(path, &input) != 0)
        return 0;
    if (!j->text && stat(j->level_path, &output) == 0 && input.st_dev == output.st_dev && input.st_ino == output.st_ino)
        job_fail(j, "%s: is one of the map's own files; give the level another name", j->level_path);
    return (size_t)input.st_size;
}

static char *read_file(job *j, const char *path, size_t *size, sl_error *cause)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (!exists || !S_ISREG(status.st_mode)) {
        sl_fail(cause, "%s: %s", path, exists ? "is not an ordinary file" : strerror(errno));
        return NULL;
    }
    *size = node_guard_file(j, path);
    if (*size > MAX_FILE_BYTES)
        job_fail(j, "%s: is over the limit of %d MB", path, MAX_FILE_BYTES >> 20);
    job_spend(j, 5000 + (double)*size * STEPS_PER_BYTE);
    char *text = job_alloc(j, *size + 1);
    FILE *file = fopen(path, "rb");
    const bool whole = file && fread(text, 1, *size, file) == *size;
    const int reason = errno;
    if (file)
        fclose(file);
    if (!whole)
        job_fail(j, "%s: cannot read: %s", path, strerror(reason));
    return text;
}

const node *node_read(job *j, const char *path, const char *kind, sl_error *cause)
{
    size_t size = 0;
    const char *text = read_file(j, path, &size, cause);
    if (!text)
        return NULL;
    const size_t mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    const bool wide = size >= 4 && (!text[2] || !text[3]);
    if (wide && memchr(text, '{', 4))
        job_fail(j, "%s:1: the file is UTF-16; save it as UTF-8", path);
    const char first = text[mark + strspn(text + mark, " \t\r\n")];
    if (first != '{' && first != '<' && !wide)
        job_fail(j, "%s:1: is not a Tiled %s: it is %s", path, kind, first ? "neither XML nor a JSON object" : "empty");
    const node *root = (first == '{' ? json_parse : xml_parse)(j, path, text + mark, size - mark);
    if (strcmp(root->name, kind) != 0)
        node_fail(j, root, "is not a Tiled %s, but a '%.40s'", kind, root->name);
    return root;
}

const char *node_resolve(job *j, const node *n, const char *written)
{
    const char *slash = strrchr(n->path, '/');
    const int folder = slash && written[0] != '/' ? (int)(slash + 1 - n->path) : 0;
    char *path = job_format(j, "%.*s%s", folder, n->path, written);
    for (char *backslash = path + folder; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return path;
}

void node_fail(job *j, const node *n, const char *format, ...)
{
    sl_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    job_fail(j, "%s:%d: %s", n->path, n->line, cause.message);
}

static const node *first_named(const node *n, const char *name)
{
    while (n && strcmp(n->name, name) != 0)
        n = n->next;
    return n;
}

const node *node_child(const node *n, const char *name)
{
    return n ? first_named(n->first, name) : NULL;
}

const node *node_sibling(const node *n)
{
    return first_named(n->next, n->name);
}

const char *node_content(const node *n)
{
    return n && n->text.items ? n->text.items : "";
}

const char *node_text(const node *n, const char *name, const char *otherwise)
{
    for (int at = 0; n && at < n->attributes.count; at++)
        if (strcmp(n->attributes.items[at].name, name) == 0)
            return n->attributes.items[at].value;
    return otherwise;
}

double node_number(job *j, const node *n, const char *name, double otherwise)
{
    const char *text = node_text(n, name, "");
    double number = otherwise;
    if (*text && (!sl_parse_numbers(text, 1, &number) || fabs(number) > MAX_NUMBER))
        node_fail(j, n, "the %.40s's %s must be a number within %g, not '%.40s'", n->name, name, MAX_NUMBER, text);
    return number;
}

int node_integer(job *j, const node *n, const char *name, int otherwise, int least, int most)
{
    const double number = node_number(j, n, name, otherwise);
    if (number != floor(number) || number < least || number > most)
        node_fail(j, n, "the %.40s's %s must be a whole number from %d to %d, not '%.40s'", n->name, name, least, most,
                  node_text(n, name, ""));
    return (int)number;
}

bool node_flag(const node *n, const char *name, bool otherwise)
{
    const char *text = node_text(n, name, "");
    return *text ? strcmp(text, "0") != 0 && strcasecmp(text, "false") != 0 : otherwise;
}

sl_color node_color(job *j, const node *n, const char *name, sl_color otherwise)
{
    const char *text = node_text(n, name, ""), *digits = text + (*text == '#');
    const size_t length = strlen(digits);
    if (!*text)
        return otherwise;
    if ((length != 6 && length != 8) || strspn(digits, "0123456789abcdefABCDEF") != length)
        node_fail(j, n, "%s must be #RRGGBB or #AARRGGBB, not '%.40s'", name, text);
    return (sl_color)strtoul(digits, NULL, 16) | (length == 6 ? 0xFF000000 : 0);
}

const char *node_class(const node *n)
{
    const char *name = node_text(n, "class", "");
    return *name ? name : node_text(n, "type", "");
}

node *node_add(job *j, node *parent, const char *name, const char *path, int line)
{
    node *added = job_alloc(j, sizeof *added);
    *added = (node){.name = name, .path = path, .line = line, .parent = parent};
    int depth = 0;
    for (const node *above = parent; above; above = above->parent)
        if (++depth > MAX_NESTING)
            node_fail(j, added, "the file is nested over the limit of %d deep", MAX_NESTING);
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = added;
        parent->last = added;
    }
    return added;
}

void node_set(job *j, node *n, const char *name, const char *value)
{
    if (n->attributes.count == MAX_ATTRIBUTES)
        node_fail(j, n, "the %.40s is over the limit of %d attributes", n->name, MAX_ATTRIBUTES);
    *APPEND(j, n->attributes) = (attribute){name, value};
}

void node_append(job *j, node *n, const char *text, size_t length)
{
    const int count = n->text.count + (int)length;
    if (count >= n->text.capacity) {
        char *grown = job_alloc(j, (size_t)(count + n->text.count) + 1);
        n->text.items = memcpy(grown, node_content(n), (size_t)n->text.count);
        n->text.capacity = count + n->text.count + 1;
    }
    memcpy(n->text.items + n->text.count, text, length);
    n->text.count = count;
}
