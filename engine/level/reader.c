// The file and its statements. values.c reads what is in a statement.
#include "level/reader.h"

#include "platform/files.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_FILE_BYTES = 256 << 20 };

// A step is about a nanosecond. One budget for all, because a level may ask for the most of each at once.
static const long long MAX_STEPS = 7000000000;

bool sl_reader_fail(sl_reader *reader, const char *format, ...)
{
    if (reader->failed)
        return false;
    sl_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    if (reader->path[0])
        sl_fail(&reader->error, "%s:%d: %s", reader->path, sl_max(reader->line, 1), cause.message);
    else
        reader->error = cause;
    reader->failed = true;
    return false;
}

bool sl_reader_check(sl_reader *reader, bool succeeded)
{
    return succeeded || sl_reader_fail(reader, "%s", reader->cause.message);
}

int sl_reader_line(const sl_reader *reader)
{
    return reader->line;
}

bool sl_reader_done(sl_reader *reader)
{
    const sl_word *first = reader->statement.words;
    for (int at = 0; at < reader->statement.word_count; at++) {
        const sl_word *word = &first[at];
        if (reader->taken[at])
            continue;
        if (word == first)
            return sl_reader_fail(reader, "unknown statement '%.80s'", first->key ? first->key : first->value);
        if (word->key)
            return sl_reader_fail(reader, "unknown key '%.80s' in '%s'", word->key, first->value);
        return sl_reader_fail(reader, "unexpected '%.80s' in '%s'; a value with spaces needs quotes", word->value,
                              first->value);
    }
    return !reader->failed;
}

bool sl_reader_in_budget(sl_reader *reader)
{
    if (*reader->steps > MAX_STEPS)
        sl_reader_fail(reader, "the file has now asked for more than the limit of %lld steps of work", MAX_STEPS);
    return !reader->failed;
}

// Finds the next line, from its first word, and whether there is one. Lines end with LF, CRLF or CR.
static bool next_line(sl_reader *reader, char **start, char **end)
{
    if (!sl_reader_in_budget(reader) || reader->next == reader->end)
        return false;
    char *at = reader->next + (sl_past_spaces(reader->next) - reader->next);
    *start = at;
    while (*at > '\r' || (at < reader->end && *at != '\n' && *at != '\r')) // the text ends with a zero
        at++;
    *end = at;
    *reader->steps += 8 + 2 * (at - reader->next);
    reader->next = at == reader->end ? at : at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
    reader->line++;
    return true;
}

char *sl_reader_take_line(sl_reader *reader)
{
    char *start, *end;
    if (!next_line(reader, &start, &end))
        return NULL;
    *reader->steps += 50 + 10 * (end - start);
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return start;
}

bool sl_reader_find(sl_reader *reader, char initial)
{
    sl_reader_done(reader);
    sl_reader_skip(reader);
    for (char *start, *end; next_line(reader, &start, &end);) {
        const int letter = *start | ' ';
        if (start == end || *start == '#' || (initial && letter >= 'a' && letter <= 'z' && letter != initial))
            continue;
        *reader->steps += 180 + 6 * (end - start);
        memset(reader->taken, 0, sizeof reader->taken);
        const bool parsed = sl_statement_parse_until(&reader->statement, start, end, &reader->cause);
        if (sl_reader_check(reader, parsed) && reader->statement.word_count > 0)
            return true;
    }
    sl_reader_skip(reader);
    return false;
}

bool sl_reader_next(sl_reader *reader)
{
    return sl_reader_find(reader, '\0');
}

bool sl_reader_is(sl_reader *reader, const char *keyword)
{
    const sl_word *first = reader->statement.words;
    const bool matches = reader->statement.word_count > 0 && !first->key && sl_same_word(first->value, keyword);
    reader->taken[0] |= matches;
    return matches;
}

void sl_reader_skip(sl_reader *reader)
{
    reader->statement.word_count = 0;
}

const char *sl_reader_resolve(sl_reader *reader, const char *written, char path[SL_PATH_BYTES])
{
    const char *slash = strrchr(reader->path, '/');
    const int folder_length = slash && written[0] != '/' && written[0] != '\\' ? (int)(slash + 1 - reader->path) : 0;
    if (snprintf(path, SL_PATH_BYTES, "%.*s%s", folder_length, reader->path, written) >= SL_PATH_BYTES)
        sl_reader_fail(reader, "the path is too long");
    for (char *backslash = path + folder_length; !reader->failed && (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return path;
}

static bool read_heading(sl_reader *reader, const char *format, int newest)
{
    const char *text = reader->text;
    if (reader->end - text >= 2 &&
        (!text[0] || !text[1] || !memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2)))
        return sl_reader_fail(reader, "the file is UTF-16, or not text; save it as UTF-8");
    reader->next += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (!format)
        return true;
    if (!sl_reader_next(reader) || !sl_reader_is(reader, format))
        return sl_reader_fail(reader, "the first statement must be '%s %d'", format, newest);
    int version;
    sl_reader_integers(reader, "the format's version", 1, &version);
    if (version > newest)
        return sl_reader_fail(reader, "version %d is from a newer Sightline; this one reads up to %d", version, newest);
    return version >= 1 ? sl_reader_done(reader)
                        : sl_reader_fail(reader, "there is no version %d; the first is 1", version);
}

// Takes over `text`, which has a zero after it.
static sl_reader *start_reading(const char *path, char *text, size_t size, const char *format, int version,
                                sl_error *error)
{
    sl_reader *reader = sl_allocate(sizeof *reader + strlen(path) + 1, error);
    if (!reader) {
        free(text);
        return NULL;
    }
    memcpy(reader->path, path, strlen(path) + 1);
    reader->steps = &reader->own_steps;
    reader->text = text;
    reader->next = text;
    reader->end = text + size;
    if (read_heading(reader, format, version))
        return reader;
    sl_reader_close(reader, error);
    return NULL;
}

sl_reader *sl_reader_open(const char *path, const char *format, int version, sl_error *error)
{
    size_t size = 0;
    char *text = sl_file_read(path, MAX_FILE_BYTES, &size, error);
    return text ? start_reading(path, text, size, format, version, error) : NULL;
}

sl_reader *sl_reader_open_text(const char *path, const char *text, size_t size, const char *format, int version,
                               sl_error *error)
{
    if (size > MAX_FILE_BYTES) {
        sl_fail(error, "%s: is over the limit of %d MB", path ? path : "the text", MAX_FILE_BYTES >> 20);
        return NULL;
    }
    char *copy = sl_copy_text(text, size, error);
    return copy ? start_reading(path ? path : "", copy, size, format, version, error) : NULL;
}

bool sl_reader_close(sl_reader *reader, sl_error *error)
{
    const bool ok = sl_reader_done(reader) || sl_fail(error, "%s", reader->error.message);
    free(reader->text);
    free(reader);
    return ok;
}
