// What the files that read a level's statements share.
#pragma once

#include "level/reader.h"
#include "scene/scene.h"
#include "sightline/level.h"

// sl_reader_find, unless the level has asked for too much work.
bool sl_level_next_affordable(const sl_scene *scene, sl_reader *reader, const char *keyword);

// Reads every `tile` statement, and goes back to the top.
void sl_level_read_tiles(sl_scene *scene, sl_reader *reader);

sl_color sl_level_color(sl_reader *reader, const char *name);

// An optional key of yes or no.
bool sl_level_flag(sl_reader *reader, const char *key);

enum { SL_MAX_POLYGON_CORNERS = 1024 };

// Removes a corner whose triangle lies inside the polygon, and returns that triangle. Counts its work in `steps`.
sl_triangle sl_polygon_cut_ear(sl_vertex *corners, int count, int64_t *steps);
