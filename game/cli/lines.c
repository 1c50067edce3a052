#include "cli/lines.h"

#include <string.h>

static bool read_line(lines *from)
{
    size_t length = 0;
    int c = getc(from->file);
    if (c == EOF)
        return false;
    for (bool in_comment = false; c != EOF && c != '\n'; c = getc(from->file)) {
        in_comment = in_comment || c == '#';
        if (!in_comment && length < sizeof from->text - 1)
            from->text[length++] = (char)(c == '\r' || c == '\t' ? ' ' : c == '\0' ? '?' : c);
        else if (!in_comment)
            memset(from->text + length - 3, '.', 3);
    }
    while (length > 0 && from->text[length - 1] == ' ')
        length--;
    from->text[length] = '\0';
    if (++from->number == 1 && strncmp(from->text, "\xEF\xBB\xBF", 3) == 0)
        memmove(from->text, from->text + 3, length - 2);
    return true;
}

bool lines_next(lines *from)
{
    while (read_line(from))
        if (from->text[0])
            return true;
    return false;
}
