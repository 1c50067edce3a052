// The reader's insides: a file, cut into lines, cut into words.
#pragma once

#include "base/containers.h"
#include "sightline/reader.h"

enum { SL_MAX_WORDS = 64, SL_MAX_STATEMENT_BYTES = 8192 };

typedef struct sl_word {
    const char *key; // NULL for a bare value
    const char *value;
    bool taken;
} sl_word;

typedef struct sl_words {
    sl_word list[SL_MAX_WORDS];
    int count;
    char text[SL_MAX_STATEMENT_BYTES];
} sl_words;

// Splits from `at` to `end`, stopping after `most` words if that is fewer than SL_MAX_WORDS.
bool sl_words_split(sl_words *words, const char *at, const char *end, int most, sl_error *error);

// Whether `text` is `lower` up to any `end`, in any letter case.
bool sl_is_word(const char *text, const char *lower, char end);

struct sl_reader {
    char *text;
    const char *next, *end;
    const char *body; // the line after the format statement,
    int body_line;    // and that statement's number
    int line;
    int64_t steps; // of work so far; see level.c
    bool failed;
    sl_error error;
    sl_words words; // of the current statement, from its keyword on
    sl_error cause; // for what a statement calls to fail with
    char path[];
};

// For files in other formats: there is no first statement, and lines come as they are, less any spaces at the end.
sl_reader *sl_reader_open_plain(const char *path, sl_error *error);
char *sl_reader_raw_line(sl_reader *reader);

// The file that a path written in this one stands for.
void sl_reader_resolve(sl_reader *reader, const char *written, char *path, size_t size);

// Like sl_reader_next, but goes to the next statement with this keyword and passes over the others cheaply.
bool sl_reader_find(sl_reader *reader, const char *keyword);
void sl_reader_rewind(sl_reader *reader);

// Unless it `succeeded`, makes `cause` a fault of this statement.
bool sl_reader_check(sl_reader *reader, bool succeeded);

// Makes a fault of any value that has not been asked for. Returns whether all is well.
bool sl_reader_done(sl_reader *reader);
