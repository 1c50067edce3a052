// The one writer of statements. Whatever text it is given, statement.h reads back as that same text and nothing else.
//
//     sl_string_add(&out, "sprite");
//     sl_write_text(&out, NULL, tile_name);
//     sl_write_numbers(&out, "at", 3, centre.on);
//     sl_string_add(&out, "\n");
//
// Text with a line ending or another control character in it cannot be a value, so callers keep those out.
#pragma once

#include "base/string.h"
#include "level/statement.h"
#include "sightline/image.h"

// Each of these adds a space and one word: `key=value`, or a bare value if `key` is NULL.
// Text gets quotes if it needs them, and a number gets the fewest digits that read back as the same number.
void sl_write_text(sl_string *out, const char *key, const char *text);
void sl_write_numbers(sl_string *out, const char *key, int count, const double *numbers);
void sl_write_integers(sl_string *out, const char *key, int count, const int *integers);
void sl_write_color(sl_string *out, const char *key, sl_color color);

// The value alone, as in "4.5,5,0.5".
void sl_spell_numbers(sl_string *out, int count, const double *numbers);

// Adds the statement's line with one value changed, and its spacing, its order and its comment as they were.
// A field that it lacks goes at the end, and an empty value takes the field out. The line must end with a zero.
void sl_write_changed(sl_string *out, const sl_statement *statement, sl_field field, const char *value);
