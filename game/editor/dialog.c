#include "editor/editor.h"

#include <dirent.h>
#include <stdarg.h>
#include <sys/stat.h>

enum { WIDTH = 330, LIST_HEIGHT = 150, HUES = 18, SHADES = 5, PATCH = 16, CANCEL = MOST_ANSWERS };

static void set_text(dialog *d, path text)
{
    d->text = text;
    d->caret = (int)strlen(text.text);
    d->fresh = true;
}

void dialog_ask(editor *e, dialog asked, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(asked.question.message, sizeof asked.question.message, format, arguments);
    va_end(arguments);
    gesture_cancel(e);
    asked.open = true;
    set_text(&asked, asked.text);
    e->dialog = asked;
}

void dialog_object(editor *e, const char *fault)
{
    e->dialog.open = true;
    sl_fail(&e->dialog.fault, "%s", fault);
}

static void give_answer(editor *e, int which)
{
    const deed then = which == CANCEL ? (deed){0} : e->dialog.answers[which].then;
    e->dialog.open = false;
    if (then.run)
        then.run(e, then.argument);
}

static void cut(dialog *d, int from, int to)
{
    memmove(d->text.text + from, d->text.text + to, strlen(d->text.text + to) + 1);
    d->caret = from;
}

// A fresh file name gives way, but not its folder, unless what is typed starts from the root.
static void type(dialog *d, const char *typed)
{
    const char *text = d->text.text;
    if (d->fresh)
        cut(d, d->input == INPUT_FILE && *typed != '/' ? (int)(path_name(text) - text) : 0, (int)strlen(text));
    int length = 0;
    while ((unsigned char)typed[length] >= ' ')
        length++;
    const path longer = path_format("%.*s%.*s%s", d->caret, text, length, typed, text + d->caret);
    if (*longer.text) {
        d->text = longer;
        d->caret += length;
    }
    d->fresh = false;
}

// The next character's start, either way.
static int beside_caret(const dialog *d, int way)
{
    const int length = (int)strlen(d->text.text);
    int at = d->caret + way;
    while (at > 0 && at < length && (d->text.text[at] & 0xC0) == 0x80)
        at += way;
    return greater(0, lesser(at, length));
}

static void edit_text(editor *e, const char *key)
{
    dialog *d = &e->dialog;
    const bool back = strcmp(key, "Backspace") == 0;
    if (strcmp(key, "Ctrl+V") == 0)
        type(d, editor_clipboard(e));
    else if (strcmp(key, "Ctrl+A") == 0)
        set_text(d, d->text);
    else if ((back || strcmp(key, "Delete") == 0) && d->fresh && *path_name(d->text.text))
        type(d, "");
    else if (back || strcmp(key, "Delete") == 0)
        cut(d, back ? beside_caret(d, -1) : d->caret, back ? d->caret : beside_caret(d, 1));
    else if (strcmp(key, "Left") == 0 || strcmp(key, "Right") == 0)
        d->caret = beside_caret(d, *key == 'L' ? -1 : 1);
    else if (strcmp(key, "Home") == 0 || strcmp(key, "End") == 0)
        d->caret = *key == 'H' ? 0 : (int)strlen(d->text.text);
    else
        return;
    d->fresh = strcmp(key, "Ctrl+A") == 0;
}

void dialog_event(editor *e, const sl_event *event)
{
    if (event->kind == SL_EVENT_TEXT && e->dialog.input)
        type(&e->dialog, event->text);
    if (event->kind != SL_EVENT_KEY_DOWN)
        return;
    const chord key = chord_of(event);
    if (!event->repeat && (strcmp(key.name, "Return") == 0 || strcmp(key.name, "Keypad Enter") == 0))
        give_answer(e, 0);
    else if (strcmp(key.name, "Escape") == 0 && !e->dialog.insists)
        give_answer(e, CANCEL);
    else if (e->dialog.input)
        edit_text(e, key.name);
}

static void draw_text_box(const dialog *d, flow *f)
{
    sl_rect box;
    flow_place(f, 0, UI_ROW + 2, &box);
    const char *shown = d->text.text, *caret = shown + d->caret;
    while (shown < caret && sl_text_width(path_format("%.*s", (int)(caret - shown), shown).text, 1) > box.width - 16)
        shown += 1 + (caret - shown) / 100;
    const int caret_x = box.x + 4 + sl_text_width(path_format("%.*s", (int)(caret - shown), shown).text, 1);
    const int marked = lesser(sl_text_width(d->input == INPUT_FILE ? path_name(shown) : shown, 1) + 1, box.width - 8);
    ui_rect(f->ui, box, 0xFF100E1CU);
    ui_border(f->ui, box, UI_DIM);
    ui_rect(f->ui, (sl_rect){caret_x - (d->fresh ? marked : 0), box.y + 2, d->fresh ? marked : 0, UI_ROW - 2},
            0xFF4A5AB0U);
    ui_text(f->ui, (sl_rect){box.x + 3, box.y, box.width - 6, box.height}, UI_TEXT, shown);
    ui_rect(f->ui, (sl_rect){caret_x, box.y + 2, 1, UI_ROW - 2}, UI_ACCENT);
}

static void choose_color(editor *e, int color)
{
    set_text(&e->dialog, path_format("#%06x", (unsigned)color));
    give_answer(e, 0);
}

// The last hue is grey.
static int patch_color(int hue, int shade)
{
    const double light = 0.88 - 0.19 * shade, reach = hue == HUES - 1 ? 0 : 0.8 * fmin(light, 1 - light);
    int color = 0;
    for (int channel = 0; channel < 3; channel++)
        color = color << 8 | (int)(255 * (light + reach * sl_cos(360.0 * hue / (HUES - 1) - 120 * channel)));
    return color;
}

static void draw_colors(flow *f)
{
    for (int at = 0; at < HUES * SHADES; at++) {
        const int color = patch_color(at % HUES, at / HUES);
        sl_rect place;
        flow_place(f, PATCH, PATCH - 4, &place);
        ui_rect(f->ui, place, 0xFF000000 | (sl_color)color);
        if (ui_claim(f->ui, place, path_format("#%06x", (unsigned)color).text, "", (deed){choose_color, color}))
            ui_border(f->ui, place, UI_TEXT);
    }
}

// A folder's name ends with a slash. "" is for what is not listed.
static path entry_name(const char *folder, const char *name)
{
    struct stat facts;
    if ((*name == '.' && strcmp(name, "..") != 0) || stat(path_format("%s%s", folder, name).text, &facts) != 0)
        return (path){""};
    if (S_ISDIR(facts.st_mode))
        return path_format("%s/", name);
    return path_format(
        "%s", path_ends_with(name, ".level") || path_ends_with(name, ".png") || import_is_map(name) ? name : "");
}

static void choose_entry(editor *e, int wanted);

// Lists the typed folder in `f`, or else gives the entry that is wanted.
static path list_folder(const dialog *d, flow *f, int wanted)
{
    const path folder = path_folder(d->text.text);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, NULL, alphasort);
    path chosen = d->text;
    for (int at = 0; at < count; at++) {
        const path name = entry_name(folder.text, entries[at]->d_name);
        if (f && *name.text)
            flow_text(f, path_ends_with(name.text, "/") ? UI_CYAN : UI_TEXT, name.text, (deed){choose_entry, at});
        if (at == wanted)
            chosen = path_absolute(path_format("%s%s", folder.text, name.text).text);
        free(entries[at]);
    }
    free(entries);
    return chosen;
}

// A second click on a file takes it.
static void choose_entry(editor *e, int wanted)
{
    const path chosen = list_folder(&e->dialog, NULL, wanted);
    const bool is_file = *path_name(chosen.text), again = strcmp(chosen.text, e->dialog.text.text) == 0;
    set_text(&e->dialog, chosen);
    e->dialog.scroll = is_file ? e->dialog.scroll : 0;
    if (again && is_file)
        give_answer(e, 0);
}

static void draw_contents(editor *e, flow *f)
{
    dialog *d = &e->dialog;
    flow_text(f, UI_TEXT, d->question.message, (deed){0});
    if (d->input)
        draw_text_box(d, f);
    if (d->input == INPUT_COLOR)
        draw_colors(f);
    sl_rect list;
    if (d->input == INPUT_FILE && flow_place(f, 0, lesser(LIST_HEIGHT, e->ui.height / 2), &list) && f->ui == &e->ui) {
        flow listing = flow_begin(f->ui, list, &d->scroll);
        ui_border(f->ui, list, UI_BUTTON);
        list_folder(d, &listing, -1);
        flow_end(&listing);
    }
    flow_text(f, UI_RED, d->fault.message, (deed){0});
    for (int which = 0; which < MOST_ANSWERS && d->answers[which].label; which++)
        flow_button(f, d->answers[which].label, "", which == 0, (deed){give_answer, which});
    if (!d->insists)
        flow_button(f, "Cancel", "", false, (deed){give_answer, CANCEL});
    flow_break(f);
}

// It is laid out once with nothing to draw on, to find its height.
void dialog_draw(editor *e)
{
    ui *u = &e->ui, blind = {.zoom = 1};
    const sl_rect screen = {0, 0, u->width, u->height};
    const int width = lesser(WIDTH, u->width - 8);
    flow trial = flow_begin(&blind, (sl_rect){0, 0, width, u->height}, NULL);
    draw_contents(e, &trial);
    free(blind.widgets.items);
    u->widgets.count = 0;
    u->pointer_x = e->has_pointer ? e->x : -1;
    ui_claim(u, screen, "", "", (deed){0});
    ui_rect(u, screen, 0x80000000);
    const sl_rect box = {(u->width - width) / 2, greater((u->height - trial.y) / 3, 4), width, trial.y};
    const sl_rect rim = {box.x - 4, box.y - 4, box.width + 8, box.height + 8};
    ui_rect(u, rim, UI_PANEL);
    ui_border(u, rim, UI_DIM);
    flow f = flow_begin(u, box, NULL);
    draw_contents(e, &f);
}
