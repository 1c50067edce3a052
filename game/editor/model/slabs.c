#include "editor/model/slabs.h"

#include "editor/model/item.h"

// The lens must treat all the span's layers alike.
static bool put_slab(sl_scene *scene, const level_lens *lens, cell_span slab, sl_tile tile, sl_error *error)
{
    const sl_cell low = slab.region.low;
    const sl_cell high = slab.region.high;
    if (lens_layer(lens, low.z).hidden)
        return true;
    if (lens_is_unpickable(lens, low.z, block_is_unpickable(slab.value)))
        return sl_scene_fill_unpickable(scene, low, high, tile, error);
    return sl_scene_fill(scene, low, high, tile, error);
}

// The last layer, from `first` up to `limit`, that the lens treats as it does the first.
static int last_layer_alike(const level_lens *lens, int first, int limit)
{
    const layer_state state = lens_layer(lens, first);
    for (int z = first; z < limit; z++) {
        const layer_state next = lens_layer(lens, z + 1);
        if (next.hidden != state.hidden || next.locked != state.locked)
            return z;
    }
    return limit;
}

bool slabs_put(sl_scene *scene, const level_lens *lens, cell_span span, sl_tile tile, sl_error *error)
{
    const int limit = span.region.high.z;
    cell_span slab = span;
    while (slab.region.low.z <= limit) {
        slab.region.high.z = last_layer_alike(lens, slab.region.low.z, limit);
        if (!put_slab(scene, lens, slab, tile, error))
            return false;
        slab.region.low.z = slab.region.high.z + 1;
    }
    return true;
}
