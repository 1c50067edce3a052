#include "level/wavefront.h"

#include "platform/files.h"
#include "sightline/reader.h"

#include <math.h>

// Anything up to this fits in a float.
static const double LARGEST_NUMBER = 1e30;

static bool is_space(char character)
{
    return character == ' ' || character == '\t';
}

bool sl_wavefront_is(const sl_wavefront_line *line, const char *keyword)
{
    // The first letter settles most of these, without a call.
    return line->keyword[0] == keyword[0] && strcmp(line->keyword, keyword) == 0;
}

const char *sl_wavefront_take_word(sl_wavefront_line *line)
{
    char *word = line->rest;
    if (*word == '#') {
        *word = '\0';
        return word;
    }
    char *end = word;
    while (*end && !is_space(*end))
        end++;
    line->rest = end;
    while (is_space(*line->rest))
        line->rest++;
    *end = '\0';
    return word;
}

int sl_wavefront_take_numbers(sl_wavefront_line *line, int least, int most, double *numbers)
{
    int count = 0;
    while (count < most) {
        const char *word = sl_wavefront_take_word(line);
        if (*word == '\0')
            break;
        const bool parsed = sl_source_parse_numbers(line->source, word, 1, &numbers[count]);
        if (!parsed || fabs(numbers[count]) > LARGEST_NUMBER) {
            const char *hint = strchr(word, ',') ? "; write decimals with a point" : "";
            sl_source_fail(line->source, "'%.80s' is not a number%s", word, hint);
            return 0;
        }
        count++;
    }
    if (count < least) {
        sl_source_fail(line->source, "this needs %d numbers", least);
        return 0;
    }
    return count;
}

// What follows the last slash of either kind.
static const char *bare_name(const char *written)
{
    const char *name = sl_path_name(written);
    const char *backslash = strrchr(name, '\\');
    return backslash ? backslash + 1 : name;
}

// Exporters often write the path that a file had on the artist's machine, so its bare name is tried too.
bool sl_wavefront_find_file(const sl_wavefront_line *line, const char *written, sl_path *path)
{
    if (!sl_source_spend(line->source, SL_WORK_FILES, 1) || !sl_source_resolve(line->source, written, path))
        return false;
    if (sl_file_exists(path->text))
        return true;
    return sl_source_resolve(line->source, bare_name(written), path);
}

// False at the end, or after a fault.
static bool next_line(sl_source *source, sl_wavefront_line *line)
{
    const int line_before = source->position.line;
    sl_line text;
    const bool has_line = sl_source_next_line(source, &text);
    sl_source_spend(source, SL_WORK_MODEL_LINES, source->position.line - line_before); // with the empty ones
    if (!has_line)
        return false;
    sl_source_spend(source, SL_WORK_MODEL_BYTES, text.end - text.start);

    while (text.end > text.start && is_space(text.end[-1]))
        text.end--;
    *text.end = '\0';
    *line = (sl_wavefront_line){.source = source, .rest = text.start};
    line->keyword = sl_wavefront_take_word(line);
    return !source->failed;
}

bool sl_wavefront_read(const char *path, sl_budget *budget, sl_wavefront_line_reader *read, void *context,
                       sl_error *error)
{
    sl_source source;
    if (!sl_source_open(&source, path, budget, error))
        return false;
    sl_source_spend(&source, SL_WORK_FILES, 1);
    sl_source_spend_bytes(&source);
    sl_wavefront_line line;
    while (next_line(&source, &line))
        read(context, &line);
    return sl_source_close(&source, error);
}
