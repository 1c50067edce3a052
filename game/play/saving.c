#include "play/saving.h"

#include <sightline/file.h>

#include <stdlib.h>

bool saving_begin(saving *s, const char *format, int version, sl_error *error)
{
    *s = (saving){0};
    s->stream = open_memstream(&s->bytes, &s->size);
    if (!s->stream)
        return sl_fail(error, "out of memory");
    fprintf(s->stream, "%s %d\n", format, version);
    return true;
}

bool saving_finish(saving *s, const char *path, sl_error *error)
{
    const bool whole = !ferror(s->stream);
    const bool saved = fclose(s->stream) == 0 && whole ? sl_file_write(path, s->bytes, s->size, error)
                                                       : sl_fail(error, "%s: out of memory", path);
    free(s->bytes);
    return saved;
}
