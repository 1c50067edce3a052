#include "editor/document.h"

#include <strings.h>

enum { MOST_LINES = 1 << 22 }; // more would take too long to open

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

line_kind line_kind_of(const char *text)
{
    static const struct {
        const char *keyword;
        line_kind kind;
    } KINDS[] = {{"block", LINE_BLOCKS},
                 {"fill", LINE_BLOCKS},
                 {"box", LINE_BOX},
                 {"sprite", LINE_SPRITE},
                 {"mesh", LINE_MESH},
                 {"actor", LINE_ACTOR},
                 {"start", LINE_START},
                 {"tile", LINE_TILE},
                 {"physics", LINE_PHYSICS},
                 {"", LINE_REMARK},
                 {"sightline-level", LINE_FORMAT}};
    value_text buffer;
    const char *keyword = statement_get(text, "0", &buffer);
    for (int at = 0; at < LENGTH(KINDS); at++)
        if (strcasecmp(keyword, KINDS[at].keyword) == 0)
            return KINDS[at].kind;
    return LINE_SETTING;
}

const char *line_file_key(line_kind kind)
{
    return kind == LINE_TILE ? "image" : kind == LINE_MESH ? "file" : NULL;
}

const line *document_line(const document *doc, line_id id)
{
    return &doc->lines.items[id > 0 && id < doc->lines.count ? id : 0];
}

line_id document_append(document *doc, line_kind kind)
{
    int_list *same = &doc->of_kind[kind];
    if (!LIST_ROOM(*same) ||
        !LIST_ADD(doc->lines, (line){doc->source + doc->source_size, NULL, kind, same->count, true}))
        return 0;
    return same->items[same->count++] = doc->lines.count - 1;
}

void document_drop_last(document *doc, line_id id)
{
    if (id != doc->lines.count - 1)
        return;
    const line *last = &doc->lines.items[--doc->lines.count];
    doc->of_kind[last->kind].count--;
    document_free_text(doc, last->text);
}

void document_free_text(const document *doc, char *text)
{
    if ((uintptr_t)text - (uintptr_t)doc->source > doc->source_size)
        free(text);
}

line_id document_next(const document *doc, line_kind kind, int *slot)
{
    while (*slot < doc->of_kind[kind].count) {
        const line_id id = doc->of_kind[kind].items[(*slot)++];
        if (!doc->lines.items[id].gone)
            return id;
    }
    return 0;
}

line_id document_find(const document *doc, line_kind kind, const char *key, const char *value)
{
    line_id last = 0;
    value_text buffer;
    for (int slot = 0, id; (id = document_next(doc, kind, &slot));)
        if ((*key == '0' ? strcasecmp : strcmp)(statement_get(doc->lines.items[id].text, key, &buffer), value) == 0)
            last = id;
    return last;
}

// Line 0 holds the byte-order mark, if there is one, as its ending.
static bool cut_into_lines(document *doc, const char *file, sl_error *error)
{
    static const char *const ENDINGS[] = {"\r\n", "\n", "\r", ""};
    const char *mark = strncmp(doc->source, BYTE_ORDER_MARK, 3) == 0 ? BYTE_ORDER_MARK : "";
    if (!LIST_ADD(doc->lines, (line){doc->source + doc->source_size, mark, .gone = true}))
        return sl_fail(error, "%s: out of memory", file);
    for (char *at = doc->source + strlen(mark); *at;) {
        char *end = at + strcspn(at, "\r\n");
        const char *const *ending = ENDINGS;
        while (strncmp(end, *ending, strlen(*ending)) != 0)
            ending++;
        *end = '\0';
        const line_id id = document_append(doc, line_kind_of(at));
        if (!id)
            return sl_fail(error, "%s: out of memory", file);
        if (id > MOST_LINES)
            return sl_fail(error, "%s:%d: the editor's limit is %d lines", file, id, MOST_LINES);
        line *added = &doc->lines.items[id];
        *added = (line){at, *ending, added->kind, added->slot, false};
        doc->newline = id == 1 && **ending ? *ending : doc->newline;
        at = end + strlen(*ending);
    }
    doc->source_lines = doc->lines.count;
    return true;
}

static span read_fill(const char *text, const sl_scene *loaded, const line_id *tile_lines)
{
    value_text buffer;
    sl_vec3 from = {0};
    statement_numbers(text, "2", 3, from.on);
    sl_vec3 to = from;
    statement_numbers(text, "3", 3, to.on);
    const line_id tile = tile_lines[sl_scene_find_tile(loaded, statement_get(text, "1", &buffer))];
    return (span){region_between(cell_at(from), cell_at(to)),
                  block_of(tile, strcasecmp(statement_get(text, "pick", &buffer), "no") == 0)};
}

static bool read_blocks(document *doc, const sl_scene *loaded)
{
    line_id *tile_lines = calloc((size_t)sl_scene_count(loaded).tiles + 1, sizeof *tile_lines);
    bool whole = tile_lines;
    value_text name;
    for (int slot = 0, id; whole && (id = document_next(doc, LINE_TILE, &slot));)
        tile_lines[sl_scene_find_tile(loaded, statement_get(doc->lines.items[id].text, "1", &name))] = id;
    for (int slot = 0, id; whole && (id = document_next(doc, LINE_BLOCKS, &slot));) {
        const span filled = read_fill(doc->lines.items[id].text, loaded, tile_lines);
        whole = LIST_ADD(doc->fills, filled);
        cells_fill(&doc->blocks, filled);
    }
    free(tile_lines);
    return whole && !doc->blocks.failed;
}

bool document_read(document *doc, const char *file, const sl_scene *loaded, sl_error *error)
{
    const size_t size = (size_t)stamp_of(file).size;
    *doc = (document){.folder = path_folder(file), .source = file_text(file, error), .newline = "\n"};
    if (!doc->source)
        return false;
    doc->source_size = strlen(doc->source);
    if (doc->source_size != size) // only a comment can hold one, but all after it would be lost
        return sl_fail(error, "%s: byte %zu is a zero, which is not text", file, doc->source_size);
    return cut_into_lines(doc, file, error) && (read_blocks(doc, loaded) || sl_fail(error, "%s: out of memory", file));
}

void document_free(document *doc)
{
    for (int id = 0; id < doc->lines.count; id++)
        document_free_text(doc, doc->lines.items[id].text);
    for (line_kind kind = 0; kind < LINE_KINDS; kind++)
        free(doc->of_kind[kind].items);
    free(doc->lines.items);
    free(doc->fills.items);
    free(doc->source);
    cells_free(&doc->blocks);
    *doc = (document){0};
}
