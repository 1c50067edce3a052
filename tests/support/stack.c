#include "support/stack.h"

#include "base/string.h"
#include "support/support.h"

const char *with_stack(const char *before, int thousands, const char *options)
{
    static sl_string text;
    sl_string_free(&text);
    sl_string_add(&text, "v -1 -1 0\nv 1 -1 0\nv 0 1 0\n");
    for (int triangle = 0; triangle < 1000; triangle++)
        sl_string_add(&text, "f 1 2 3\n");
    write_text("stack.obj", sl_string_text(&text));

    sl_string_free(&text);
    sl_string_add(&text, before);
    for (int mesh = 0; mesh < thousands; mesh++)
        sl_string_format(&text, "mesh stack file=stack.obj %s\n", options);
    return sl_string_text(&text);
}
