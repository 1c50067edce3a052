// Saving that loses nothing.
#pragma once

#include "sightline/error.h"

#include <stddef.h>

// Whatever fails, and whenever the program is killed, `path` holds the whole old file or the whole new one.
// Follows symbolic links, keeps the file's mode and refuses a read-only file.
bool sl_file_write(const char *path, const char *bytes, size_t size, sl_error *error);
