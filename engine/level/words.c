// Splits one line into words, forgiving spaces around commas and equals signs.
#include "level/reader.h"

typedef struct splitter {
    const char *at, *end;
    char *out;
    const char *out_end;
    sl_error *error;
} splitter;

bool sl_is_word(const char *text, const char *lower, char end)
{
    for (; *lower && *lower != end; text++, lower++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *lower)
            return false;
    return !*text;
}

// The bytes of the space at `at`, if any. Text pasted from a web page has no-break spaces.
static int space_at(const char *at)
{
    return *at == ' ' || *at == '\t' ? 1 : at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

// The next byte that is not a space, or 0 at the line's end.
static char skip_spaces(splitter *s)
{
    while (s->at < s->end && space_at(s->at))
        s->at += space_at(s->at);
    return (char)(s->at < s->end ? *s->at : '\0');
}

// The bytes of a well-formed UTF-8 character, or 0.
static int character_at(const unsigned char *at)
{
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    const int length = *at < 0x80 ? 1 : *at < 0xC0 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF8 ? 4 : 0;
    unsigned code = *at & 0xFFU >> (length + 1);
    for (int next = 1; next < length; next++) {
        if ((at[next] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (at[next] & 0x3FU);
    }
    return code >= least[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length : 0;
}

static bool copy_character(splitter *s)
{
    const unsigned char first = (unsigned char)*s->at;
    const int length = character_at((const unsigned char *)s->at);
    if (length == 0 || (first < ' ' && first != '\t'))
        return sl_fail(s->error, "byte 0x%02X is not UTF-8 text; save the file as UTF-8", first);
    if (s->out + length >= s->out_end)
        return sl_fail(s->error, "the statement is over the limit of %d bytes", SL_MAX_STATEMENT_BYTES);
    for (int left = length; left > 0; left--)
        *s->out++ = *s->at++;
    return true;
}

// Most of a file is runs of bytes that mean nothing special. Returns whether there was one.
static bool copy_plain(splitter *s)
{
    const char *start = s->at, *at = start;
    char *out = s->out;
    for (const char *last = s->out_end - 1; *at > '#' && *at < 127 && *at != '=' && out < last;)
        *out++ = *at++;
    s->at = at;
    s->out = out;
    return at > start;
}

// A quote inside is written twice, because a backslash belongs to paths.
static bool copy_quoted(splitter *s)
{
    for (s->at++; s->at < s->end;) {
        if (*s->at == '"' && *++s->at != '"')
            return true;
        if (!copy_character(s))
            return false;
    }
    return sl_fail(s->error, "a quote is not closed");
}

// Stops at whatever follows the spaces after the text.
static bool copy_text(splitter *s, bool color_expected, bool may_be_key)
{
    const char *start = s->at;
    while (s->at < s->end && (*s->at != '#' || (color_expected && s->at == start)) && (*s->at != '=' || !may_be_key)) {
        if (copy_plain(s))
            continue;
        if (space_at(s->at)) {
            const bool after_comma = s->at[-1] == ',';
            if (skip_spaces(s) != ',' && !after_comma)
                break;
        } else if (*s->at == '"' && s->at == start ? !copy_quoted(s) : !copy_character(s)) {
            return false;
        }
    }
    if (s->out >= s->out_end)
        return sl_fail(s->error, "the statement is over the limit of %d bytes", SL_MAX_STATEMENT_BYTES);
    *s->out++ = '\0';
    return true;
}

static bool split_word(splitter *s, sl_word *word, bool color_expected)
{
    *word = (sl_word){.value = s->out};
    if (!copy_text(s, color_expected, true))
        return false;
    if (skip_spaces(s) != '=')
        return true;
    s->at++;
    skip_spaces(s);
    *word = (sl_word){.key = word->value, .value = s->out};
    return copy_text(s, true, false) /* a value must follow, so # is no comment */;
}

bool sl_words_split(sl_words *words, const char *at, const char *end, int most, sl_error *error)
{
    splitter s = {at, end, words->text, words->text + sizeof words->text, error};
    for (words->count = 0; skip_spaces(&s), s.at < s.end; words->count++) {
        const bool color_expected = words->count == 1 && sl_is_word(words->list[0].value, "sky", '\0');
        if (*s.at == '#' && !color_expected)
            break;
        if (words->count == most)
            return most < SL_MAX_WORDS || sl_fail(error, "the statement has more than %d values", SL_MAX_WORDS - 1);
        if (!split_word(&s, &words->list[words->count], color_expected))
            return false;
    }
    return true;
}
