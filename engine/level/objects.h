// The statements that put something in the scene: block, fill, box, sprite and mesh.
#pragma once

#include "level/reader.h"
#include "sightline/scene.h"

// Reads and carries out the statement at hand if it is one of these, and returns whether it was.
bool sl_level_read_object(sl_scene *scene, sl_reader *reader);
