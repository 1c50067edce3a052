#include "import/files/node.h"

#include "base/text.h"

#include <sightline/reader.h>

#include <math.h>

enum { MAX_NESTING = 100, MAX_ATTRIBUTES = 256 };

void node_fail(import_job *job, const map_node *node, const char *format, ...)
{
    sl_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    job_fail(job, "%s:%d: %s", node->path, node->line, cause.message);
}

bool node_is(const map_node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

static const map_node *first_named(const map_node *node, const char *name)
{
    while (node && !node_is(node, name))
        node = node->next;
    return node;
}

const map_node *node_next_alike(const map_node *node)
{
    return first_named(node->next, node->name);
}

// Reading ------------------------------------------------------------------------------------------------------------

const map_node *node_child(const map_node *node, const char *name)
{
    return node ? first_named(node->first_child, name) : NULL;
}

const char *node_content(const map_node *node)
{
    if (!node || !node->content)
        return "";
    return sl_string_text(node->content);
}

const char *node_text(const map_node *node, const char *name, const char *otherwise)
{
    if (!node)
        return otherwise;
    for (const node_attribute *attribute = node->first_attribute; attribute; attribute = attribute->next)
        if (strcmp(attribute->name, name) == 0)
            return attribute->value;
    return otherwise;
}

bool node_has(const map_node *node, const char *name)
{
    return node_text(node, name, NULL) != NULL;
}

bool node_text_is(const map_node *node, const char *name, const char *text)
{
    return strcmp(node_text(node, name, ""), text) == 0;
}

double node_number(import_job *job, const map_node *node, const char *name, double otherwise)
{
    const char *text = node_text(node, name, "");
    if (!*text)
        return otherwise;
    double number;
    if (!sl_parse_numbers(text, 1, &number) || fabs(number) > MAX_MAP_NUMBER)
        node_fail(job, node, "the %.40s's %s must be a number within %g, not '%.40s'", node->name, name, MAX_MAP_NUMBER,
                  text);
    return number;
}

int node_integer(import_job *job, const map_node *node, const char *name, int otherwise, int least, int most)
{
    const double number = node_number(job, node, name, otherwise);
    if (number != floor(number) || number < least || number > most)
        node_fail(job, node, "the %.40s's %s must be a whole number from %d to %d, not '%.40s'", node->name, name,
                  least, most, node_text(node, name, ""));
    return (int)number;
}

bool node_flag(const map_node *node, const char *name, bool otherwise)
{
    const char *text = node_text(node, name, "");
    if (!*text)
        return otherwise;
    return sl_choice_position("0|false", text) == SL_NO_CHOICE;
}

sl_color node_color(import_job *job, const map_node *node, const char *name, sl_color otherwise)
{
    enum { DIGITS_WITHOUT_ALPHA = 6, DIGITS_WITH_ALPHA = 8 };
    const char *text = node_text(node, name, "");
    if (!*text)
        return otherwise;

    const char *digits = *text == '#' ? text + 1 : text;
    const size_t count = strlen(digits);
    const bool right_count = count == DIGITS_WITHOUT_ALPHA || count == DIGITS_WITH_ALPHA;
    if (!right_count || strspn(digits, "0123456789abcdefABCDEF") != count)
        node_fail(job, node, "%s must be #RRGGBB or #AARRGGBB, not '%.40s'", name, text);

    const sl_color color = (sl_color)strtoul(digits, NULL, 16);
    return count == DIGITS_WITH_ALPHA ? color : color | 0xFF000000;
}

map_point node_position(import_job *job, const map_node *node)
{
    const double x = node_number(job, node, "x", 0);
    const double y = node_number(job, node, "y", 0);
    return (map_point){.x = x, .y = y};
}

const char *node_class(const map_node *node)
{
    const char *name = node_text(node, "class", "");
    return *name ? name : node_text(node, "type", "");
}

// Building -----------------------------------------------------------------------------------------------------------

static int count_ancestors(const map_node *node)
{
    int count = 0;
    for (const map_node *above = node->parent; above; above = above->parent)
        count++;
    return count;
}

map_node *node_add(import_job *job, map_node *parent, const char *name, const char *path, int line)
{
    map_node *node = job_allocate(job, sizeof *node);
    *node = (map_node){.name = name, .path = path, .line = line, .parent = parent};
    if (!parent)
        return node;
    if (count_ancestors(node) > MAX_NESTING)
        node_fail(job, node, "the file is nested over the limit of %d deep", MAX_NESTING);

    if (parent->last_child)
        parent->last_child->next = node;
    else
        parent->first_child = node;
    parent->last_child = node;
    return node;
}

void node_add_attribute(import_job *job, map_node *node, const char *name, const char *value)
{
    if (node->attribute_count == MAX_ATTRIBUTES)
        node_fail(job, node, "the %.40s is over the limit of %d attributes", node->name, MAX_ATTRIBUTES);
    node_attribute *attribute = job_allocate(job, sizeof *attribute);
    *attribute = (node_attribute){.name = name, .value = value};

    if (node->last_attribute)
        node->last_attribute->next = attribute;
    else
        node->first_attribute = attribute;
    node->last_attribute = attribute;
    node->attribute_count++;
}

void node_add_content(import_job *job, map_node *node, const char *text, size_t size)
{
    if (!node->content)
        node->content = job_new_string(job);
    job_string_add(job, node->content, text, size);
}
