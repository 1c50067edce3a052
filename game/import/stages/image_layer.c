#include "import/stages/image_layer.h"

#include "import/stages/placement.h"

enum { STEPS_PER_COPY = 100 };

// The copies of an image along one axis, where the image itself is copy 0. These are doubles because a map can ask for
// more copies than an int can count.
typedef struct copy_range {
    double first;
    double count;
} copy_range;

// `from` and `to` are measured from the start of the image.
static copy_range copies_to_cover(double from, double to, double image_size)
{
    const double first = floor(from / image_size);
    const double end = ceil(to / image_size);
    return (copy_range){.first = first, .count = fmax(end - first, 1)};
}

static void add_copy(tiled_map *map, const map_piece *original, double column, double row)
{
    const map_area shares = {.left = column, .bottom = row, .right = column + 1, .top = row + 1};
    map_piece copy = *original;
    copy.area = area_part(original->area, shares);
    add_piece(map, &copy);
}

void read_image_layer(tiled_map *map, const map_layer *layer)
{
    map_tile *tile = tile_of_image(&map->images, node_child(layer->node, "image"));
    if (!tile)
        return;
    const map_piece original = place_piece(map, layer, (piece_placement){.size = tile_size(tile), .tile = tile});
    const map_area image = original.area;
    const map_area extent = map->extent;

    copy_range columns = {.first = 0, .count = 1};
    copy_range rows = {.first = 0, .count = 1};
    if (node_flag(layer->node, "repeatx", false))
        columns = copies_to_cover(extent.left - image.left, extent.right - image.left, area_width(image));
    if (node_flag(layer->node, "repeaty", false))
        rows = copies_to_cover(extent.bottom - image.bottom, extent.top - image.bottom, area_height(image));

    job_spend(map->job, STEPS_PER_COPY * columns.count * rows.count);
    for (int row = 0; row < rows.count; row++)
        for (int column = 0; column < columns.count; column++)
            add_copy(map, &original, columns.first + column, rows.first + row);
}
