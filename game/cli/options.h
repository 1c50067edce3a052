// From the words of a command line to `options`. A variable that points to the result is called `given`.
#pragma once

#include "cli/flags.h"
#include "screen/stage.h"

#include <stdio.h>

// The program's exit status.
typedef enum status { STATUS_OK = 0, STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2 } status;

// `groups` is the set of flag_group that is allowed. The arguments that are not flags are moved to the front of
// `words`, which the result borrows.
bool options_parse(options *into, unsigned groups, int count, char **words, sl_error *error);
void options_print_help(FILE *to, unsigned groups);

// What the flags ask of a window with this title.
stage_desc options_stage(const options *given, const char *title);
