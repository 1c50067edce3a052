// One function for each command. On failure it sets `error` and returns the exit status.
#pragma once

#include "cli/options.h"

typedef status command_function(const options *o, sl_error *error);

command_function command_play, command_edit, command_view, command_render, command_pick, command_check, command_bench,
    command_replay, command_import;
