// More kinds of value than sightline/reader.h offers, which the engine's own statements need. Names are as there.
#pragma once

#include "level/reader.h"
#include "sightline/image.h"

sl_color sl_reader_color(sl_reader *reader, const char *name);

// The file that the value names, which is written relative to the file that is being read.
void sl_reader_path(sl_reader *reader, const char *name, sl_path *path);

// If the key is absent, these give colour 0 and the first choice.
sl_color sl_reader_optional_color(sl_reader *reader, const char *key);
int sl_reader_optional_choice(sl_reader *reader, const char *key, const char *choices);

// If the key is absent, this leaves the numbers alone and returns false.
bool sl_reader_optional_numbers(sl_reader *reader, const char *key, int count, double *numbers);

// A value that is "no", as it is if absent, or "yes".
bool sl_reader_optional_yes(sl_reader *reader, const char *key);
