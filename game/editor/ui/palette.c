#include "editor/ui/palette.h"

#include "base/text.h"

enum { ENTRY_SIDE = 20, PICTURE_SIDE = 16 };

typedef struct palette_entry {
    const char *name, *help;
    editor_brush brush; // that holds it
    sl_vec3 size;       // for the proportions of its picture
    ui_action click;
} palette_entry;

static void after_taking(editor_desk *desk)
{
    selection_clear(&desk->bench.selection);
    desk_apply(desk, (tool_result){.took_brush = true, .item_tab = ITEM_TAB_SHOW});
}

static void click_start(ui_action call)
{
    editor_desk *desk = call.context;
    brush_take_start(&desk->bench.brush);
    after_taking(desk);
}

static void click_actor(ui_action call)
{
    editor_desk *desk = call.context;
    brush_take_actor(&desk->bench.brush, kind_at(call.argument));
    after_taking(desk);
}

static void click_tile(ui_action call)
{
    editor_desk *desk = call.context;
    brush_take_tile(&desk->bench.brush, call.argument);
    after_taking(desk);
}

static void click_add_image(ui_action call)
{
    files_ask_for_image(call.context);
}

static bool hold_the_same(editor_brush a, editor_brush b)
{
    if (brush_holds_tile(a) && brush_holds_tile(b))
        return a.tile == b.tile;
    return a.actor == b.actor && a.is_start == b.is_start;
}

static sl_rect place_of_picture(sl_rect place, sl_vec3 size)
{
    const double longer = fmax(size.x, size.y);
    const int width = (int)ceil(PICTURE_SIDE * size.x / longer);
    const int height = (int)ceil(PICTURE_SIDE * size.y / longer);
    const int left = place.x + (ENTRY_SIDE - width) / 2;
    const int top = place.y + (ENTRY_SIDE - height) / 2;
    return rect_of(left, top, width, height);
}

static void draw_entry(editor_desk *desk, swatch_cache *swatches, sl_rect place, palette_entry entry)
{
    ui_canvas *canvas = &desk->canvas;
    const workbench *bench = &desk->bench;
    const phrase hint = *entry.help ? phrase_format("%s: %s", entry.name, entry.help) : phrase_of(entry.name);
    const bool is_hovered = ui_claim(canvas, place, entry.name, hint.text, entry.click);
    const sl_image picture = swatch_of(swatches, bench, brush_look(entry.brush, bench->draft));
    ui_rect(canvas, place, UI_BUTTON);
    ui_image(canvas, place_of_picture(place, entry.size), picture);
    if (hold_the_same(entry.brush, bench->brush))
        ui_border(canvas, place, UI_ACCENT);
    else if (is_hovered)
        ui_border(canvas, place, UI_TEXT);
}

static palette_entry entry_for_start(editor_desk *desk)
{
    return (palette_entry){
        .name = "start",
        .help = "Where the player begins.",
        .brush.is_start = true,
        .size = sl_vec(1, 1, 0),
        .click = ui_action_of(click_start, desk, 0),
    };
}

static palette_entry entry_for_actor(editor_desk *desk, int index)
{
    const actor_kind *kind = kind_at(index);
    return (palette_entry){
        .name = kind->name,
        .help = kind->help,
        .brush.actor = kind,
        .size = sl_vec(kind->look.first.width, kind->look.first.height, 0),
        .click = ui_action_of(click_actor, desk, index),
    };
}

static void draw_figures(editor_desk *desk, swatch_cache *swatches, ui_flow *flow)
{
    sl_rect place;
    if (flow_place(flow, ENTRY_SIDE, ENTRY_SIDE, &place))
        draw_entry(desk, swatches, place, entry_for_start(desk));
    for (int index = 0; kind_at(index); index++)
        if (flow_place(flow, ENTRY_SIDE, ENTRY_SIDE, &place))
            draw_entry(desk, swatches, place, entry_for_actor(desk, index));
}

// A tile's help is what it is to the player.
static void draw_tile(editor_desk *desk, swatch_cache *swatches, sl_rect place, line_id tile)
{
    const level_draft *draft = desk->bench.draft;
    const physics mode = plan_physics(draft_plan(draft), draft_scene_tile(draft, tile));
    const sl_slice mode_name = sl_choice_at(PHYSICS_CHOICES, (int)mode);
    const phrase help = phrase_format("%.*s", mode_name.size, mode_name.start);
    const phrase name = draft_name(draft, tile);
    const palette_entry entry = {
        .name = name.text,
        .help = help.text,
        .brush.tile = tile,
        .size = brush_tile_size(draft, tile),
        .click = ui_action_of(click_tile, desk, tile),
    };
    draw_entry(desk, swatches, place, entry);
}

static void draw_tiles(editor_desk *desk, swatch_cache *swatches, ui_flow *flow)
{
    sl_rect place;
    for (line_walk walk = {.kind = LINE_TILE}; draft_next_line(desk->bench.draft, &walk);)
        if (flow_place(flow, ENTRY_SIDE, ENTRY_SIDE, &place))
            draw_tile(desk, swatches, place, walk.id);
}

void palette_draw(editor_desk *desk, editor_files *files, swatch_cache *swatches, sl_rect panel)
{
    const ui_button add_image = {
        .label = "Add PNG...",
        .hint = "Add tiles from an image; or drop one on the window",
        .click = ui_action_of(click_add_image, files, 0),
    };
    const int scroll_drawn_with = desk->layout.palette_scroll;
    ui_flow flow = flow_begin(&desk->canvas, panel, &desk->layout.palette_scroll);
    flow_text(&flow, UI_DIM, "Actors");
    draw_figures(desk, swatches, &flow);
    flow_text(&flow, UI_DIM, "Tiles");
    draw_tiles(desk, swatches, &flow);
    flow_next_row(&flow);
    flow_button(&flow, add_image);
    flow_end(&flow);
    if (desk->layout.palette_scroll != scroll_drawn_with) // it was past the end, so this frame shows too little
        desk->is_outdated = true;
}
