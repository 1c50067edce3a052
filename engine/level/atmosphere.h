// The statements that set a level's atmosphere: sky, sun, occlusion, shading and fog.
#pragma once

#include "level/reader.h"
#include "sightline/scene.h"

// Reads the statement at hand if it is one of these, and returns whether it was.
bool sl_level_read_atmosphere(sl_atmosphere *atmosphere, sl_reader *reader);
