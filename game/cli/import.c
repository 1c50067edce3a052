#include "cli/commands.h"

status command_import(const options *o, sl_error *error)
{
    if (!o->output) {
        sl_fail(error, "it needs -o LEVEL");
        return STATUS_BAD_USAGE;
    }
    return import_write(o->arguments[0], o->output, &o->import, stdout, stderr, error) ? STATUS_OK : STATUS_BAD_INPUT;
}
