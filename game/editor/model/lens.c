#include "editor/model/lens.h"

layer_state lens_layer(const level_lens *lens, int z)
{
    if (lens->plain)
        return (layer_state){0};
    return lens->layers[layer_index(z)];
}

bool lens_is_unpickable(const level_lens *lens, int z, bool says_unpickable)
{
    if (lens->plain)
        return says_unpickable;
    if (lens_layer(lens, z).locked)
        return true;
    return says_unpickable && !lens->picks_all;
}

bool lens_differs_from_plain(const level_lens *lens)
{
    for (int index = 0; index < LAYER_COUNT; index++)
        if (!layer_is_free(lens->layers[index]))
            return true;
    return lens->picks_all;
}
