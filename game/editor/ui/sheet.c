#include "editor/ui/sheet.h"

#include "editor/model/images.h"
#include "editor/tools/toolbox.h"

#include <limits.h>

enum { USUAL_SIDE = 16, MOST_FROM_SHEET = 4096 };

// The palette brings this back into range when it is next drawn.
enum { SCROLLED_TO_END = INT_MAX / 2 };

static void add_tiles(const sheet_prompt *prompt, sl_image image, int width, int height)
{
    editor_desk *desk = prompt->desk;
    const added_tiles added = images_add_tiles(desk->bench.draft, prompt->file.text, image, width, height);
    if (!desk_commit(desk))
        return;
    const char *plural = added.count == 1 ? "" : "s";
    desk_apply(desk, result_say("Added %d tile%s from %s.", added.count, plural, sl_path_name(prompt->file.text)));
    if (added.first) {
        brush_take_tile(&desk->bench.brush, added.first);
        desk->tool = toolbox_build();
        desk->layout.palette_scroll = SCROLLED_TO_END;
    }
}

// One number is the side of a square.
static bool parse_tile_size(const char *text, sl_image image, int *width, int *height)
{
    sl_vec3 size;
    if (sl_parse_numbers(text, 1, size.on))
        size.y = size.x;
    else if (!sl_parse_numbers(text, 2, size.on))
        return false;
    if (fmin(size.x, size.y) < 1 || size.x > image.width || size.y > image.height)
        return false;
    *width = (int)size.x;
    *height = (int)size.y;
    return true;
}

// The file may have changed while the question was open.
static bool load_again(const sheet_prompt *prompt, sl_image *image)
{
    sl_error error;
    if (sl_image_load(image, prompt->file.text, &error))
        return true;
    dialog_object(&prompt->desk->dialog, error.message);
    return false;
}

static void answer_sheet(ui_action call)
{
    const sheet_prompt *prompt = call.context;
    ui_dialog *dialog = &prompt->desk->dialog;
    sl_image image;
    if (!load_again(prompt, &image))
        return;
    int width, height;
    if (!parse_tile_size(dialog_text(dialog), image, &width, &height))
        dialog_object(dialog, "Type a size that fits in the image, such as 16 or 16,24.");
    else if (image.width / width * (image.height / height) > MOST_FROM_SHEET)
        dialog_object(dialog, phrase_format("That makes more than %d tiles.", MOST_FROM_SHEET).text);
    else
        add_tiles(prompt, image, width, height);
    sl_image_free(&image);
}

static void answer_one_tile(ui_action call)
{
    const sheet_prompt *prompt = call.context;
    sl_image image;
    if (!load_again(prompt, &image))
        return;
    add_tiles(prompt, image, image.width, image.height);
    sl_image_free(&image);
}

static void ask_for_tile_size(sheet_prompt *prompt, sl_image image)
{
    const phrase usual = phrase_format("%d", USUAL_SIDE);
    const dialog_desc desc = {
        .answers[0] = dialog_answer_of("Sheet of tiles", answer_sheet, prompt, 0),
        .answers[1] = dialog_answer_of("One tile", answer_one_tile, prompt, 0),
        .input = INPUT_TEXT,
        .text = usual.text,
    };
    dialog_ask(&prompt->desk->dialog, desc, "%s is %d by %d pixels. If it is a sheet, how large is each tile?",
               sl_path_name(prompt->file.text), image.width, image.height);
}

void sheet_add(sheet_prompt *prompt, editor_desk *desk, const char *file)
{
    *prompt = (sheet_prompt){.desk = desk, .file = sl_path_format("%s", file)};
    sl_image image;
    sl_error error;
    if (!sl_image_load(&image, file, &error)) {
        desk_apply(desk, result_fault("Not added: %s", error.message));
        return;
    }
    if (sl_max(image.width, image.height) < 2 * USUAL_SIDE)
        add_tiles(prompt, image, image.width, image.height);
    else
        ask_for_tile_size(prompt, image);
    sl_image_free(&image);
}
