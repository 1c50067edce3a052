// `sightline import` turns a Tiled map into a level.
#include "cli/commands.h"

status command_import(const options *given, sl_error *error)
{
    if (!given->output)
        return bad_usage(error, "it needs -o LEVEL");
    return status_of(import_write(given->arguments[0], given->output, &given->import, stdout, stderr, error));
}
