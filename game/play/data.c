#include "play/data.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Empty where the system does not say.
static void program_folder(char folder[PATH_BYTES])
{
    const ssize_t length = readlink("/proc/self/exe", folder, PATH_BYTES - 1);
    folder[length > 0 ? length : 0] = '\0';
    char *slash = strrchr(folder, '/');
    if (slash)
        slash[1] = '\0';
}

static bool join(char path[PATH_BYTES], const char *base, const char *folder, const char *name)
{
    return snprintf(path, PATH_BYTES, "%s%s/%s", base, folder, name) < PATH_BYTES;
}

bool data_path(char path[PATH_BYTES], const char *name, sl_error *error)
{
    const char *chosen = getenv("SIGHTLINE_DATA");
    if (chosen && *chosen)
        return join(path, "", chosen, name) || sl_fail(error, "SIGHTLINE_DATA is too long");
    char program[PATH_BYTES];
    program_folder(program);
    const char *const places[][2] = {{program, "../share/sightline"}, {program, "data"}, {"", SIGHTLINE_SOURCE_DATA}};
    for (size_t at = 0; at < sizeof places / sizeof *places; at++)
        if (join(path, places[at][0], places[at][1], "art/hero.png") && access(path, F_OK) == 0 &&
            join(path, places[at][0], places[at][1], name))
            return true;
    return sl_fail(error, "cannot find the game's data folder; set SIGHTLINE_DATA to it");
}
