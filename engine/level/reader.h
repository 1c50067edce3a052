#ifndef SL_READER_H
#define SL_READER_H

#include "level/words.h"
#include "sightline/reader.h"

#include <stddef.h>
#include <stdint.h>

struct sl_reader {
    char *path, *text;
    const char *next, *end;
    const char *body; // the line after the format statement,
    int body_line;    // and that statement's number
    int line;
    int64_t steps; // of work so far; see level.c
    bool failed;
    sl_error error;
    sl_words words; // of the current statement, from its keyword on
};

// For files in other formats: there is no first statement, and lines come as they are, less any spaces at the end.
sl_reader *sl_reader_open_plain(const char *path, sl_error *error);
char *sl_reader_raw_line(sl_reader *reader);

// The file that a path written in this one stands for.
void sl_reader_resolve(sl_reader *reader, const char *written, char *path, size_t size);

// Like sl_reader_next, but goes to the next statement with this keyword and passes over the others cheaply.
bool sl_reader_find(sl_reader *reader, const char *keyword);
void sl_reader_rewind(sl_reader *reader);

// Makes a fault of any value that has not been asked for. Returns whether all is well.
bool sl_reader_done(sl_reader *reader);

#endif
