// A document as text. What is written depends only on the file as it was opened and on what is in the level now, never
// on the way there. If memory runs out, the string that is being written to says so.
#pragma once

#include "editor/model/document.h"

// The whole level, with its paths as a file in `folder` would give them.
void document_write(const level_document *document, const char *folder, sl_string *out);

// Writes it to a file, atomically.
bool document_save(const level_document *document, const char *file, sl_error *error);

// These two are for a level that stays in memory. The first adds a line without its comment, and with its path from
// the root. The second adds lines for some blocks, and empties their map.
void document_write_statement(const level_document *document, line_id id, sl_string *out);
void document_write_blocks(const level_document *document, cell_map *blocks, const char *newline, sl_string *out);
