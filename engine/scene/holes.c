#include "scene/holes.h"

#include "base/array.h"

enum { BYTE_BITS = 8 };

static uint8_t *node_at(const sl_hole_map *map, int node)
{
    return map->nodes + (size_t)node * (size_t)map->node_bytes;
}

// A bit for each hole among up to eight texels. The first texel is the lowest bit.
static inline uint8_t hole_bits(const sl_color *texels, int count)
{
    unsigned bits = 0;
    for (int at = 0; at < count; at++)
        bits |= (unsigned)sl_is_hole(texels[at]) << at;
    return (uint8_t)bits;
}

static void fill_leaf(uint8_t *restrict leaf, const sl_color *restrict row, int width)
{
    const int whole_bytes = width / BYTE_BITS;
    for (int byte = 0; byte < whole_bytes; byte++)
        leaf[byte] = hole_bits(row + byte * BYTE_BITS, BYTE_BITS);
    if (width % BYTE_BITS != 0)
        leaf[whole_bytes] = hole_bits(row + whole_bytes * BYTE_BITS, width % BYTE_BITS);
}

static void fill_parent(const sl_hole_map *map, int node)
{
    uint8_t *parent = node_at(map, node);
    const uint8_t *first = node_at(map, 2 * node);
    const uint8_t *second = node_at(map, 2 * node + 1);
    const int size = map->node_bytes;
    for (int byte = 0; byte < size; byte++)
        parent[byte] = first[byte] | second[byte];
}

bool sl_hole_map_make(sl_hole_map *map, sl_image image, sl_error *error)
{
    const int node_bytes = (image.width + BYTE_BITS - 1) / BYTE_BITS;
    uint8_t *nodes = sl_allocate(2 * (size_t)image.height * (size_t)node_bytes, error);
    if (!nodes)
        return false;
    *map = (sl_hole_map){.nodes = nodes, .node_bytes = node_bytes, .height = image.height};
    for (int y = 0; y < image.height; y++)
        fill_leaf(node_at(map, image.height + y), sl_image_row(image, y), image.width);
    for (int node = image.height - 1; node > 0; node--)
        fill_parent(map, node);
    return true;
}

void sl_hole_map_free(sl_hole_map *map)
{
    free(map->nodes);
    *map = (sl_hole_map){0};
}

// Whether any bit from `first` to `last`, both included, is set.
static bool has_bit_between(const uint8_t *bits, int first, int last)
{
    static const uint8_t ZEROS[SL_IMAGE_MAX_SIDE / BYTE_BITS] = {0};
    const int first_byte = first / BYTE_BITS;
    const int last_byte = last / BYTE_BITS;
    const unsigned from_first = 0xFFU << (first % BYTE_BITS);
    const unsigned up_to_last = 0xFFU >> (BYTE_BITS - 1 - last % BYTE_BITS);
    if (first_byte == last_byte)
        return bits[first_byte] & from_first & up_to_last;
    if ((bits[first_byte] & from_first) || (bits[last_byte] & up_to_last))
        return true;
    return memcmp(bits + first_byte + 1, ZEROS, (size_t)(last_byte - first_byte - 1)) != 0;
}

static bool node_has_hole(const sl_hole_map *map, int node, sl_rect rect)
{
    return has_bit_between(node_at(map, node), rect.x, rect.x + rect.width - 1);
}

// Climbs the tree with a run of nodes. A node at either end whose sibling is outside the run is looked at alone, and
// the others are left to their parents.
bool sl_hole_map_has_hole(const sl_hole_map *map, sl_rect rect)
{
    int start = map->height + rect.y;
    int end = start + rect.height;
    while (start < end) {
        if (start % 2 == 1 && node_has_hole(map, start, rect))
            return true;
        if (end % 2 == 1 && node_has_hole(map, end - 1, rect))
            return true;
        start = (start + 1) / 2;
        end = end / 2;
    }
    return false;
}
