// Tiled maps as levels; docs/tiled.md describes what becomes of each part of a map.
// These functions exist in every build. In one without the importer they fail, and say what to install.
#pragma once

#include "base/string.h"
#include "play/plan.h"

#include <stdio.h>

enum { MAX_IMPORT_RULES = 64 };

// What a part of a map is to the game.
typedef enum import_role {
    ROLE_DECOR,
    ROLE_SOLID,
    ROLE_ONE_WAY,
    ROLE_LADDER,
    ROLE_HAZARD,
    ROLE_COIN,
    ROLE_GEM,
    ROLE_CHECKPOINT,
    ROLE_EXIT,
    ROLE_START,
    ROLE_COUNT
} import_role;

// Overrules what the importer would decide for a layer, or for all the layers in a group.
typedef struct import_rule {
    const char *layer;
    import_role role;
} import_rule;

// All zero leaves every decision to the importer.
typedef struct import_choices {
    import_rule rules[MAX_IMPORT_RULES];
    int rule_count;
    bool has_start;
    double start[2];
} import_choices;

// Goes by the ending of the name alone.
bool import_is_map(const char *path);

// Converts a map into a level's text, and writes no file. Its images are named as a level at the path `level` would
// name them, so the folder of that path must exist. What was decided and what had no equivalent go to `summary`, and
// warnings to `warnings`. `text` must be empty, and stays so on failure.
bool import_text(const char *map, const char *level, const import_choices *choices, sl_string *text, FILE *summary,
                 FILE *warnings, sl_error *error);

// The same, into the file `level`. It writes the whole level or nothing, and never over a file of the map's.
bool import_write(const char *map, const char *level, const import_choices *choices, FILE *summary, FILE *warnings,
                  sl_error *error);

// level_load, for a level or a map. A map's summary and warnings go to stderr.
bool import_load(level_file *into, const char *path, const import_choices *choices, sl_error *error);
