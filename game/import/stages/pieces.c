#include "import/stages/pieces.h"

#include "import/stages/image_layer.h"
#include "import/stages/object_layer.h"
#include "import/stages/tile_layer.h"

void read_pieces(tiled_map *map)
{
    for (int at = 0; at < map->layers.count; at++) {
        map_layer *layer = &map->layers.items[at];
        layer->first_piece = map->pieces.count;
        switch (layer->kind) {
        case TILE_LAYER:
            read_tile_layer(map, layer);
            break;
        case OBJECT_LAYER:
            read_object_layer(map, layer);
            break;
        case IMAGE_LAYER:
            read_image_layer(map, layer);
            break;
        case GROUP_LAYER:
            break;
        }
        layer->end_piece = map->pieces.count;
    }
}
