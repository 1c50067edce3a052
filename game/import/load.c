// The part of the importer that needs no library, and so is in every build.
#include "import/import.h"

#include "play/data.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

bool import_is_map(const char *path)
{
    static const char *const endings[] = {".tmx", ".tmj", ".json", ".xml", NULL};
    const char *dot = strrchr(path, '.');
    for (const char *const *ending = endings; dot && *ending; ending++)
        if (strcasecmp(dot, *ending) == 0)
            return true;
    return false;
}

#ifndef SIGHTLINE_HAS_IMPORT
bool import_write(const char *map, const char *level, const import_choices *choices, FILE *summary, FILE *warnings,
                  sl_error *error)
{
    (void)level, (void)choices, (void)summary, (void)warnings;
    return sl_fail(error,
                   "%s: this build cannot read Tiled maps. Install expat, cJSON, zlib and libzstd (on Debian: "
                   "libexpat1-dev libcjson-dev zlib1g-dev libzstd-dev), and build again with -DSIGHTLINE_IMPORT=ON",
                   map);
}
#endif

bool import_load(level_file *into, const char *path, const import_choices *choices, sl_error *error)
{
    if (!import_is_map(path))
        return level_load(into, path, error);
    *into = (level_file){0};
    const char *chosen = getenv("TMPDIR"), *folder = chosen && *chosen ? chosen : "/tmp";
    char level[PATH_BYTES];
    snprintf(level, sizeof level, "%s/sightline-XXXXXX", folder);
    const int descriptor = mkstemp(level);
    if (descriptor < 0)
        return sl_fail(error, "%s: cannot make a temporary level in %s: %s", path, folder, strerror(errno));
    close(descriptor);
    const bool loaded = import_write(path, level, choices, stderr, stderr, error) && level_load(into, level, error);
    unlink(level);
    for (int index = 0; index < into->plan.actors.count; index++)
        into->plan.actors.items[index].line = 0; // they are not lines of the map
    into->plan.start_line = 0;
    return loaded;
}
