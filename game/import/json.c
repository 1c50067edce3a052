// Tiled's JSON, old and new, by cJSON. It is reshaped here into the tree that the same file would give as XML.
#include "import/node.h"

#include <cjson/cJSON.h>
#include <string.h>

enum { MAX_VALUES = 6000000 }; // cJSON takes about a hundred bytes for each

typedef struct builder {
    job *job;
    const char *path, *next_brace;
    int line;
} builder;

typedef struct renaming {
    const char *from, *to;
} renaming;

static const renaming LIST_ITEMS[] = {{"tilesets", "tileset"}, {"objects", "object"}, {"tiles", "tile"},
                                      {"chunks", "chunk"},     {"layers", "layer"},   {"properties", "property"},
                                      {"animation", "frame"},  {NULL, "point"}};
static const renaming IMAGE_KEYS[] = {{"image", "source"}, {"transparentcolor", "trans"}, {NULL, NULL}};

static const char *renamed(const renaming *among, const char *name)
{
    while (among->from && strcmp(among->from, name) != 0)
        among++;
    return among->to;
}

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

// cJSON keeps no positions, but objects are met here in the order of their braces. So call this once for each.
static int line_of_next_object(builder *b)
{
    for (bool quoted = false; *b->next_brace && (quoted || *b->next_brace != '{'); b->next_brace++) {
        b->line += *b->next_brace == '\n';
        quoted ^= *b->next_brace == '"';
        b->next_brace += *b->next_brace == '\\' && b->next_brace[1];
    }
    b->next_brace += *b->next_brace != '\0';
    return b->line;
}

static const char *text_of(builder *b, const cJSON *value)
{
    if (cJSON_IsNumber(value))
        return job_format(b->job, "%.15g", value->valuedouble);
    if (cJSON_IsString(value))
        return job_format(b->job, "%s", value->valuestring);
    return cJSON_IsTrue(value) ? "true" : cJSON_IsFalse(value) ? "false" : "";
}

static node *add(builder *b, node *parent, const char *name)
{
    return node_add(b->job, parent, name, b->path, b->line);
}

static node *only_child(builder *b, node *parent, const char *name)
{
    for (node *child = parent->first; child; child = child->next) {
        job_spend(b->job, 2);
        if (is(child->name, name))
            return child;
    }
    return add(b, parent, name);
}

static void read_members(builder *b, node *into, const cJSON *object);
static void read_member(builder *b, node *into, const char *key, const cJSON *value);

static node *read_object(builder *b, node *parent, const char *name, const cJSON *object)
{
    node *added = node_add(b->job, parent, name, b->path, line_of_next_object(b));
    read_members(b, added, object);
    return added;
}

// In JSON a layer's `type` is its kind, where elsewhere it is a class.
static void name_by_type(node *n)
{
    EACH (attribute, a, n->attributes) {
        if (is(a->name, "type")) {
            n->name = is(a->value, "tilelayer") ? "layer" : a->value;
            a->value = "";
        }
    }
}

static void read_list(builder *b, node *into, const char *key, const cJSON *list)
{
    const bool unwrapped = is(key, "tilesets") || is(key, "objects") || is(key, "tiles") || is(key, "layers");
    node *parent = unwrapped ? into : only_child(b, into, is(key, "chunks") ? "data" : key);
    for (const cJSON *item = list->child; item; item = item->next) {
        if (cJSON_IsObject(item)) {
            node *added = read_object(b, parent, renamed(LIST_ITEMS, key), item);
            if (is(key, "layers"))
                name_by_type(added);
        } else if (cJSON_IsArray(item)) {
            read_list(b, add(b, parent, "list"), "list", item);
        } else {
            char text[32];
            const int length = snprintf(text, sizeof text, cJSON_IsNumber(item) ? "%.15g," : "?,", item->valuedouble);
            node_append(b->job, parent, text, (size_t)length);
        }
    }
}

// Before Tiled 1.2, properties were an object from names to values.
static void read_old_properties(builder *b, node *into, const cJSON *object)
{
    line_of_next_object(b);
    node *properties = only_child(b, into, "properties");
    for (const cJSON *member = object->child; member; member = member->next) {
        node *added = add(b, properties, "property");
        node_set(b->job, added, "name", job_format(b->job, "%s", member->string));
        read_member(b, added, "value", member);
    }
}

// And a tileset's tiles, and their properties apart from them, were objects keyed by id.
static void read_old_tiles(builder *b, node *into, const char *key, const cJSON *object)
{
    line_of_next_object(b);
    for (const cJSON *member = object->child; member; member = member->next) {
        node *tile = add(b, into, "tile");
        node_set(b->job, tile, "id", job_format(b->job, "%s", member->string));
        if (is(key, "tiles") && cJSON_IsObject(member)) {
            tile->line = line_of_next_object(b);
            read_members(b, tile, member);
        } else {
            read_member(b, tile, is(key, "tileproperties") ? "properties" : key, member);
        }
    }
}

static void read_scalar(builder *b, node *into, const char *key, const cJSON *value)
{
    const char *text = text_of(b, value), *image_key = renamed(IMAGE_KEYS, key);
    if (is(key, "data"))
        node_append(b->job, only_child(b, into, "data"), text, strlen(text));
    else if (image_key)
        node_set(b->job, only_child(b, into, "image"), image_key, text);
    else if (cJSON_IsTrue(value) && (is(key, "ellipse") || is(key, "point") || is(key, "capsule")))
        add(b, into, key);
    else
        node_set(b->job, into, key, text);
}

static void read_member(builder *b, node *into, const char *key, const cJSON *value)
{
    if (cJSON_IsArray(value))
        read_list(b, into, key, value);
    else if (!cJSON_IsObject(value))
        read_scalar(b, into, key, value);
    else if (is(key, "properties"))
        read_old_properties(b, into, value);
    else if (is(key, "tiles") || is(key, "tileproperties") || is(key, "tilepropertytypes"))
        read_old_tiles(b, into, key, value);
    else
        read_object(b, into, key, value);
}

static void read_members(builder *b, node *into, const cJSON *object)
{
    for (const cJSON *member = object->child; member; member = member->next)
        read_member(b, into, job_format(b->job, "%s", member->string), member);
}

static int count_of(const char *text, const char *end, char wanted)
{
    int count = 0;
    for (; text < end; text++)
        count += *text == wanted;
    return count;
}

// Older files do not say what they are.
static const char *kind_of(const cJSON *root)
{
    if (cJSON_HasObjectItem(root, "layers"))
        return "map";
    if (cJSON_HasObjectItem(root, "object"))
        return "template";
    return cJSON_HasObjectItem(root, "tilewidth") ? "tileset" : "JSON file of some other kind";
}

node *json_parse(job *j, const char *path, const char *text, size_t size)
{
    const char *end = text + size;
    if (count_of(text, end, ',') + count_of(text, end, '[') + count_of(text, end, '{') > MAX_VALUES)
        job_fail(j, "%s: is over the limit of %d JSON values; save its layers as base64", path, MAX_VALUES);
    j->json = cJSON_ParseWithOpts(text, &end, true);
    if (!j->json)
        job_fail(j, "%s:%d: the JSON is damaged or cut short", path, 1 + count_of(text, end, '\n'));
    builder b = {j, path, text, 1};
    node *root = read_object(&b, NULL, kind_of(j->json), j->json);
    name_by_type(root);
    cJSON_Delete(j->json);
    j->json = NULL;
    return root;
}
