// The values of a line as rows to click. A row changes the line's text, and the loader judges the result.
#include "editor/clipping.h"
#include "editor/editor.h"

#include <strings.h>

enum { LABEL_WIDTH = 46, MOST_FIELDS = 16, LEVEL_FIELD = MOST_FIELDS };

typedef enum field_type { FIELD_TEXT, FIELD_NUMBERS, FIELD_CHOICE, FIELD_COLOR, FIELD_LINK, FIELD_TILE } field_type;

typedef struct field {
    const char *label, *key;
    field_type type;
    const char *initial, *help;
    const char *choices;
    const char *fresh; // the line to start from, if the level has none
    int count;         // of numbers that the editor reads for itself, and so must check
    line_id id;        // or 0
} field;

#define NUMBERS(label, key, how_many, initial, help) \
    { \
        label, key, FIELD_NUMBERS, initial, help, .count = (how_many) \
    }
#define CHOICE(key, choices, initial, help) \
    { \
        key, key, FIELD_CHOICE, initial, help, choices \
    }
#define TILE_FIELD \
    { \
        "tile", "1", FIELD_TILE, "", "its look" \
    }
#define PICK_FIELD CHOICE("pick", "yes|no", "yes", "whether clicks stop at it in the game")

static const field FIELDS[LINE_KINDS][7] = {
    [LINE_TILE] = {{"physics", "2", FIELD_CHOICE, "solid", "what it is to the player", PHYSICS_CHOICES,
                    .fresh = "physics"},
                   {"color", "color", FIELD_COLOR, "", "multiplies its texels"},
                   {"opacity", "opacity", FIELD_TEXT, "", "0 to 1 makes it translucent"},
                   {"rect", "rect", FIELD_TEXT, "", "X,Y,W,H of its image"},
                   {"top", "top", FIELD_TEXT, "", "X,Y,W,H of its image, for a block's top"},
                   CHOICE("turn", "0|90|180|270", "0", "anticlockwise"),
                   CHOICE("mirrored", "no|yes", "no", "left to right")},
    [LINE_BOX] = {TILE_FIELD, NUMBERS("min", "min", 3, "", "its lowest corner"),
                  NUMBERS("max", "max", 3, "", "its highest corner"), PICK_FIELD},
    [LINE_SPRITE] = {TILE_FIELD, NUMBERS("at", "at", 3, "", "its centre"),
                     NUMBERS("size", "size", 2, "", "width and height"),
                     NUMBERS("turn", "turn", 1, "0", "degrees anticlockwise"),
                     CHOICE("facing", "front|camera|up", "front", "which way it lies"),
                     CHOICE("mirrored", "no|yes", "no", "left to right"), PICK_FIELD},
    [LINE_MESH] = {TILE_FIELD, NUMBERS("at", "at", 3, "0,0,0", "its origin"),
                   NUMBERS("turn", "turn", 3, "0,0,0", "degrees about X, Y and Z"),
                   NUMBERS("scale", "scale", 3, "1,1,1", "along X, Y and Z"), PICK_FIELD},
    [LINE_START] = {{"at", "at", FIELD_TEXT, "", "the player's feet, X,Y"}},
};

static const field LEVEL_FIELDS[] = {
    {"title", "1", FIELD_TEXT, "", "the level's name in the game", .fresh = "title"},
    {"music", "1", FIELD_CHOICE, "bright", "its tune", TUNE_CHOICES, .fresh = "music"},
    {"sky", "1", FIELD_COLOR, "", "where nothing is drawn", .fresh = "sky"},
    {"zenith", "zenith", FIELD_COLOR, "", "the sky straight up", .fresh = "sky #000000"},
    {"fog from", "1", FIELD_TEXT, "", "the depth at which fog begins; empty for none", .fresh = "fog 0 120"},
    {"fog to", "2", FIELD_TEXT, "", "the depth at which all is fog", .fresh = "fog 20 0"},
    {"shading", "1", FIELD_CHOICE, "faces", "whether faces are lit by their direction", "faces|none",
     .fresh = "shading"},
    {"sun", "1", FIELD_TEXT, "", "the way to the sun, X,Y,Z", .fresh = "sun"},
    {"occlusion", "1", FIELD_TEXT, "", "how dark inner corners are, 0 to 1", .fresh = "occlusion"},
};

// The one thing that is selected; or the tile of the selected blocks, or else the brush's.
static line_id subject(const editor *e)
{
    cell_walk first = {0};
    if (cells_next(&e->selection.blocks, &first))
        return block_tile(cells_get(&e->draft->doc.blocks, first.cell));
    if (selection_size(&e->selection))
        return selection_only_line(&e->selection);
    return e->brush.actor || e->brush.start ? 0 : e->brush.tile;
}

static field actor_field(const line *thing, line_id id, int index)
{
    value_text name;
    const actor_kind *kind = kind_named(statement_get(thing->text, "1", &name));
    const property *p = kind ? kind_property(kind, index) : NULL;
    if (!p)
        return (field){0};
    const field_type type = p->type == PROPERTY_CHOICE ? FIELD_CHOICE
                            : p->type == PROPERTY_LINK ? FIELD_LINK
                            : p->type == PROPERTY_TILE ? FIELD_TILE
                                                       : FIELD_TEXT;
    return (field){p->key,  p->key,     type,    index == ACTOR_AT ? "" : kind_default(kind, index),
                   p->help, p->choices, .id = id};
}

// It has no label past the last. The level's own are numbered from LEVEL_FIELD.
static field field_at(const editor *e, int index)
{
    const document *doc = &e->draft->doc;
    value_text word;
    if (index >= LEVEL_FIELD) {
        field f = index - LEVEL_FIELD < LENGTH(LEVEL_FIELDS) ? LEVEL_FIELDS[index - LEVEL_FIELD] : (field){0};
        f.id = f.label ? document_find(doc, LINE_SETTING, "0", statement_get(f.fresh, "0", &word)) : 0;
        return f;
    }
    const line_id id = subject(e);
    const line *thing = document_line(doc, id);
    if (thing->kind == LINE_ACTOR)
        return actor_field(thing, id, index);
    field f = index < LENGTH(FIELDS[0]) ? FIELDS[thing->kind][index] : (field){0};
    f.id = f.fresh ? document_find(doc, LINE_PHYSICS, "1", draft_tile_name(e->draft, id, &word)) : id;
    return f;
}

static const char *value_of(const editor *e, const field *f, value_text *buffer)
{
    const char *written = statement_get(draft_text(e->draft, f->id), f->key, buffer);
    return *written ? written : f->initial;
}

static void check_value(editor *e, const field *f, const char *value)
{
    sl_vec3 numbers;
    if (f->count && !sl_parse_numbers(value, f->count, numbers.on) && (*value || !*f->initial))
        draft_refuse(e->draft, "%s must be %d number%s", f->label, f->count, f->count > 1 ? "s between commas" : "");
    if (f->type == FIELD_TILE && (*value || *f->key == '1') && !draft_tile_named(e->draft, value))
        draft_refuse(e->draft, "no tile is named '%.80s'", value);
}

// An empty value or the default takes out the key, or the whole line where that is all it says.
static void set_field(editor *e, const field *f, const char *value)
{
    const bool is_bare = *f->key <= '9';
    value_text name;
    check_value(e, f, value);
    if (f->id && f->fresh && is_bare && !*value) {
        draft_remove_line(e->draft, f->id);
    } else if (f->id) {
        draft_set_value(e->draft, f->id, f->key, !is_bare && strcmp(value, f->initial) == 0 ? "" : value);
    } else if (*value && f->fresh) {
        char *text = strdup(f->fresh);
        if (line_kind_of(f->fresh) == LINE_PHYSICS)
            statement_put(&text, "1", draft_tile_name(e->draft, subject(e), &name));
        statement_put(&text, f->key, value);
        draft_add_line(e->draft, text);
    }
}

static void take_text(editor *e, int index)
{
    const field f = field_at(e, index);
    if (f.label)
        set_field(e, &f, e->dialog.text.text);
    if (!editor_commit(e))
        dialog_object(e, e->draft->error.message);
}

static void take_brush(editor *e, int index)
{
    value_text name;
    e->dialog.text = path_format("%s", draft_tile_name(e->draft, e->brush.tile, &name));
    take_text(e, index);
}

static void cycle_choice(editor *e, const field *f, const char *value)
{
    char name[TEXT_BYTES];
    int at = 0;
    while (*choice_name(f->choices, at, name) && strcasecmp(name, value) != 0)
        at++;
    set_field(e, f, choice_name(f->choices, *choice_name(f->choices, at + 1, name) ? at + 1 : 0, name));
    editor_commit(e);
}

static void click_field(editor *e, int index)
{
    const field f = field_at(e, index);
    value_text buffer;
    if (!f.label)
        return;
    const char *value = value_of(e, &f, &buffer);
    const answer with_brush = {f.type == FIELD_TILE ? "Use the palette's tile" : NULL, {take_brush, index}};
    if (f.type == FIELD_CHOICE)
        cycle_choice(e, &f, value);
    else if (f.type == FIELD_LINK)
        e->linking = e->linking ? 0 : f.id;
    else
        dialog_ask(e,
                   (dialog){.answers = {{"OK", {take_text, index}}, with_brush},
                            f.type == FIELD_COLOR ? INPUT_COLOR : INPUT_TEXT,
                            path_format("%s", value)},
                   "%s: %s", f.label, f.help);
}

// A target without a name is given one. A click on anything else takes the link away.
void inspector_link(editor *e, item target)
{
    const line *thing = document_line(&e->draft->doc, target.id);
    value_text buffer;
    path name = {""};
    if (thing->kind == LINE_ACTOR && target.id != e->linking) {
        name = path_format("%s", statement_get(thing->text, "name", &buffer));
        if (!*name.text)
            name = unused_name(&e->draft->doc, LINE_ACTOR, "name", statement_get(thing->text, "1", &buffer));
        draft_set_value(e->draft, target.id, "name", name.text);
    }
    draft_set_value(e->draft, e->linking, "opens", name.text);
    e->linking = 0;
    if (editor_commit(e))
        editor_say(e, "It opens %s.", *name.text ? name.text : "nothing");
}

static void draw_fields(editor *e, flow *f, int first)
{
    for (int index = first; index < first + MOST_FIELDS && field_at(e, index).label; index++) {
        const field row = field_at(e, index);
        value_text buffer;
        const char *value = value_of(e, &row, &buffer);
        const bool waiting = row.type == FIELD_LINK && e->linking;
        sl_rect label, place;
        flow_break(f);
        if (!flow_place(f, LABEL_WIDTH, UI_ROW, &label) || !flow_place(f, 0, UI_ROW, &place))
            continue;
        ui_text(f->ui, label, UI_DIM, row.label);
        ui_button(f->ui, place, waiting ? "click the target" : value, row.help, waiting, (deed){click_field, index});
        ui_claim(f->ui, (sl_rect){label.x, label.y, f->area.width, UI_ROW}, row.label, row.help,
                 (deed){click_field, index});
        if (row.type == FIELD_COLOR && *value)
            ui_rect(f->ui, (sl_rect){place.x + place.width - 22, place.y + 2, 20, UI_ROW - 4},
                    0xFF000000 | (sl_color)strtoul(value + 1, NULL, 16));
    }
}

void inspector_draw_item(editor *e, flow *f)
{
    const line *thing = document_line(&e->draft->doc, subject(e));
    const selection *s = &e->selection;
    value_text keyword, name;
    const char *named = statement_get(thing->text, "1", &name);
    const actor_kind *kind = thing->kind == LINE_ACTOR ? kind_named(named) : selection_size(s) ? NULL : e->brush.actor;
    if (s->blocks.count || s->lines.count > 1)
        flow_text(f, UI_TEXT, path_format("Blocks: %d    Others: %d", s->blocks.count, s->lines.count).text, (deed){0});
    if (!thing->gone || kind)
        flow_text(f, UI_ACCENT,
                  kind ? kind->name : path_format("%s %s", statement_get(thing->text, "0", &keyword), named).text,
                  (deed){0});
    draw_fields(e, f, 0);
    if (kind)
        flow_text(f, UI_DIM, kind->help, (deed){0});
}

void inspector_draw_level(editor *e, flow *f)
{
    draw_fields(e, f, LEVEL_FIELD);
}
