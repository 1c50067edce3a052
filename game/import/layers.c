// The map's header and its layers.
#include "import/map.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SIDE = 1 << 20, MAX_CELLS = 1 << 26, MAX_LAYERS = 4096 };

static const sl_color WHITE = 0xFFFFFFFF;

typedef struct cell {
    int x, y; // times the direction of drawing, so that they sort in its order
    gid number;
} cell;

typedef LIST(cell) cell_list;

static bool is_kind(const node *n, const char *kind)
{
    return strcmp(n->name, kind) == 0;
}

static sl_color multiply(sl_color a, sl_color b)
{
    sl_color product = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

// The last flag that names the layer wins.
static meaning meaning_of_layer(tiled_map *m, const node *n, meaning inherited)
{
    const char *name = node_text(n, "name", "");
    const meaning named = meaning_of_name(name, BY_LAYER_NAME);
    meaning own = meaning_or(meaning_of_node(m->job, n), named);
    if (inherited.by == BY_FLAG || !own.by)
        own = inherited;
    for (int at = 0; at < m->choices->rule_count; at++)
        if (strcasecmp(m->choices->rules[at].layer, name) == 0) {
            own = (meaning){m->choices->rules[at].role, BY_FLAG, named.role == ROLE_DECOR ? named.hint : HINT_NONE};
            m->rule_used[at] = true;
        }
    return own;
}

// Tile layers could once be moved by whole cells, and image layers had a position before they had an offset.
static point offset_of(const tiled_map *m, const node *n)
{
    const point old = {node_number(m->job, n, "x", 0), node_number(m->job, n, "y", 0)};
    const point offset = {node_number(m->job, n, "offsetx", 0), node_number(m->job, n, "offsety", 0)};
    if (is_kind(n, "layer"))
        return (point){offset.x + old.x * m->grid.x, offset.y + old.y * m->grid.y};
    return is_kind(n, "imagelayer") && !node_text(n, "offsetx", NULL) && !node_text(n, "offsety", NULL) ? old : offset;
}

static layer inherit(tiled_map *m, const layer *group, const node *n)
{
    job *j = m->job;
    const point offset = offset_of(m, n);
    const sl_color tint = node_color(j, n, "tintcolor", WHITE);
    const double across = node_number(j, n, "parallaxx", 1), down = node_number(j, n, "parallaxy", 1);
    const char *name = node_text(n, "name", ""), *mode = node_text(n, "mode", "normal");
    if (across != 1 || down != 1)
        job_omit(j, "the exact parallax of layer '%.80s', which becomes distance", name);
    if (strcmp(mode, "normal") != 0)
        job_omit(j, "the blend mode '%.40s' of layer '%.80s'", mode, name);
    return (layer){.node = n,
                   .name = name,
                   .offset = {group->offset.x + offset.x, group->offset.y + offset.y},
                   .opacity = group->opacity * sl_clamp(node_number(j, n, "opacity", 1), 0, 1) * (tint >> 24) / 255,
                   .parallax = group->parallax * sl_clamp(across != 1 ? across : down, 0, 2),
                   .tint = multiply(group->tint, tint),
                   .visible = group->visible && node_flag(n, "visible", true),
                   .has_tiles = is_kind(n, "layer"),
                   .meaning = meaning_of_layer(m, n, group->meaning)};
}

static bool is_structure(const node *n)
{
    return is_kind(n, "tileset") || is_kind(n, "properties") || is_kind(n, "propertytypes") ||
           is_kind(n, "editorsettings");
}

static void flatten(tiled_map *m, const layer *group)
{
    for (const node *n = group->node->first; n; n = n->next) {
        job_spend(m->job, 1000);
        if (is_kind(n, "group")) {
            const layer inner = inherit(m, group, n);
            flatten(m, &inner);
        } else if (is_kind(n, "layer") || is_kind(n, "objectgroup") || is_kind(n, "imagelayer")) {
            if (m->layers.count == MAX_LAYERS)
                node_fail(m->job, n, "the map is over the limit of %d layers", MAX_LAYERS);
            const layer added = inherit(m, group, n);
            *APPEND(m->job, m->layers) = added;
        } else if (!is_structure(n)) {
            job_omit(m->job, "the unknown element '%.40s'", n->name);
        }
    }
}

static sl_rect rect_of(const tiled_map *m, const node *holder)
{
    job *j = m->job;
    const bool chunk = is_kind(holder, "chunk");
    return (sl_rect){
        chunk ? node_integer(j, holder, "x", 0, -MAX_SIDE, MAX_SIDE) : 0,
        chunk ? node_integer(j, holder, "y", 0, -MAX_SIDE, MAX_SIDE) : 0,
        node_integer(j, holder, "width", chunk ? -1 : (int)node_number(j, m->root, "width", 0), 0, MAX_SIDE),
        node_integer(j, holder, "height", chunk ? -1 : m->height, 0, MAX_SIDE)};
}

static void collect_cells(tiled_map *m, const layer *l, const node *holder, cell way, cell_list *into)
{
    const sl_rect rect = rect_of(m, holder);
    const size_t count = (size_t)rect.width * (size_t)rect.height;
    m->cells_read += count;
    if (m->cells_read > MAX_CELLS)
        node_fail(m->job, holder, "the layers are over the limit of %d cells in all", MAX_CELLS);
    const gid *next = gids_read(m->job, l->node, holder, count);
    for (int y = rect.y; count && y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++, next++) {
            if (!(*next & GID_NUMBER))
                continue;
            if (into->count == MAX_PIECES)
                node_fail(m->job, holder, "the map is over the limit of %d tiles and objects", MAX_PIECES);
            *APPEND(m->job, *into) = (cell){x * way.x, y * way.y, *next};
        }
}

static int compare_cells(const void *first, const void *second)
{
    const cell *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x != b->x ? a->x - b->x : (a->number > b->number) - (a->number < b->number);
}

static void add_cell(tiled_map *m, const layer *l, int x, int y, gid number)
{
    map_tile *tile = tilesets_find(m->job, &m->library, m->ranges, number, l->node);
    if (!tile)
        return;
    const point size = tile->set->fills_grid ? m->grid : (point){tile->art.rect.width, tile->art.rect.height};
    const placement at = {.origin = {x * m->grid.x, (y + 1) * m->grid.y}, .corner = {0, -size.y}, .size = size};
    map_add_piece(m, piece_place(m, l, tile, (flips)(number >> GID_FLIP_SHIFT), at));
}

static void read_tiles(tiled_map *m, const layer *l)
{
    const char *order = node_text(m->root, "renderorder", "");
    const cell way = {strstr(order, "left") ? -1 : 1, strstr(order, "up") ? -1 : 1, 0};
    const node *data = node_child(l->node, "data");
    cell_list cells = {0};
    EACH_CHILD (chunk, data, "chunk")
        collect_cells(m, l, chunk, way, &cells);
    const bool blank = !node_content(data)[strspn(node_content(data), " \t\r\n")];
    if (!node_child(data, "chunk") && !(blank && node_flag(m->root, "infinite", false)))
        collect_cells(m, l, l->node, way, &cells);
    job_spend(m->job, 60.0 * cells.count);
    if (cells.count)
        qsort(cells.items, (size_t)cells.count, sizeof *cells.items, compare_cells);
    EACH (const cell, c, cells)
        add_cell(m, l, c->x * way.x, c->y * way.y, c->number);
}

// A repeated image is laid across the whole map.
static void read_image(tiled_map *m, const layer *l)
{
    map_tile *tile = tile_of_image(m->job, &m->library, node_child(l->node, "image"));
    if (!tile)
        return;
    const piece first = piece_place(m, l, tile, 0, (placement){.size = {tile->art.rect.width, tile->art.rect.height}});
    const area a = first.area, all = m->extent;
    const point size = {a.right - a.left, a.top - a.bottom};
    const bool across = node_flag(l->node, "repeatx", false), down = node_flag(l->node, "repeaty", false);
    const point from = {across ? floor((all.left - a.left) / size.x) : 0,
                        down ? floor((all.bottom - a.bottom) / size.y) : 0};
    const double columns = across ? fmax(ceil((all.right - a.left) / size.x) - from.x, 1) : 1;
    const double rows = down ? fmax(ceil((all.top - a.bottom) / size.y) - from.y, 1) : 1;
    job_spend(m->job, 100 * columns * rows);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const point at = {from.x + column, from.y + row};
            piece copy = first;
            copy.area = area_part(a, (area){at.x, at.y, at.x + 1, at.y + 1});
            map_add_piece(m, copy);
        }
}

static void measure(tiled_map *m, int width)
{
    area cells = {0, 0, width, m->height}, shifts = {0};
    EACH (const layer, l, m->layers) {
        const point shift = {l->offset.x / m->grid.x, -l->offset.y / m->grid.y};
        shifts = area_join(shifts, (area){shift.x, shift.y, shift.x, shift.y});
        EACH_CHILD (chunk, node_child(l->node, "data"), "chunk") {
            const sl_rect r = rect_of(m, chunk);
            cells = area_join(cells, (area){r.x, m->height - r.y - r.height, r.x + r.width, m->height - r.y});
        }
    }
    m->extent = (area){cells.left + shifts.left, cells.bottom + shifts.bottom, cells.right + shifts.right,
                       cells.top + shifts.top};
}

static void check_rules(const tiled_map *m)
{
    for (int at = 0; at < m->choices->rule_count; at++) {
        if (m->rule_used[at])
            continue;
        char names[600] = "";
        EACH (const layer, l, m->layers) {
            const size_t used = strlen(names);
            snprintf(names + used, sizeof names - used, "%s'%.80s'", used ? ", " : "", l->name);
        }
        job_fail(m->job, "%s: no layer is named '%.80s'; there are %s", m->job->map_path, m->choices->rules[at].layer,
                 *names ? names : "none");
    }
}

void read_layers(tiled_map *m)
{
    job *j = m->job;
    const char *orientation = node_text(m->root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        node_fail(j, m->root, "the map is %.40s%s; only orthogonal maps can be imported", orientation,
                  strcmp(orientation, "staggered") == 0 ? " isometric" : "");
    const int width = node_integer(j, m->root, "width", -1, 0, MAX_SIDE);
    m->height = node_integer(j, m->root, "height", -1, 0, MAX_SIDE);
    m->grid.x = node_integer(j, m->root, "tilewidth", 0, 1, MAX_SIDE);
    m->grid.y = node_integer(j, m->root, "tileheight", 0, 1, MAX_SIDE);
    m->ranges = tilesets_read(j, &m->library, m->root);
    meaning_omit_properties(j, m->root);
    flatten(m, &(layer){.node = m->root, .opacity = 1, .parallax = 1, .tint = WHITE, .visible = true});
    check_rules(m);
    measure(m, width);
    EACH (layer, l, m->layers) {
        l->first_piece = m->pieces.count;
        (l->has_tiles ? read_tiles : is_kind(l->node, "imagelayer") ? read_image : read_objects)(m, l);
        l->piece_count = m->pieces.count - l->first_piece;
    }
}
