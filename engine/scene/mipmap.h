// Mipmaps: smaller and smaller copies of a texture, to show from afar. sl_mip_row says where each level lies.
#pragma once

#include "scene/texture.h"

// The level at which the texture has shrunk to one texel.
int sl_mipmap_last_level(const sl_texture *texture);

// Works out every level of a texture that has `first_mip` and `last_level`, and the room for them among the texels.
void sl_mipmap_fill(sl_color *texels, const sl_texture *texture);
