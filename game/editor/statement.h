// One line of a level as text that can be changed in place, so that its spacing, key order and comment survive an edit.
// It judges nothing: what is valid is for the engine's reader to say.
//
// A key is a name such as "at", or "0" for the keyword and "1", "2" ... for the bare values after it.
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { VALUE_BYTES = 8192 };

typedef struct value_text {
    char text[VALUE_BYTES];
} value_text;

// Without its quotes; "" if the line has no such key.
const char *statement_get(const char *line, const char *key, value_text *buffer);

// Leaves the numbers alone and is false unless the key has exactly so many, at most 12.
bool statement_numbers(const char *line, const char *key, int count, double *numbers);

// These replace a line on the heap with another, or with NULL if memory runs out; NULL stays NULL.
// An empty value takes the key out. Numbers are rounded to nine decimals, and left as written if that is what they are.
void statement_put(char **line, const char *key, const char *value);
void statement_put_numbers(char **line, const char *key, int count, const double *numbers);

// Where the statement ends, and where its comment begins; either may be the end of the line.
int statement_length(const char *line);
const char *statement_comment(const char *line);
