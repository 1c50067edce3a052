// The file and its statements. values.c reads what is in a statement.
#include "level/reader.h"

#include "base/file.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_FILE_BYTES = 256 << 20 };

void sl_reader_fail(sl_reader *reader, const char *format, ...)
{
    if (reader->failed)
        return;
    sl_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    sl_fail(&reader->error, "%s:%d: %s", reader->path, reader->line > 0 ? reader->line : 1, cause.message);
    reader->failed = true;
}

bool sl_reader_check(sl_reader *reader, bool succeeded)
{
    if (!succeeded)
        sl_reader_fail(reader, "%s", reader->cause.message);
    return succeeded;
}

bool sl_reader_ok(const sl_reader *reader)
{
    return !reader->failed;
}

int sl_reader_line(const sl_reader *reader)
{
    return reader->line;
}

bool sl_reader_done(sl_reader *reader)
{
    const sl_word *list = reader->words.list;
    for (int at = 0; at < reader->words.count; at++) {
        if (list[at].taken)
            continue;
        if (at == 0)
            sl_reader_fail(reader, "unknown statement '%.80s'", list[0].key ? list[0].key : list[0].value);
        else if (list[at].key)
            sl_reader_fail(reader, "unknown key '%.80s' in '%s'", list[at].key, list[0].value);
        else
            sl_reader_fail(reader, "unexpected '%.80s' in '%s'; a value with spaces needs quotes", list[at].value,
                           list[0].value);
    }
    return !reader->failed;
}

// Lines end with LF, CRLF or CR.
static const char *take_line(sl_reader *reader)
{
    const char *end = reader->next;
    while (*end > '\r' || (end < reader->end && *end != '\n' && *end != '\r')) // the text ends with a zero
        end++;
    reader->steps += 8 + 2 * (end - reader->next);
    reader->next = end == reader->end ? end : end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
    reader->line++;
    return end;
}

bool sl_reader_find(sl_reader *reader, const char *keyword)
{
    sl_reader_done(reader);
    sl_words *words = &reader->words;
    while (!reader->failed && reader->next < reader->end) {
        const char *start = reader->next, *end = take_line(reader);
        const bool other_letter =
            keyword && (*start | ' ') >= 'a' && (*start | ' ') <= 'z' && (*start | ' ') != *keyword;
        if (start == end || other_letter ||
            (keyword && !(sl_words_split(words, start, end, 1, NULL) && sl_reader_is(reader, keyword))))
            continue;
        reader->steps += 200 + 6 * (end - start);
        if (sl_reader_check(reader, sl_words_split(words, start, end, SL_MAX_WORDS, &reader->cause)) &&
            words->count > 0)
            return true;
    }
    words->count = 0;
    return false;
}

bool sl_reader_next(sl_reader *reader)
{
    return sl_reader_find(reader, NULL);
}

void sl_reader_rewind(sl_reader *reader)
{
    reader->next = reader->body;
    reader->line = reader->body_line;
}

bool sl_reader_is(sl_reader *reader, const char *keyword)
{
    sl_word *first = &reader->words.list[0];
    if (reader->words.count == 0 || first->key || !sl_is_word(first->value, keyword, '\0'))
        return false;
    first->taken = true;
    return true;
}

void sl_reader_skip(sl_reader *reader)
{
    reader->words.count = 0;
}

char *sl_reader_raw_line(sl_reader *reader)
{
    if (reader->failed || reader->next == reader->end)
        return NULL;
    char *start = reader->text + (reader->next - reader->text),
         *end = reader->text + (take_line(reader) - reader->text);
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return start;
}

void sl_reader_resolve(sl_reader *reader, const char *written, char *path, size_t size)
{
    const char *slash = strrchr(reader->path, '/');
    const int folder_length = slash && written[0] != '/' && written[0] != '\\' ? (int)(slash + 1 - reader->path) : 0;
    if (snprintf(path, size, "%.*s%s", folder_length, reader->path, written) >= (int)size)
        sl_reader_fail(reader, "the path is too long");
    else
        for (char *backslash = path + folder_length; (backslash = strchr(backslash, '\\'));)
            *backslash = '/';
}

static void read_encoding(sl_reader *reader)
{
    const char *text = reader->text;
    if (reader->end - text >= 2 &&
        (!text[0] || !text[1] || memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0))
        sl_reader_fail(reader, "the file is UTF-16, or not text; save it as UTF-8");
    reader->next += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static void read_format(sl_reader *reader, const char *format, int newest)
{
    if (!sl_reader_next(reader) || !sl_reader_is(reader, format))
        sl_reader_fail(reader, "the first statement must be '%s %d'", format, newest);
    int version;
    sl_reader_integers(reader, "the format's version", 1, &version);
    if (version > newest)
        sl_reader_fail(reader, "version %d is from a newer Sightline; this one reads up to %d", version, newest);
    if (version < 1)
        sl_reader_fail(reader, "there is no version %d; the first is 1", version);
    sl_reader_done(reader);
    reader->body = reader->next;
    reader->body_line = reader->line;
}

static sl_reader *unless_failed(sl_reader *reader, sl_error *error)
{
    if (!reader || !reader->failed)
        return reader;
    sl_reader_close(reader, error);
    return NULL;
}

sl_reader *sl_reader_open_plain(const char *path, sl_error *error)
{
    sl_reader *reader = sl_allocate(sizeof *reader + strlen(path) + 1, error);
    if (!reader)
        return NULL;
    size_t size = 0;
    memcpy(reader->path, path, strlen(path) + 1);
    reader->next = reader->text = sl_file_read(path, MAX_FILE_BYTES, &size, &reader->error);
    reader->failed = !reader->text;
    if (reader->text) {
        reader->end = reader->text + size;
        read_encoding(reader);
    }
    return unless_failed(reader, error);
}

sl_reader *sl_reader_open(const char *path, const char *format, int version, sl_error *error)
{
    sl_reader *reader = sl_reader_open_plain(path, error);
    if (reader)
        read_format(reader, format, version);
    return unless_failed(reader, error);
}

bool sl_reader_close(sl_reader *reader, sl_error *error)
{
    const bool ok = sl_reader_done(reader) || sl_fail(error, "%s", reader->error.message);
    free(reader->text);
    free(reader);
    return ok;
}
