// Image files: making tiles of them, and noticing when they change.
#include "editor/clipping.h"
#include "editor/editor.h"

enum { USUAL_SIDE = 16, MOST_FROM_SHEET = 4096 };
static const double WATCH_EVERY = 0.9;

static bool is_blank(sl_image image, sl_rect piece)
{
    for (int y = piece.y; y < piece.y + piece.height; y++)
        for (int x = piece.x; x < piece.x + piece.width; x++)
            if (sl_image_row(image, y)[x] >> 31)
                return false;
    return true;
}

static line_id add_tile(editor *e, const char *name, sl_rect piece)
{
    char *text = strdup("tile");
    statement_put(&text, "1", unused_name(&e->draft->doc, LINE_TILE, "1", name).text);
    statement_put(&text, "image", e->files.other.text);
    statement_put_numbers(&text, "rect", 4, (const double[]){piece.x, piece.y, piece.width, piece.height});
    return draft_add_line(e->draft, text);
}

// Parts with nothing in them are left out.
static void cut_up(editor *e, sl_image image, int width, int height)
{
    const char *file = path_name(e->files.other.text), *dot = strrchr(file, '.');
    const path stem = path_format("%.*s", lesser(dot && dot > file ? (int)(dot - file) : (int)strlen(file), 200), file);
    const int across = image.width / width, total = across * (image.height / height);
    line_id first = 0;
    int count = 0;
    for (int at = 0; at < total; at++) {
        const sl_rect piece = {at % across * width, at / across * height, width, height};
        if (total > 1 && is_blank(image, piece))
            continue;
        const line_id id = add_tile(e, total > 1 ? path_format("%s-%d", stem.text, at + 1).text : stem.text, piece);
        first = count++ ? first : id;
    }
    if (!editor_commit(e))
        return;
    editor_say(e, "Added %d tile%s from %s.", count, count == 1 ? "" : "s", file);
    if (first) {
        e->brush = (brush){first};
        e->tool = TOOL_BUILD;
        e->palette_scroll = INT_MAX / 2;
    }
}

static void take_size(editor *e, int as_sheet)
{
    sl_image image;
    sl_error error;
    if (!sl_image_load(&image, e->files.other.text, &error)) {
        dialog_object(e, error.message);
        return;
    }
    double size[2] = {image.width, image.height};
    const bool square = as_sheet && sl_parse_numbers(e->dialog.text.text, 1, size);
    size[1] = square ? size[0] : size[1];
    if ((as_sheet && !square && !sl_parse_numbers(e->dialog.text.text, 2, size)) || fmin(size[0], size[1]) < 1 ||
        size[0] > image.width || size[1] > image.height)
        dialog_object(e, "Type a size that fits in the image, such as 16 or 16,24.");
    else if (image.width / (int)size[0] * (image.height / (int)size[1]) > MOST_FROM_SHEET)
        dialog_object(e, path_format("That makes more than %d tiles.", MOST_FROM_SHEET).text);
    else
        cut_up(e, image, (int)size[0], (int)size[1]);
    sl_image_free(&image);
}

void images_add(editor *e, const char *file)
{
    sl_image image;
    sl_error error;
    if (!sl_image_load(&image, file, &error)) {
        editor_warn(e, "Not added: %s", error.message);
        return;
    }
    const answer sheet = {"Sheet of tiles", {take_size, true}}, single = {"One tile", {take_size, false}};
    if (greater(image.width, image.height) < 2 * USUAL_SIDE)
        cut_up(e, image, image.width, image.height);
    else
        dialog_ask(e, (dialog){.answers = {sheet, single}, INPUT_TEXT, path_format("%d", USUAL_SIDE)},
                   "%s is %d by %d pixels. If it is a sheet, how large is each tile?", path_name(file), image.width,
                   image.height);
    sl_image_free(&image);
}

// Tiles from one sheet mostly follow each other, so a file is rarely asked about twice.
static uint64_t state_of_files(const document *doc)
{
    uint64_t state = 0;
    path last = {""};
    value_text buffer;
    for (int slot = 0, id; (id = document_next(doc, LINE_TILE, &slot));) {
        const char *written = statement_get(document_line(doc, id)->text, "image", &buffer);
        if (!*written || strcmp(written, last.text) == 0)
            continue;
        last = path_format("%s", written);
        const stamp now = stamp_of(path_resolve(doc->folder.text, written).text);
        state = (state + (uint64_t)(now.inode ^ now.size << 20 ^ now.nanoseconds) + ((uint64_t)now.seconds << 32)) *
                0x100000001B3U;
    }
    return state;
}

// A file caught half written fails to load, and is tried again when it changes again.
void images_watch(editor *e, double now)
{
    files *f = &e->files;
    const bool is_known = f->art_generation == e->draft->view.generation;
    if (is_known && now < f->art_due)
        return;
    const uint64_t state = state_of_files(&e->draft->doc);
    if (is_known && state != f->art) {
        if (draft_reload(e->draft))
            editor_say(e, "Reloaded the images.");
        else
            editor_warn(e, "The images are as they were: %s", e->draft->error.message);
    }
    f->art = state;
    f->art_generation = e->draft->view.generation;
    f->art_due = now + WATCH_EVERY;
}
