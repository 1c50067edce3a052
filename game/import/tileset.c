#include "import/tileset.h"

#include <string.h>

enum { MAX_FRAMES = 100, MAX_SIDE = 1 << 20 };

// Tiled stops for good at a frame with no duration.
static const double FOR_GOOD = 1e6;

static map_tile *tile_at(job *j, tileset *set, int id)
{
    int *number = table_at(j, &set->numbers, &id, sizeof id);
    if (!*number) {
        map_tile *added = job_alloc(j, sizeof *added);
        *added = (map_tile){.set = set, .id = id};
        *APPEND(j, set->tiles) = added;
        *number = set->tiles.count;
    }
    return set->tiles.items[*number - 1];
}

static void read_anchor(tileset *set)
{
    const char *name = node_text(set->node, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0)
        name = "bottomleft";
    set->anchor_x = strstr(name, "left") ? 0 : strstr(name, "right") ? 1 : 0.5;
    set->anchor_y = strstr(name, "top") ? 0 : strstr(name, "bottom") ? 1 : 0.5;
}

static tileset *read_tileset(job *j, const node *n)
{
    tileset *set = job_alloc(j, sizeof *set);
    const node *offset = node_child(n, "tileoffset"), *image = node_child(n, "image");
    *set = (tileset){.node = n,
                     .sheet = *node_text(image, "source", "") || node_child(image, "data") ? image : NULL,
                     .offset_x = node_number(j, offset, "x", 0),
                     .offset_y = node_number(j, offset, "y", 0),
                     .fills_grid = strcmp(node_text(n, "tilerendersize", ""), "grid") == 0,
                     .keeps_aspect = strcmp(node_text(n, "fillmode", ""), "preserve-aspect-fit") == 0};
    read_anchor(set);
    meaning_omit_properties(j, n);
    EACH_CHILD (child, n, "tile") {
        map_tile *tile = tile_at(j, set, node_integer(j, child, "id", -1, 0, GID_NUMBER));
        *APPEND(j, tile->nodes) = child;
    }
    return set;
}

static tileset *open_tileset(job *j, library *l, const node *reference)
{
    const char *source = node_text(reference, "source", NULL);
    if (!source)
        return read_tileset(j, reference);
    const char *path = node_resolve(j, reference, source);
    int *number = table_at(j, &l->numbers, path, strlen(path));
    if (!*number) {
        sl_error cause = {""};
        tileset *set = read_tileset(j, node_read(j, path, "tileset", &cause));
        set->absence = job_format(j, "%s", cause.message);
        if (!set->node)
            job_omit(j, "the unused tileset '%.200s', which cannot be read", source);
        *APPEND(j, l->files) = set;
        *number = l->files.count;
    }
    return l->files.items[*number - 1];
}

gid_ranges tilesets_read(job *j, library *l, const node *owner)
{
    gid_ranges ranges = {0};
    EACH_CHILD (child, owner, "tileset") {
        const gid_range range = {node_integer(j, child, "firstgid", 1, 1, GID_NUMBER), open_tileset(j, l, child)};
        *APPEND(j, ranges) = range;
    }
    return ranges;
}

// As in Tiled, the columns are counted in the image as it is now, whatever the tileset remembers of it.
static sl_rect rect_in_sheet(job *j, const node *set, sl_image sheet, int id)
{
    const int width = node_integer(j, set, "tilewidth", 0, 1, MAX_SIDE);
    const int height = node_integer(j, set, "tileheight", 0, 1, MAX_SIDE);
    const int margin = node_integer(j, set, "margin", 0, 0, MAX_SIDE);
    const int spacing = node_integer(j, set, "spacing", 0, 0, MAX_SIDE);
    const int columns = (sheet.width - margin + spacing) / (width + spacing);
    const int rows = (sheet.height - margin + spacing) / (height + spacing);
    if (columns < 1 || id / columns >= rows)
        return (sl_rect){0};
    return (sl_rect){margin + id % columns * (width + spacing), margin + id / columns * (height + spacing), width,
                     height};
}

static sl_rect rect_in_own_image(job *j, const node *tile, sl_image image)
{
    const int x = node_integer(j, tile, "x", 0, 0, MAX_SIDE), y = node_integer(j, tile, "y", 0, 0, MAX_SIDE);
    const int width = node_integer(j, tile, "width", 0, 0, MAX_SIDE), most_width = image.width - x;
    const int height = node_integer(j, tile, "height", 0, 0, MAX_SIDE), most_height = image.height - y;
    return (sl_rect){x, y, width && width < most_width ? width : most_width,
                     height && height < most_height ? height : most_height};
}

static const node *part_of(const map_tile *tile, const char *name)
{
    const node *part = NULL;
    for (int at = 0; !part && at < tile->nodes.count; at++)
        part = node_child(tile->nodes.items[at], name);
    return part;
}

static void read_art(job *j, library *l, map_tile *tile)
{
    const tileset *set = tile->set;
    const node *image = set->sheet ? set->sheet : part_of(tile, "image");
    art found = {.picture = image ? gallery_open(j, &l->gallery, image) : (picture){0}};
    if (image && !found.picture.image.pixels)
        return;
    if (image)
        found.rect = set->sheet ? rect_in_sheet(j, set->node, found.picture.image, tile->id)
                                : rect_in_own_image(j, image->parent, found.picture.image);
    if (found.rect.width < 1 || found.rect.height < 1) {
        job_omit(j, "tile %d of tileset '%.80s', which has no such tile", tile->id, node_text(set->node, "name", ""));
        return;
    }
    tile->art = found;
    tile->name = set->sheet ? job_format(j, "%.24s-%d", found.picture.stem, tile->id) : found.picture.stem;
}

// An image called "grass" or "wall" may be anything, but one called "ladder", "spikes" or "coin" hardly.
static meaning meaning_of_image(const map_tile *tile)
{
    const meaning said = meaning_of_name(tile->set->sheet || !tile->name ? "" : tile->name, BY_IMAGE_NAME);
    return said.role >= ROLE_LADDER && said.role <= ROLE_GEM ? said : (meaning){0};
}

static map_tile *read_still(job *j, library *l, tileset *set, int id)
{
    map_tile *tile = tile_at(j, set, id);
    if (!tile->was_read) {
        tile->was_read = true;
        read_art(j, l, tile);
        for (int at = 0; at < tile->nodes.count; at++)
            tile->meaning = meaning_or(tile->meaning, meaning_of_node(j, tile->nodes.items[at]));
        tile->meaning = meaning_or(tile->meaning, meaning_of_image(tile));
        const node *shapes = part_of(tile, "objectgroup");
        tile->shapes = node_child(shapes, "object") ? shapes : NULL;
    }
    return tile->art.picture.image.pixels ? tile : NULL;
}

static void read_frames(job *j, library *l, tileset *set, map_tile *tile)
{
    tile->was_animated = true;
    EACH_CHILD (child, part_of(tile, "animation"), "frame") {
        map_tile *shown = read_still(j, l, set, node_integer(j, child, "tileid", -1, 0, GID_NUMBER));
        const int milliseconds = node_integer(j, child, "duration", 0, 0, INT32_MAX);
        if (tile->frames.count == MAX_FRAMES)
            job_omit(j, "a frame of '%.80s' after the first %d", tile->name, MAX_FRAMES);
        else if (shown)
            *APPEND(j, tile->frames) = (map_frame){shown, milliseconds ? milliseconds / 1000.0 : FOR_GOOD};
    }
}

map_tile *tilesets_find(job *j, library *l, gid_ranges ranges, gid number, const node *user)
{
    const int wanted = (int)(number & GID_NUMBER);
    const gid_range *best = NULL;
    job_spend(j, 20 + ranges.count);
    EACH (const gid_range, range, ranges)
        best = range->first <= wanted && (!best || range->first >= best->first) ? range : best;
    if (!best)
        node_fail(j, user, "tile number %d is in none of the tilesets", wanted);
    if (!best->set->node)
        node_fail(j, user, "a tileset that is used here cannot be read: %s", best->set->absence);
    map_tile *tile = read_still(j, l, best->set, wanted - best->first);
    if (tile && !tile->was_animated)
        read_frames(j, l, best->set, tile);
    return tile;
}

map_tile *tile_of_image(job *j, library *l, const node *image)
{
    const picture whole = gallery_open(j, &l->gallery, image);
    if (!whole.image.pixels)
        return NULL;
    map_tile *tile = job_alloc(j, sizeof *tile);
    *tile = (map_tile){.name = whole.stem, .art = {whole, {0, 0, whole.image.width, whole.image.height}}};
    return tile;
}
