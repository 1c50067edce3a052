#include "base/string.h"

#include <stdio.h>

// Makes room for so many more bytes and the closing zero, and returns where they go. NULL on failure.
static char *make_room(sl_string *string, size_t size)
{
    if (string->failed || size >= INT32_MAX || !SL_RESERVE(string->bytes, (int32_t)size + 1, NULL)) {
        string->failed = true;
        return NULL;
    }
    return string->bytes.items + string->bytes.count;
}

void sl_string_add_bytes(sl_string *string, const char *bytes, size_t size)
{
    char *end = make_room(string, size);
    if (!end)
        return;
    memcpy(end, bytes, size);
    end[size] = '\0';
    string->bytes.count += (int32_t)size;
}

void sl_string_add(sl_string *string, const char *text)
{
    sl_string_add_bytes(string, text, strlen(text));
}

void sl_string_format_list(sl_string *string, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char piece[256]; // most pieces fit, and are then formatted only once
    const int size = vsnprintf(piece, sizeof piece, format, arguments);
    if (size >= 0 && size < SL_LENGTH(piece)) {
        sl_string_add_bytes(string, piece, (size_t)size);
    } else {
        char *end = make_room(string, (size_t)size); // a negative size is vast, and fails
        if (end)
            string->bytes.count += vsnprintf(end, (size_t)size + 1, format, again);
    }
    va_end(again);
}

void sl_string_format(sl_string *string, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sl_string_format_list(string, format, arguments);
    va_end(arguments);
}

const char *sl_string_text(const sl_string *string)
{
    return string->bytes.count > 0 ? string->bytes.items : "";
}

size_t sl_string_size(const sl_string *string)
{
    return (size_t)string->bytes.count;
}

bool sl_string_check(const sl_string *string, sl_error *error)
{
    return !string->failed || sl_fail(error, "out of memory");
}

char *sl_string_take(sl_string *string, sl_error *error)
{
    sl_string_add(string, ""); // an empty string may have no memory yet
    if (!sl_string_check(string, error)) {
        sl_string_free(string);
        return NULL;
    }
    char *text = string->bytes.items;
    *string = (sl_string){0};
    return text;
}

void sl_string_free(sl_string *string)
{
    SL_ARRAY_FREE(string->bytes);
    string->failed = false;
}

char *sl_copy_text(const char *text, size_t size, sl_error *error)
{
    char *copy = sl_allocate(size + 1, error);
    if (copy)
        memcpy(copy, text, size);
    return copy;
}
