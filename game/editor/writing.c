// A document as text. A line of blocks stays as it is for as long as it is of use and fills no cell that is now empty.
// One with holes is cut into pieces where it stands, and what differs from the old lines is written after them.
#include "editor/document.h"

#include "play/property.h"

#include <sightline/file.h>

// On a cell that a kept line fills wrongly: no earlier line can put it right.
static const uint32_t OVERWRITTEN = 1U << 31;

typedef struct piece {
    span filled;
    int slot;
} piece;

typedef struct writer {
    const document *doc;
    const char *folder;
    FILE *to;
    cells unwritten;
    LIST(piece) pieces; // of the old lines, last first
    bool line_open, failed;
} writer;

// A path that the file gave from the root stays so. One that the editor added is kept from the root only until it is
// known where the level goes.
char *document_text_for(const document *doc, line_id id, const char *folder)
{
    const line *source = document_line(doc, id);
    const char *key = line_file_key(source->kind);
    char *text = strdup(source->text);
    value_text buffer;
    const char *written = key ? statement_get(source->text, key, &buffer) : "";
    const bool moves = *written != '/' && *written != '\\' && strcmp(folder, doc->folder.text) != 0;
    if (*written && (moves || id >= doc->source_lines))
        statement_put(&text, key, path_from(folder, path_resolve(doc->folder.text, written).text).text);
    return text;
}

bool document_write_line(const document *doc, line_id id, const char *folder, FILE *to)
{
    char *text = document_text_for(doc, id, folder);
    const bool made = text;
    if (made)
        fprintf(to, "%.*s\n", statement_length(text), text);
    free(text);
    return made;
}

static void write_span(const document *doc, span filled, FILE *to)
{
    const sl_cell low = filled.extent.low, high = filled.extent.high;
    value_text name;
    fputs(cell_is(low, high) ? "block " : "fill ", to);
    write_word(to, statement_get(document_line(doc, block_tile(filled.value))->text, "1", &name));
    fprintf(to, " %d,%d,%d", low.x, low.y, low.z);
    if (!cell_is(low, high))
        fprintf(to, " %d,%d,%d", high.x, high.y, high.z);
    fputs(block_is_unpickable(filled.value) ? " pick=no" : "", to);
}

bool document_write_blocks(const document *doc, cells *consumed, const char *newline, FILE *to)
{
    cells_sort(consumed);
    span filled;
    for (cell_walk walk = {0}; cells_take_span(consumed, &walk, &filled);) {
        write_span(doc, filled, to);
        fputs(newline, to);
    }
    return !consumed->failed;
}

typedef struct survey {
    bool has_holes, shows, matches; // `shows`: later lines do not fill all its cells
} survey;

static survey survey_of(const writer *w, span filled)
{
    survey found = {0};
    sl_cell cell = filled.extent.low;
    do {
        const uint32_t wanted = cells_get(&w->unwritten, cell);
        found.has_holes |= !wanted && !cells_get(&w->doc->blocks, cell);
        found.shows |= wanted && !(wanted & OVERWRITTEN);
        found.matches |= wanted == filled.value;
    } while (region_next(filled.extent, &cell));
    return found;
}

static void keep(writer *w, span filled, int slot)
{
    w->failed |= !LIST_ADD(w->pieces, (piece){filled, slot});
    sl_cell cell = filled.extent.low;
    do {
        const uint32_t wanted = cells_get(&w->unwritten, cell);
        if (wanted)
            cells_set(&w->unwritten, cell, wanted == filled.value ? 0 : wanted | OVERWRITTEN);
    } while (region_next(filled.extent, &cell));
}

static void keep_around_holes(writer *w, span filled, int slot)
{
    cells solid = {0};
    sl_cell cell = filled.extent.low;
    do
        cells_set(&solid, cell, cells_get(&w->doc->blocks, cell) ? filled.value : 0);
    while (region_next(filled.extent, &cell));
    cells_sort(&solid);
    const int first = w->pieces.count;
    span part;
    for (cell_walk walk = {0}; cells_take_span(&solid, &walk, &part);)
        if (survey_of(w, part).matches)
            keep(w, part, slot);
    for (int low = first, high = w->pieces.count - 1; low < high; low++, high--) {
        const piece swapped = w->pieces.items[low];
        w->pieces.items[low] = w->pieces.items[high];
        w->pieces.items[high] = swapped;
    }
    w->failed |= solid.failed;
    cells_free(&solid);
}

// A later line overwrites an earlier one, so they are judged from the last.
static void choose_pieces(writer *w)
{
    for (int slot = w->doc->fills.count - 1; slot >= 0; slot--) {
        const span filled = w->doc->fills.items[slot];
        const survey found = survey_of(w, filled);
        if (!found.has_holes && (found.matches || !found.shows))
            keep(w, filled, slot);
        else if (found.matches)
            keep_around_holes(w, filled, slot);
    }
    for (cell_walk walk = {0}; cells_next(&w->unwritten, &walk);)
        cells_set(&w->unwritten, walk.cell, walk.value & ~OVERWRITTEN);
}

// The file's last line may have no ending, and needs one if anything follows.
static void begin_line(writer *w)
{
    fputs(w->line_open ? w->doc->newline : "", w->to);
    w->line_open = false;
}

static void write_text(writer *w, const char *text, const char *ending)
{
    begin_line(w);
    fputs(text, w->to);
    fputs(ending ? ending : w->doc->newline, w->to);
    w->line_open = ending && !*ending;
}

// A comment outlives its statement.
static void write_comment(writer *w, const line *removed)
{
    if (*statement_comment(removed->text))
        write_text(w, statement_comment(removed->text), removed->ending);
}

static void write_pieces(writer *w, const line *old)
{
    const char *comment = old->text + statement_length(old->text);
    const int before = w->pieces.count;
    for (; w->pieces.count && w->pieces.items[w->pieces.count - 1].slot == old->slot; comment = "") {
        const span part = w->pieces.items[--w->pieces.count].filled;
        const bool whole = region_volume(part.extent) == region_volume(w->doc->fills.items[old->slot].extent);
        begin_line(w);
        if (!whole)
            write_span(w->doc, part, w->to);
        write_text(w, whole ? old->text : comment, old->ending);
    }
    if (w->pieces.count == before)
        write_comment(w, old);
}

static void write_line(writer *w, line_id id)
{
    const line *next = document_line(w->doc, id);
    if (next->kind == LINE_BLOCKS) {
        write_pieces(w, next);
    } else if (next->gone) {
        write_comment(w, next);
    } else {
        char *text = document_text_for(w->doc, id, w->folder);
        w->failed |= !text;
        write_text(w, text ? text : "", next->ending);
        free(text);
    }
}

static void write_new_lines(writer *w, line_kind kind)
{
    if (kind == LINE_BLOCKS && w->unwritten.count) {
        begin_line(w);
        document_write_blocks(w->doc, &w->unwritten, w->doc->newline, w->to);
    }
    for (int slot = 0, id; (id = document_next(w->doc, kind, &slot));)
        if (id >= w->doc->source_lines)
            write_line(w, id);
}

// New lines follow the last of their kind, so that each kind stays in order; or else all of the earlier kinds.
static void find_places(const document *doc, line_id after[LINE_KINDS])
{
    for (line_id id = 1; id < doc->source_lines; id++)
        after[doc->lines.items[id].kind] = id;
    line_id latest = 0;
    for (line_kind kind = LINE_FORMAT; kind < LINE_KINDS; kind++) {
        after[kind] = after[kind] ? after[kind] : latest;
        latest = greater(latest, after[kind]);
    }
}

bool document_write(const document *doc, const char *folder, FILE *to)
{
    writer w = {doc, folder, to, cells_copy(&doc->blocks)};
    line_id after[LINE_KINDS] = {0};
    find_places(doc, after);
    choose_pieces(&w);
    fputs(doc->lines.items[0].ending, to);
    for (line_id id = 1; id < doc->source_lines; id++) {
        write_line(&w, id);
        for (line_kind kind = LINE_SETTING; kind < LINE_KINDS; kind++)
            if (after[kind] == id)
                write_new_lines(&w, kind);
    }
    const bool whole = !w.failed && !w.unwritten.failed && !ferror(to);
    cells_free(&w.unwritten);
    free(w.pieces.items);
    return whole;
}

bool document_save(const document *doc, const char *file, sl_error *error)
{
    enum { MOST_MEGABYTES = 256 }; // that the engine reads
    char *bytes = NULL;
    size_t size = 0;
    FILE *to = open_memstream(&bytes, &size);
    bool saved = to && document_write(doc, path_folder(file).text, to);
    saved = (to && fclose(to) == 0 && saved) || sl_fail(error, "%s: out of memory", file);
    if (saved && size > (size_t)MOST_MEGABYTES << 20)
        saved = sl_fail(error, "%s: the level would be over the limit of %d MB", file, MOST_MEGABYTES);
    saved = saved && sl_file_write(file, bytes, size, error);
    free(bytes);
    return saved;
}
