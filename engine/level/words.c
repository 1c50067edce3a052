// Splits one line into words, forgiving spaces around commas and equals signs.
#include "level/reader.h"

bool sl_is_word(const char *text, const char *lower, char end)
{
    for (; *lower && *lower != end; text++, lower++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *lower)
            return false;
    return !*text;
}

// Text pasted from a web page has no-break spaces.
const char *sl_past_spaces(const char *at)
{
    while (*at == ' ' || *at == '\t' || (at[0] == '\xC2' && at[1] == '\xA0'))
        at += *at == '\xC2' ? 2 : 1;
    return at;
}

// The bytes of a well-formed UTF-8 character that is text, or 0.
static int character_at(const unsigned char *at)
{
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*at < 0x80)
        return *at >= ' ' || *at == '\t';
    const int length = *at < 0xC0 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF8 ? 4 : 0;
    unsigned code = *at & 0xFFU >> (length + 1);
    for (int next = 1; next < length; next++) {
        if ((at[next] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (at[next] & 0x3FU);
    }
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

// Copies a key or a value to `*to`, and returns where the next thing starts. A quote inside quotes is written twice,
// because a backslash belongs to paths.
static const char *copy_text(sl_reader *reader, const char *start, const char *end, char **to, bool after_key)
{
    const bool color_expected = after_key || (reader->word_count == 1 && sl_is_word(reader->spelt, "sky", '\0'));
    bool quoted = *start == '"';
    const char *at = start + quoted, *last = reader->spelt + SL_MAX_STATEMENT_BYTES - 1;
    char *out = *to;
    while (!reader->failed) {
        while (*at > '#' && *at < 127 && *at != '=' && out < last) // most bytes mean nothing special
            *out++ = *at++;
        const char *next = quoted ? at : sl_past_spaces(at);
        if (next == end || (next > at && *next != ',' && at[-1] != ','))
            break;
        if (!quoted && ((*next == '#' && (next > start || !color_expected)) || (*next == '=' && !after_key)))
            break;
        at = next;
        if (quoted && *at == '"' && *++at != '"') {
            quoted = false;
            continue;
        }
        int length = character_at((const unsigned char *)at);
        if (length == 0)
            sl_reader_fail(reader, "byte 0x%02X is not UTF-8 text; save the file as UTF-8", (unsigned char)*at);
        if (out + length > last)
            sl_reader_fail(reader, "the statement is over the limit of %d bytes", SL_MAX_STATEMENT_BYTES);
        for (; length > 0; length--)
            *out++ = *at++;
    }
    if (quoted)
        sl_reader_fail(reader, "a quote is not closed");
    *out = '\0';
    *to = out + 1;
    return sl_past_spaces(at);
}

bool sl_split_words(sl_reader *reader, const char *at, const char *end)
{
    char *out = reader->spelt;
    for (at = sl_past_spaces(at); at < end && !reader->failed; reader->word_count++) {
        const char *start = at, *first = out;
        if ((at = copy_text(reader, at, end, &out, false)) == start && *at == '#')
            break;
        if (reader->word_count == SL_MAX_WORDS)
            return sl_reader_fail(reader, "the statement has more than %d values", SL_MAX_WORDS - 1);
        reader->words[reader->word_count] = *at == '=' ? (sl_word){first, out} : (sl_word){NULL, first};
        if (*at == '=')
            at = copy_text(reader, sl_past_spaces(at + 1), end, &out, true);
    }
    return !reader->failed;
}
