// The reader's insides: a file, cut into lines, cut into words. And what the files that read a level share.
#pragma once

#include "base/text.h"
#include "level/statement.h"
#include "platform/paths.h"
#include "scene/scene.h"
#include "sightline/level.h"

enum { SL_MAX_POLYGON_CORNERS = 1024 };

struct sl_reader {
    char *text, *next, *end;
    int line;
    int64_t *steps, own_steps; // of work so far: its own, or those of the scene that it fills
    bool failed;
    sl_error error;
    sl_error cause; // for what a statement calls to fail with
    sl_statement statement;
    bool taken[SL_MAX_WORDS]; // for each word, whether it has been asked for
    char path[];
};

// For a file opened with no format: the next line as it is, less any spaces at its ends. NULL at the end.
char *sl_reader_take_line(sl_reader *reader);

// Like sl_reader_next, but may pass over statements that do not start with this letter, which is quicker.
bool sl_reader_find(sl_reader *reader, char initial);

// The file that a path written in this one stands for. Returns `path`.
const char *sl_reader_resolve(sl_reader *reader, const char *written, char path[SL_PATH_BYTES]);

// Unless it `succeeded`, makes `cause` a fault of this statement.
bool sl_reader_check(sl_reader *reader, bool succeeded);

// These make a fault of any value that has not been asked for, and of too much work. They return whether all is well.
bool sl_reader_done(sl_reader *reader);
bool sl_reader_in_budget(sl_reader *reader);

// Like sl_reader_open, for text in memory. It takes a copy. sl_level_open_text says what `path` is for.
sl_reader *sl_reader_open_text(const char *path, const char *text, size_t size, const char *format, int version,
                               sl_error *error);

// values.c. An optional key that is absent reads as the first choice, as colour 0, or leaves the numbers alone.
int sl_reader_optional_choice(sl_reader *reader, const char *key, const char *choices);
bool sl_reader_optional_numbers(sl_reader *reader, const char *key, int count, double *numbers);
sl_color sl_reader_color(sl_reader *reader, const char *name, bool optional);

// tile.c. Reads every `tile` statement, and goes back to the top.
void sl_level_read_tiles(sl_scene *scene, sl_reader *reader);

// obj.c. sl_scene_load_shape, within what is left of a level's steps.
sl_shape sl_level_shape(sl_scene *scene, const char *path, bool materials, sl_error *error);

// polygon.c. Removes a corner whose triangle lies inside the polygon, and returns that triangle.
sl_triangle sl_polygon_cut_ear(sl_vertex *corners, int count, int64_t *steps);
