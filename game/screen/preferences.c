#include "screen/preferences.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { VERSION = 1, FORMAT_BYTES = 64 };

bool preference_path(char path[PATH_BYTES], const char *name, sl_error *error)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    const bool chosen = data && *data;
    if (!chosen && (!home || !*home))
        return sl_fail(error, "cannot keep the %s: neither XDG_DATA_HOME nor HOME is set", name);
    if (snprintf(path, PATH_BYTES, "%s%s/sightline/%s.txt", chosen ? data : home, chosen ? "" : "/.local/share",
                 name) >= PATH_BYTES)
        return sl_fail(error, "cannot keep the %s: the folder's path is too long", name);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU); // if it is missing and cannot be made, saving will say so
        *slash = '/';
    }
    return true;
}

static const char *format_of(const char *name, char format[FORMAT_BYTES])
{
    snprintf(format, FORMAT_BYTES, "sightline-%s", name);
    return format;
}

sl_reader *preference_open(const char *name, sl_error *fault)
{
    char path[PATH_BYTES], format[FORMAT_BYTES];
    *fault = (sl_error){""};
    if (!preference_path(path, name, NULL) || access(path, F_OK) != 0)
        return NULL;
    return sl_reader_open(path, format_of(name, format), VERSION, fault);
}

// Never over one that was set aside before.
bool preference_close(const char *name, sl_reader *reader, sl_error *fault)
{
    if (reader ? sl_reader_close(reader, fault) : !*fault->message)
        return true;
    const sl_error cause = *fault;
    char path[PATH_BYTES] = "", aside[PATH_BYTES + 32];
    preference_path(path, name, NULL);
    int number = 1;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number++);
    while (access(aside, F_OK) == 0);
    if (rename(path, aside) != 0)
        return sl_fail(fault, "%s\nThe %s file could not be set aside: %s", cause.message, name, strerror(errno));
    return sl_fail(fault, "%s\nThe damaged %s file was set aside as %s", cause.message, name, strrchr(aside, '/') + 1);
}

bool preference_begin(saving *file, const char *name, sl_error *error)
{
    char path[PATH_BYTES], format[FORMAT_BYTES];
    return preference_path(path, name, error) && saving_begin(file, format_of(name, format), VERSION, error);
}

bool preference_finish(saving *file, const char *name, sl_error *error)
{
    char path[PATH_BYTES] = "";
    preference_path(path, name, NULL);
    return saving_finish(file, path, error);
}
