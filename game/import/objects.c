// Object layers, and the templates that their objects may stand on.
#include "import/map.h"

#include <stdlib.h>
#include <string.h>

typedef struct ranked {
    const node *object;
    double y;
    int index;
} ranked;

const node *object_shape(const node *object)
{
    static const char *const kinds[] = {"polygon", "polyline", "ellipse", "capsule", "point", "text", NULL};
    const node *shape = NULL;
    for (const char *const *kind = kinds; *kind && !shape; kind++)
        shape = node_child(object, *kind);
    return shape;
}

static prefab read_template(tiled_map *m, const node *user, const char *path)
{
    sl_error cause;
    const node *root = node_read(m->job, path, "template", &cause), *object = node_child(root, "object");
    if (!root) {
        job_warn(m->job, "%s:%d: warning: a template is left out: %s", user->path, user->line, cause.message);
        job_omit(m->job, "the template '%.200s', which cannot be read", path);
        return (prefab){0};
    }
    if (!object)
        node_fail(m->job, root, "the template holds no object");
    if (node_text(object, "template", NULL))
        node_fail(m->job, object, "a template cannot itself use a template");
    return (prefab){object, object_shape(object), meaning_of_node(m->job, object),
                    tilesets_read(m->job, &m->library, root)};
}

static prefab template_of(tiled_map *m, const node *object)
{
    const char *source = node_text(object, "template", "");
    if (!*source)
        return (prefab){0};
    const char *path = node_resolve(m->job, object, source);
    int *number = table_at(m->job, &m->template_numbers, path, strlen(path));
    if (!*number) {
        const prefab added = read_template(m, object, path);
        *APPEND(m->job, m->templates) = added;
        *number = m->templates.count;
    }
    return m->templates.items[*number - 1];
}

// Whichever of the two gives the attribute.
static const node *giver(const node *object, const prefab *base, const char *name)
{
    return node_text(object, name, NULL) || !base->object ? object : base->object;
}

static double number_of(job *j, const node *object, const prefab *base, const char *name, double otherwise)
{
    return node_number(j, giver(object, base, name), name, otherwise);
}

static gid gid_of(job *j, const node *n)
{
    const double number = node_number(j, n, "gid", 0);
    if (number < 0 || number > UINT32_MAX || number != floor(number))
        node_fail(j, n, "'%.40s' is not the number of a tile", node_text(n, "gid", ""));
    return (gid)number;
}

static placement placement_of(job *j, const node *object, const prefab *base, const map_tile *tile)
{
    placement at = {.origin = {node_number(j, object, "x", 0), node_number(j, object, "y", 0)},
                    .size = {number_of(j, object, base, "width", 0), number_of(j, object, base, "height", 0)},
                    .rotation = fmod(number_of(j, object, base, "rotation", 0), 360)};
    if (tile) {
        at.size = (point){at.size.x != 0 ? at.size.x : tile->art.rect.width,
                          at.size.y != 0 ? at.size.y : tile->art.rect.height};
        at.corner = (point){-tile->set->anchor_x * at.size.x, -tile->set->anchor_y * at.size.y};
    }
    return at;
}

static void read_object(tiled_map *m, const layer *l, const node *object)
{
    job *j = m->job;
    job_spend(j, 1500);
    const prefab base = template_of(m, object);
    const node *owner = giver(object, &base, "gid"), *shape = object_shape(object);
    const gid number = gid_of(j, owner);
    map_tile *tile = NULL;
    if (number & GID_NUMBER) {
        tile = tilesets_find(j, &m->library, owner == object ? m->ranges : base.ranges, number, owner);
        if (!tile)
            return;
    }
    piece p = piece_place(m, l, tile, (flips)(number >> GID_FLIP_SHIFT), placement_of(j, object, &base, tile));
    p.object = object;
    p.shape = tile ? NULL : shape ? shape : base.shape;
    if (p.shape && strncmp(p.shape->name, "poly", 4) == 0) {
        const point origin = map_point(m, l, (point){node_number(j, object, "x", 0), node_number(j, object, "y", 0)});
        p.area = (area){origin.x, origin.y, origin.x, origin.y};
    }
    const meaning named = meaning_of_name(node_text(giver(object, &base, "name"), "name", ""), BY_NAME);
    p.meaning = meaning_or(meaning_or(meaning_of_node(j, object), base.meaning), named);
    const bool visible = node_flag(giver(object, &base, "visible"), "visible", true);
    p.opacity *= visible ? (float)sl_clamp(number_of(j, object, &base, "opacity", 1), 0, 1) : 0;
    if (tile && p.turn != 0 && m->grid.x != m->grid.y)
        job_omit(j, "the skew of a turned object, on a grid that is not square");
    map_add_piece(m, p);
}

static int compare_ranks(const void *first, const void *second)
{
    const ranked *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : a->index - b->index;
}

void read_objects(tiled_map *m, const layer *l)
{
    const bool by_height = strcmp(node_text(l->node, "draworder", ""), "index") != 0;
    LIST(ranked) objects = {0};
    EACH_CHILD (object, l->node, "object") {
        const ranked added = {object, by_height ? node_number(m->job, object, "y", 0) : 0, objects.count};
        *APPEND(m->job, objects) = added;
    }
    if (objects.count)
        qsort(objects.items, (size_t)objects.count, sizeof *objects.items, compare_ranks);
    EACH (const ranked, next, objects)
        read_object(m, l, next->object);
}
