#include "editor/ui/layers.h"

enum { NAME_WIDTH = 76 };

static void look_through(editor_desk *desk, const level_lens *lens)
{
    level_draft *draft = desk->bench.draft;
    if (!draft_set_lens(draft, lens))
        desk_apply(desk, result_fault("%s", draft_fault(draft)));
    workbench_tidy(&desk->bench);
}

static void click_picks_all(ui_action call)
{
    editor_desk *desk = call.context;
    level_lens lens = *draft_lens(desk->bench.draft);
    lens.picks_all = !lens.picks_all;
    look_through(desk, &lens);
}

static void set_layer(editor_desk *desk, int z, layer_state state)
{
    level_lens lens = *draft_lens(desk->bench.draft);
    lens.layers[layer_index(z)] = state;
    look_through(desk, &lens);
}

static layer_state state_of(const editor_desk *desk, int z)
{
    return lens_layer(draft_lens(desk->bench.draft), z);
}

// The argument of these three is the layer's z.
static void click_hide(ui_action call)
{
    layer_state state = state_of(call.context, call.argument);
    state.hidden = !state.hidden;
    set_layer(call.context, call.argument, state);
}

static void click_lock(ui_action call)
{
    layer_state state = state_of(call.context, call.argument);
    state.locked = !state.locked;
    set_layer(call.context, call.argument, state);
}

static void click_name(ui_action call)
{
    editor_desk *desk = call.context;
    desk->bench.settings.work_layer.z = call.argument;
}

static void draw_layer(editor_desk *desk, ui_flow *flow, int z)
{
    const layer_state layer = state_of(desk, z);
    const phrase label = phrase_format("z = %d%s", z, z == PLAYER_LAYER ? "  player" : "");
    const ui_button name = {
        .label = label.text,
        .hint = "Put the work plane here",
        .is_on = desk->bench.settings.work_layer.z == z,
        .click = ui_action_of(click_name, desk, z),
    };
    const ui_button hide = {
        .label = "Hide",
        .hint = "Neither drawn nor picked",
        .is_on = layer.hidden,
        .click = ui_action_of(click_hide, desk, z),
    };
    const ui_button lock = {
        .label = "Lock",
        .hint = "Drawn, but neither picked nor changed",
        .is_on = layer.locked,
        .click = ui_action_of(click_lock, desk, z),
    };
    sl_rect place;
    flow_next_row(flow);
    if (flow_place(flow, NAME_WIDTH, UI_ROW, &place))
        ui_draw_button(flow->canvas, place, name);
    flow_button(flow, hide);
    flow_button(flow, lock);
}

static void find_layers_with_things(const level_draft *draft, bool has_things[LAYER_COUNT])
{
    for (line_kind kind = 0; kind < LINE_KIND_COUNT; kind++) {
        if (!is_thing(kind))
            continue;
        for (line_walk walk = {.kind = kind}; draft_next_line(draft, &walk);)
            has_things[layer_index(draft_item_layer(draft, thing_item(walk.id)))] = true;
    }
}

// Even when it is empty, a layer has a row if it is the player's, is worked on, or is hidden or locked.
static bool is_always_listed(const workbench *bench, int z)
{
    return z == PLAYER_LAYER || z == bench->settings.work_layer.z || !draft_layer_is_free(bench->draft, z);
}

// The nearest comes first.
void layers_draw(editor_desk *desk, ui_flow *flow)
{
    const level_draft *draft = desk->bench.draft;
    const ui_button picks_all = {
        .label = "Reach pick=no things",
        .hint = "Pick even what the game's clicks pass through",
        .is_on = draft_lens(draft)->picks_all,
        .click = ui_action_of(click_picks_all, desk, 0),
    };
    flow_button(flow, picks_all);

    bool has_things[LAYER_COUNT] = {false};
    find_layers_with_things(draft, has_things);
    for (int z = SL_CELL_MAX; z >= SL_CELL_MIN; z--)
        if (has_things[layer_index(z)] || draft_layer_has_blocks(draft, z) || is_always_listed(&desk->bench, z))
            draw_layer(desk, flow, z);
}
