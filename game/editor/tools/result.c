#include "editor/tools/result.h"

#include <stdarg.h>
#include <stdio.h>

tool_result result_none(void)
{
    return (tool_result){0};
}

tool_result result_say(const char *format, ...)
{
    tool_result result = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message.message, sizeof result.message.message, format, arguments);
    va_end(arguments);
    return result;
}

tool_result result_fault(const char *format, ...)
{
    tool_result result = {.is_fault = true};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message.message, sizeof result.message.message, format, arguments);
    va_end(arguments);
    return result;
}

tool_result result_after(tool_result earlier, tool_result later)
{
    if (*later.message.message == '\0') {
        later.message = earlier.message;
        later.is_fault = earlier.is_fault;
    }
    return later;
}
