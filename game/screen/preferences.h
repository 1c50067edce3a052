// Small files in the user's preference folder.
#pragma once

#include "play/data.h"
#include "play/saving.h"

#include <sightline/reader.h>

// The file NAME.txt has the format sightline-NAME. The folder is made if need be.
bool preference_path(char path[PATH_BYTES], const char *name, sl_error *error);

// NULL if there is no file yet, or on a fault, which leaves a message in `fault`.
sl_reader *preference_open(const char *name, sl_error *fault);

// Closes the reader, if any. After a fault, sets the file aside, adds that to the message, and returns false.
bool preference_close(const char *name, sl_reader *reader, sl_error *fault);

bool preference_begin(saving *file, const char *name, sl_error *error);
bool preference_finish(saving *file, const char *name, sl_error *error);
