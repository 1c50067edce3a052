// The left panel: all that can be built.
#include "editor/editor.h"

enum { SIDE = 20, PICTURE = 16, START = -1 };

static void take_up(editor *e, brush b)
{
    e->brush = b;
    e->tool = e->tool == TOOL_PAINT && !b.actor && !b.start ? TOOL_PAINT : TOOL_BUILD;
    e->tab = TAB_ITEM;
    e->linking = 0;
    selection_clear(&e->selection);
    e->outline.valid = false;
}

static void choose_tile(editor *e, int tile)
{
    take_up(e, (brush){tile});
}

static void choose_actor(editor *e, int index)
{
    take_up(e, (brush){e->brush.tile, kind_at(index), index == START});
}

static void draw_entry(editor *e, sl_rect place, brush b, const char *name, const char *help, deed click)
{
    const brush *held = &e->brush;
    const bool chosen =
        b.actor == held->actor && b.start == held->start && (b.actor || b.start || b.tile == held->tile);
    const sl_vec3 size = b.actor   ? sl_vec(b.actor->look.first.width, b.actor->look.first.height, 0)
                         : b.start ? sl_vec(1, 1, 0)
                                   : brush_tile_size(e, b.tile);
    const int width = (int)ceil(PICTURE * size.x / fmax(size.x, size.y)),
              height = (int)ceil(PICTURE * size.y / fmax(size.x, size.y));
    const bool hot = ui_claim(&e->ui, place, name, path_format("%s%s%s", name, *help ? ": " : "", help).text, click);
    ui_rect(&e->ui, place, UI_BUTTON);
    ui_image(&e->ui, (sl_rect){place.x + (SIDE - width) / 2, place.y + (SIDE - height) / 2, width, height},
             swatch_of(&e->swatches, e->stage->renderer, e->draft->view.scene, brush_look(e, b)));
    if (chosen || hot)
        ui_border(&e->ui, place, chosen ? UI_ACCENT : UI_TEXT);
}

static void draw_actors(editor *e, flow *f)
{
    sl_rect place;
    flow_text(f, UI_DIM, "Actors", (deed){0});
    for (int index = START; index == START || kind_at(index); index++) {
        const actor_kind *kind = kind_at(index);
        if (flow_place(f, SIDE, SIDE, &place))
            draw_entry(e, place, (brush){0, kind, !kind}, kind ? kind->name : "start",
                       kind ? kind->help : "Where the player begins.", (deed){choose_actor, index});
    }
}

static void take_image(editor *e, int unused)
{
    (void)unused;
    files_drop(e, path_format("%s", e->dialog.text.text).text);
}

static void ask_for_image(editor *e, int unused)
{
    (void)unused;
    dialog_ask(e, (dialog){.answers = {{"Add", {take_image}}}, INPUT_FILE, path_folder(e->files.file.text)},
               "Add a PNG as a tile or a sheet of tiles:");
}

void palette_draw(editor *e, sl_rect panel)
{
    flow f = flow_begin(&e->ui, panel, &e->palette_scroll);
    draw_actors(e, &f);
    flow_text(&f, UI_DIM, "Tiles", (deed){0});
    for (int slot = 0, id; (id = document_next(&e->draft->doc, LINE_TILE, &slot));) {
        sl_rect place;
        value_text name;
        char mode[TEXT_BYTES];
        const physics how = plan_physics(&e->draft->view.plan, brush_look(e, (brush){id}));
        if (flow_place(&f, SIDE, SIDE, &place))
            draw_entry(e, place, (brush){id}, draft_tile_name(e->draft, id, &name),
                       choice_name(PHYSICS_CHOICES, (int)how, mode), (deed){choose_tile, id});
    }
    flow_break(&f);
    flow_button(&f, "Add PNG...", "Add tiles from an image; or drop one on the window", false, (deed){ask_for_image});
    const int scrolled = e->palette_scroll;
    flow_end(&f);
    e->outdated |= scrolled != e->palette_scroll;
}
