// A bool as a value of a statement, in replays and settings.
#pragma once

#include "level/writer.h"

#include <sightline/reader.h>

// `name` is as in sightline/reader.h.
static inline bool read_yes_no(sl_reader *reader, const char *name)
{
    enum { NO, YES };
    return sl_reader_choice(reader, name, "no|yes") == YES;
}

// `key` is as in level/writer.h.
static inline void write_yes_no(sl_string *out, const char *key, bool yes)
{
    sl_write_text(out, key, yes ? "yes" : "no");
}
