// A text file that is put together in memory, and then saved whole or not at all.
#pragma once

#include <sightline/error.h>

#include <stdio.h>

typedef struct saving {
    FILE *stream;
    char *bytes;
    size_t size;
} saving;

// Writes the first statement. If it succeeds, write the rest to `stream` and call saving_finish.
bool saving_begin(saving *s, const char *format, int version, sl_error *error);
bool saving_finish(saving *s, const char *path, sl_error *error);
