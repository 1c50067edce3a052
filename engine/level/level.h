#ifndef SL_LEVEL_H
#define SL_LEVEL_H

#include "level/reader.h"
#include "sightline/level.h"

// sl_reader_find, unless the level has asked for too much work.
bool sl_level_next_affordable(const sl_scene *scene, sl_reader *reader, const char *keyword);

// Reads every `tile` statement, and goes back to the top.
void sl_level_read_tiles(sl_scene *scene, sl_reader *reader);

sl_color sl_level_color(sl_reader *reader, const char *name);

// An optional key of yes or no.
bool sl_level_flag(sl_reader *reader, const char *key);

// Makes a scene's refusal a fault of this statement.
void sl_level_pass_on(sl_reader *reader, bool succeeded, const sl_error *cause);

#endif
