#include "screen/settings.h"

#include "screen/preferences.h"

#include <string.h>

const record *progress_find(const progress *p, const char *name)
{
    for (int index = 0; index < p->count; index++)
        if (strcmp(p->records[index].level, name) == 0)
            return &p->records[index];
    return NULL;
}

bool progress_note_win(progress *p, const char *name, tally result)
{
    const record *old = progress_find(p, name);
    if (!old && p->count == MAX_RECORDS)
        return false;
    record *r = &p->records[old ? old - p->records : p->count++];
    const bool fastest = !old || result.ticks < r->ticks;
    snprintf(r->level, sizeof r->level, "%s", name);
    r->ticks = fastest ? result.ticks : r->ticks;
    r->coins = result.coins > r->coins ? result.coins : r->coins;
    r->gems = result.gems > r->gems ? result.gems : r->gems;
    return fastest;
}

static void read_win(progress *p, sl_reader *reader)
{
    tally result;
    const char *name = sl_reader_text(reader, "a level");
    sl_reader_integers(reader, "ticks=", 1, &result.ticks);
    sl_reader_integers(reader, "coins=", 1, &result.coins);
    sl_reader_integers(reader, "gems=", 1, &result.gems);
    if (result.ticks < 0 || result.coins < 0 || result.gems < 0)
        sl_reader_fail(reader, "a count cannot be below 0");
    progress_note_win(p, name, result);
}

bool progress_load(progress *p, sl_error *message)
{
    *p = (progress){0};
    sl_reader *reader = preference_open("progress", message);
    while (reader && sl_reader_next(reader))
        if (sl_reader_is(reader, "won"))
            read_win(p, reader);
    if (preference_close("progress", reader, message))
        return true;
    *p = (progress){0};
    return false;
}

bool progress_save(const progress *p, sl_error *error)
{
    saving file;
    if (!preference_begin(&file, "progress", error))
        return false;
    for (const record *r = p->records; r < p->records + p->count; r++) {
        fputs("won ", file.stream);
        write_word(file.stream, r->level);
        fprintf(file.stream, " ticks=%d coins=%d gems=%d\n", r->ticks, r->coins, r->gems);
    }
    return preference_finish(&file, "progress", error);
}
