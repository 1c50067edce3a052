// Tiled's JSON formats, old and new, which cJSON parses. A file is reshaped into the tree that it would give as XML.
#pragma once

#include "import/files/node.h"

// Gives the root. A zero must follow the text. The tree keeps `path`, and nothing of `text`.
const map_node *json_parse(import_job *job, const char *path, const char *text, size_t size);
