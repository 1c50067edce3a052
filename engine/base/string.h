// The one string builder. All zero is an empty string.
//
// Adding never fails aloud. If memory runs out the string remembers it and takes no more, so that a caller can add many
// pieces and check once at the end.
#pragma once

#include "base/array.h"

#include <stdarg.h>

typedef struct sl_string {
    SL_ARRAY(char) bytes; // a zero follows the last
    bool failed;
} sl_string;

void sl_string_add(sl_string *string, const char *text);
void sl_string_add_bytes(sl_string *string, const char *bytes, size_t size);
void sl_string_format(sl_string *string, const char *format, ...) __attribute__((format(printf, 2, 3)));
void sl_string_format_list(sl_string *string, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

// The text so far, which lasts until the string next changes. Never NULL.
const char *sl_string_text(const sl_string *string);
size_t sl_string_size(const sl_string *string);

// False, with a message, if any piece was lost.
bool sl_string_check(const sl_string *string, sl_error *error);

// Hands over the text, to free(), and leaves the string empty. NULL, with a message, if any piece was lost.
char *sl_string_take(sl_string *string, sl_error *error);

// Leaves the string empty, and ready for use again.
void sl_string_free(sl_string *string);

// A copy of so many bytes with a zero after them, to free(). NULL, with a message, if memory ran out.
char *sl_copy_text(const char *text, size_t size, sl_error *error);
