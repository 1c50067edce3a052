#pragma once

#include "sightline/file.h"

// The whole of an ordinary file and a zero after it, to free(). NULL on failure, with "PATH: cause".
char *sl_file_read(const char *path, size_t limit, size_t *size, sl_error *error);
