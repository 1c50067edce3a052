// A level as the editor holds it: the file's own lines, and a map of its blocks. For all but blocks the text is the
// truth, so whatever a line says is saved, whether or not the editor has a use for it.
//
// What is written depends only on the file as it was opened and on what is in the level now, never on the way there.
#pragma once

#include "editor/cells.h"
#include "editor/paths.h"
#include "editor/statement.h"

// In the order in which a new file has them.
typedef enum line_kind {
    LINE_REMARK,
    LINE_FORMAT,
    LINE_SETTING,
    LINE_TILE,
    LINE_PHYSICS,
    LINE_BLOCKS,
    LINE_BOX,
    LINE_SPRITE,
    LINE_MESH,
    LINE_START,
    LINE_ACTOR,
    LINE_KINDS
} line_kind;

// Lines keep their numbers: a deleted one is only marked, and a new one comes last. Number 0 is no line.
typedef int line_id;

typedef struct line {
    char *text;
    const char *ending; // as in the file; NULL for a new line
    line_kind kind;
    int slot; // its place among the lines of its kind, which is also the index of a box, sprite or mesh in the scene
    bool gone;
} line;

// What a cell holds: the line of its tile, and whether picks pass through. 0 is empty.
typedef uint32_t block;

typedef struct document {
    path folder;  // that the paths in its lines start from
    char *source; // the file, cut into lines
    size_t source_size;
    int source_lines;
    const char *newline;
    LIST(line) lines;
    int_list of_kind[LINE_KINDS];
    LIST(span) fills; // what each line of blocks said, by slot
    cells blocks;
} document;

static inline block block_of(line_id tile, bool unpickable)
{
    return tile ? (block)tile * 2 + unpickable : 0;
}

static inline line_id block_tile(block value)
{
    return (line_id)(value / 2);
}

static inline bool block_is_unpickable(block value)
{
    return value % 2;
}

// Reads a file that the engine has accepted, and made `loaded` of. Call document_free whatever the result.
bool document_read(document *doc, const char *file, const sl_scene *loaded, sl_error *error);
void document_free(document *doc);

// A line that is gone if the number is none of the document's.
const line *document_line(const document *doc, line_id id);

// Adds an empty line that is gone, or gives 0; and takes away the last, if it is such a line.
line_id document_append(document *doc, line_kind kind);
void document_drop_last(document *doc, line_id id);
void document_free_text(const document *doc, char *text);

// Steps through the lines of one kind that are not gone, from *slot = 0. Gives 0 after the last.
line_id document_next(const document *doc, line_kind kind, int *slot);

// The last line of a kind with this value, or 0. Keywords match in any letter case.
line_id document_find(const document *doc, line_kind kind, const char *key, const char *value);
line_kind line_kind_of(const char *text);

// The key by which a line refers to a file, or NULL.
const char *line_file_key(line_kind kind);

// Paths are written for a file in `folder`; "/" makes them all absolute. Each is false if memory ran out.
bool document_write(const document *doc, const char *folder, FILE *to);
bool document_write_line(const document *doc, line_id id, const char *folder, FILE *to);
bool document_write_blocks(const document *doc, cells *consumed, const char *newline, FILE *to);

// A copy of a line's text to free(), with its path as seen from `folder`.
char *document_text_for(const document *doc, line_id id, const char *folder);

// Atomically.
bool document_save(const document *doc, const char *file, sl_error *error);
