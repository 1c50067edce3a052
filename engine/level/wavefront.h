// What Wavefront's OBJ and MTL files have in common. A line is a keyword and then words between spaces, with no quotes
// and no keys, so these files do not go through the parser of statements.
#pragma once

#include "level/source.h"

typedef struct sl_wavefront_line {
    sl_source *source; // for faults
    const char *keyword;
    char *rest; // from the next word on, without spaces at its end
} sl_wavefront_line;

// Calls `read` for each line of the file, until the first fault.
typedef void sl_wavefront_line_reader(void *context, sl_wavefront_line *line);
bool sl_wavefront_read(const char *path, sl_budget *budget, sl_wavefront_line_reader *read, void *context,
                       sl_error *error);

bool sl_wavefront_is(const sl_wavefront_line *line, const char *keyword);

// Cuts the next word off the line. It is "" at the end of the line, or at a comment.
const char *sl_wavefront_take_word(sl_wavefront_line *line);

// Reads from `least` to `most` numbers, and returns how many. After a fault that is 0.
int sl_wavefront_take_numbers(sl_wavefront_line *line, int least, int most, double *numbers);

// Finds the file that the line names as `written`. False after a fault; the file may still be missing.
bool sl_wavefront_find_file(const sl_wavefront_line *line, const char *written, sl_path *path);
