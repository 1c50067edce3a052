#include "base/text.h"
#include "cli/commands.h"
#include "platform/files.h"
#include "platform/system.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { VIEW_FLAGS = FLAGS_FRAME | FLAGS_CAMERA | FLAGS_IMPORT };

typedef struct command {
    const char *name, *arguments;
    int least_arguments, most_arguments;
    unsigned flags;
    command_function *run;
    const char *summary;
} command;

static const command COMMANDS[] = {
    {"play", "[LEVEL]", 0, 1, FLAGS_FRAME | FLAGS_IMPORT | FLAGS_WINDOW | FLAGS_PLAY, command_play,
     "Play the game, or one level."},
    {"edit", "[LEVEL]", 0, 1, VIEW_FLAGS | FLAGS_WINDOW, command_edit, "Build or change a level."},
    {"view", "LEVEL", 1, 1, VIEW_FLAGS | FLAGS_WINDOW, command_view, "Fly around a level and point at things."},
    {"render", "LEVEL -o FILE.png", 1, 1, VIEW_FLAGS | FLAGS_OUTPUT | FLAGS_RENDER, command_render,
     "Draw one frame to a file, with no display."},
    {"pick", "LEVEL [X,Y ...]", 1, INT_MAX, VIEW_FLAGS | FLAGS_PICK, command_pick,
     "Name what is at each pixel (or at each line of stdin), as JSON."},
    {"check", "LEVEL", 1, 1, FLAGS_JSON | FLAGS_IMPORT, command_check, "Validate a level and count what is in it."},
    {"bench", "LEVEL", 1, 1, VIEW_FLAGS | FLAGS_OUTPUT | FLAGS_JSON | FLAGS_BENCH, command_bench,
     "Time frames and picks."},
    {"replay", "LEVEL FILE", 2, 2, FLAGS_JSON | FLAGS_REPLAY | FLAGS_IMPORT, command_replay,
     "Run recorded input with no display, and say how it ends."},
    {"import", "MAP -o LEVEL", 1, 1, FLAGS_OUTPUT | FLAGS_IMPORT, command_import, "Turn a Tiled map into a level."},
};
static const size_t COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS;

static void print_overview(void)
{
    puts("usage: sightline [COMMAND] [ARGUMENTS] [FLAGS]\n");
    for (size_t at = 0; at < COMMAND_COUNT; at++)
        printf("  %-7s%-19s%s\n", COMMANDS[at].name, COMMANDS[at].arguments, COMMANDS[at].summary);
    puts("\n'sightline COMMAND --help' lists a command's flags, and 'sightline --version' gives the version.");
}

// A slip such as `render a.level -o a.level` must not put a picture or a replay in place of someone's work.
static bool holds_a_level(const char *file, const options *o)
{
    return file && sl_file_info_of(file).size > 0 &&
           (sl_ends_with(file, ".level") || import_is_map(file) ||
            (o->argument_count > 0 && sl_file_is_same(file, o->arguments[0])));
}

static status parse_and_run(const command *chosen, int count, char **words, sl_error *error)
{
    options o;
    if (!options_parse(&o, chosen->flags, count, words, error))
        return STATUS_BAD_USAGE;
    if (o.help) {
        printf("usage: sightline %s %s [FLAGS]\n\n%s\n\n", chosen->name, chosen->arguments, chosen->summary);
        options_print_help(stdout, chosen->flags);
        return STATUS_OK;
    }
    if (o.argument_count < chosen->least_arguments)
        sl_fail(error, "it needs %s", chosen->arguments);
    else if (o.argument_count > chosen->most_arguments)
        sl_fail(error, "unexpected argument '%s'", o.arguments[chosen->most_arguments]);
    else if (chosen->run != command_import && holds_a_level(o.record ? o.record : o.output, &o))
        sl_fail(error, "it will not write over the level '%s'", o.record ? o.record : o.output);
    else
        return chosen->run(&o, error);
    return STATUS_BAD_USAGE;
}

static status run(const command *chosen, int count, char **words)
{
    sl_error error = {""};
    const status result = parse_and_run(chosen, count, words, &error);
    if (result == STATUS_BAD_USAGE)
        fprintf(stderr, "sightline %s: %s\nSee 'sightline %s --help'.\n", chosen->name, error.message, chosen->name);
    else if (result != STATUS_OK)
        fprintf(stderr, "%s\n", error.message);
    return result;
}

static status dispatch(int count, char **words)
{
    const char *first = count > 0 ? words[0] : "-";
    for (size_t at = 0; at < COMMAND_COUNT; at++)
        if (strcmp(first, COMMANDS[at].name) == 0)
            return run(&COMMANDS[at], count - 1, words + 1);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_overview();
    } else if (strcmp(first, "--version") == 0) {
        puts("sightline " SIGHTLINE_VERSION);
    } else if (first[0] == '-') {
        return run(&COMMANDS[0], count, words);
    } else {
        fprintf(stderr, "sightline: unknown command '%s'\nSee 'sightline --help'.\n", first);
        return STATUS_BAD_USAGE;
    }
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    sl_survive_file_size_limit();
    const status result = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "sightline: cannot write the output: %s\n", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    return (int)result;
}
