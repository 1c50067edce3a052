#include "sightline/error.h"

#include <stdarg.h>
#include <stdio.h>

bool sl_fail(sl_error *error, const char *format, ...)
{
    // Formatted aside, so that the old message can be one of the arguments.
    sl_error written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    if (error)
        *error = written;
    return false;
}
