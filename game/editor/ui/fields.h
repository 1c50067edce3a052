// The values that the inspector shows, for each kind of line and for the level as a whole.
// Setting one changes a line's text, and the loader judges the result.
#pragma once

#include "editor/tools/workbench.h"

// Fields are known by number: those of the subject from the first of these, and the level's own from the second.
enum { FIRST_SUBJECT_FIELD = 0, FIRST_LEVEL_FIELD = 16 };

typedef enum field_type { FIELD_TEXT, FIELD_CHOICE, FIELD_COLOR, FIELD_LINK, FIELD_TILE } field_type;

typedef struct inspector_field {
    const char *label, *help;
    sl_field place; // in its line
    field_type type;
    const char *initial;  // its value where the line gives none; may be NULL in a table
    const char *choices;  // such as "yes|no"
    int number_count;     // if the editor reads the numbers for itself, and so must check them
    const char *new_line; // for a value with a line of its own: what that starts as, if the level has none
    line_id id;           // of its line, or 0
} inspector_field;

// The line that is inspected: the one thing that is selected, or the tile of the selected blocks, or else the brush's.
line_id fields_subject(const workbench *bench);

// False past the last of the subject's fields, and past the last of the level's.
bool fields_find(const workbench *bench, int number, inspector_field *field);
phrase field_value(const workbench *bench, const inspector_field *field);

// These add to the open step. An empty value or the default takes out the key, or a line that says nothing else.
void field_set(workbench *bench, const inspector_field *field, const char *value);
void field_take_next_choice(workbench *bench, const inspector_field *field);
