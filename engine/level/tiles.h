// The `tile` statement. Tiles are read before all else, so that one can be used above its definition.
#pragma once

#include "level/reader.h"
#include "sightline/scene.h"

// Reads every `tile` statement in the rest of the file, and then goes back to where the reader was.
void sl_level_read_tiles(sl_scene *scene, sl_reader *reader);
