// Splits one line into words, forgiving spaces around commas and equals signs.
#ifndef SL_WORDS_H
#define SL_WORDS_H

#include "sightline/error.h"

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

#endif
