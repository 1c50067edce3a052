#include "editor/statement.h"

#include "play/property.h"

#include <sightline/reader.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_NUMBERS = 12 };

// Positions in a line. A bare value starts where its word does.
typedef struct word {
    const char *start, *key_end, *value, *end;
    int position; // among the bare ones so far
} word;

static const char *past_spaces(const char *at)
{
    for (;;) {
        at += strspn(at, " \t");
        if (strncmp(at, "\xC2\xA0", 2) != 0) // a no-break space
            return at;
        at += 2;
    }
}

// Finds the end of a key or a value, and copies what it says if there is an `out`.
static const char *scan(const char *at, const char *stops, bool may_be_color, value_text *out)
{
    int length = 0;
    const char *start = at;
    for (bool quoted = false; *at; at++) {
        if (*at == '"' && (at == start || (quoted && at[1] != '"'))) {
            quoted = !quoted;
            continue;
        }
        at += quoted && *at == '"';
        const char *next = quoted ? at : past_spaces(at);
        const bool spaces_end_it = next != at && (!*next || (*next != ',' && at[-1] != ','));
        if (spaces_end_it || (!quoted && strchr(stops, *next) && !(may_be_color && at == start)))
            break;
        if (next != at)
            at = next - 1;
        else if (out && length < VALUE_BYTES - 1)
            out->text[length++] = *at;
    }
    if (out)
        out->text[length] = '\0';
    return at;
}

static word before_first(const char *line)
{
    return (word){.end = line, .position = -1};
}

static bool next_word(word *w)
{
    const char *start = past_spaces(w->end);
    const bool is_sky = w->position == 0 && !w->key_end && w->end - w->start == 3 && !strncasecmp(w->start, "sky", 3);
    if (!*start || (*start == '#' && !is_sky))
        return false;
    *w = (word){start, NULL, start, scan(start, "#=", is_sky, NULL), w->position};
    if (*past_spaces(w->end) == '=') {
        w->key_end = w->end;
        w->value = past_spaces(past_spaces(w->end) + 1);
        w->end = scan(w->value, "#", true, NULL);
    }
    w->position += !w->key_end;
    return true;
}

static bool is_bare(const char *key)
{
    return *key >= '0' && *key <= '9';
}

// If it is not there, `w` is left on the last word.
static bool find(const char *line, const char *key, word *w)
{
    const size_t length = strlen(key);
    for (*w = before_first(line); next_word(w);)
        if (w->key_end ? w->key_end == w->start + length && strncasecmp(w->start, key, length) == 0
                       : is_bare(key) && w->position == *key - '0')
            return true;
    return false;
}

const char *statement_get(const char *line, const char *key, value_text *buffer)
{
    word w;
    if (!find(line, key, &w))
        return "";
    scan(w.value, "#", true, buffer);
    return buffer->text;
}

bool statement_numbers(const char *line, const char *key, int count, double *numbers)
{
    value_text buffer;
    double read[MOST_NUMBERS];
    if (!sl_parse_numbers(statement_get(line, key, &buffer), count, read))
        return false;
    memcpy(numbers, read, (size_t)count * sizeof *read);
    return true;
}

int statement_length(const char *line)
{
    word last;
    find(line, "", &last);
    return (int)(last.end - line);
}

const char *statement_comment(const char *line)
{
    return past_spaces(line + statement_length(line));
}

static void write_changed(FILE *to, const char *line, const char *key, const char *value)
{
    word w;
    const bool found = find(line, key, &w);
    const char *cut = !found ? w.end : *value ? w.value : w.start;
    while (found && !*value && cut > line && (cut[-1] == ' ' || cut[-1] == '\t'))
        cut--;
    fwrite(line, 1, (size_t)(cut - line), to);
    if (*value && !found)
        fprintf(to, is_bare(key) ? " " : " %s=", key);
    const bool is_color = *value == '#' && !value[1 + strspn(value + 1, "0123456789abcdefABCDEF")];
    if (is_color && (!is_bare(key) || strncasecmp(past_spaces(line), "sky", 3) == 0))
        fputs(value, to);
    else if (*value)
        write_word(to, value);
    fputs(w.end, to);
}

void statement_put(char **line, const char *key, const char *value)
{
    char *changed = NULL;
    size_t size;
    FILE *to = *line ? open_memstream(&changed, &size) : NULL;
    if (to)
        write_changed(to, *line, key, value);
    const bool whole = to && !ferror(to);
    if (to && (fclose(to) != 0 || !whole)) {
        free(changed);
        changed = NULL;
    }
    free(*line);
    *line = changed;
}

// With the fewest digits that read back as the same number.
static void write_shortest(char digits[32], double number)
{
    double read = HUGE_VAL;
    for (int precision = 15; precision <= 17 && read != number; precision++) {
        snprintf(digits, 32, "%.*g", precision, number + 0.0);
        sl_parse_numbers(digits, 1, &read);
    }
}

void statement_put_numbers(char **line, const char *key, int count, const double *numbers)
{
    char text[MOST_NUMBERS * 32] = "";
    double old[MOST_NUMBERS];
    const bool had = *line && statement_numbers(*line, key, count, old);
    bool same = had;
    for (int at = 0, used = 0; at < count; at++) {
        const bool kept = had && fabs(old[at] - numbers[at]) < 1e-9;
        char digits[32];
        write_shortest(digits, kept ? old[at] : round(numbers[at] * 1e9) / 1e9);
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%.30s", at ? "," : "", digits);
        same &= kept;
    }
    if (!same)
        statement_put(line, key, text);
}
