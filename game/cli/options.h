// The command line as data.
#pragma once

#include "import/import.h"
#include "screen/stage.h"

#include <sightline/render.h>

#include <stdio.h>

typedef enum status { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE } status;

// Flags come in groups, and a command lists the groups that it takes.
typedef enum flag_group {
    FLAGS_FRAME = 1 << 0,
    FLAGS_CAMERA = 1 << 1,
    FLAGS_WINDOW = 1 << 2,
    FLAGS_OUTPUT = 1 << 3,
    FLAGS_JSON = 1 << 4,
    FLAGS_RENDER = 1 << 5,
    FLAGS_PICK = 1 << 6,
    FLAGS_BENCH = 1 << 7,
    FLAGS_PLAY = 1 << 8,
    FLAGS_REPLAY = 1 << 9,
    FLAGS_IMPORT = 1 << 12,
} flag_group;

typedef struct options {
    char *const *arguments; // all that is not a flag
    int argument_count;
    bool help;

    sl_camera_desc camera; // with the size
    bool has_eye, has_target;
    sl_shading shading;
    bool has_shading;
    sl_renderer_desc renderer;

    int scale;
    bool fullscreen, no_overlay, trace;

    const char *output, *cameras, *record, *replay;
    sl_show show;
    bool json, inverse_ray, explain, ignore_clicks;
    import_choices import;
} options;

// Moves the arguments that are not flags to the front of `words`.
bool options_parse(options *into, unsigned groups, int count, char **words, sl_error *error);
void options_print_help(FILE *to, unsigned groups);

// What the flags ask of a window with this title.
stage_desc options_stage(const options *o, const char *title);

const char *options_simd_name(sl_simd simd);

// Two whole numbers between a comma, as in "10,20".
bool options_parse_pixel(const char *text, int *x, int *y);
