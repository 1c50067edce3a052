// File names, and how one file refers to another.
#pragma once

#include "play/data.h"

#include <stdint.h>
#include <stdio.h>

typedef struct path {
    char text[PATH_BYTES];
} path;

// Enough to tell that a file has changed. All zero if there is no such file.
typedef struct stamp {
    int64_t inode, size, seconds, nanoseconds;
} stamp;

// "" if it would be too long.
path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *path_name(const char *file);
bool path_ends_with(const char *file, const char *ending);

// The folder that a file is in, from the root and without links; it ends with a slash. The file need not exist.
path path_folder(const char *file);
path path_absolute(const char *file);

// The file that a level in `folder` means by `written`, and the other way round. Files that share no folder but the
// root are referred to from the root, since they are unlikely ever to be moved together.
path path_resolve(const char *folder, const char *written);
path path_from(const char *folder, const char *absolute);

stamp stamp_of(const char *file);
bool stamp_is(stamp a, stamp b);

// With a terminator, to free().
char *file_text(const char *file, sl_error *error);

// The engine reads levels from files only. This one is in memory where the system allows it.
typedef struct scratch {
    FILE *stream;
    path name;
    bool on_disk;
} scratch;

// Write to `stream`, flush, and read `name`. Closing takes the file's name and line off the front of `error`.
bool scratch_open(scratch *s, sl_error *error);
bool scratch_flush(scratch *s, sl_error *error);
void scratch_close(scratch *s, sl_error *error);
