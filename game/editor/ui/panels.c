#include "editor/ui/panels.h"

#include "editor/ui/help.h"
#include "editor/ui/inspector.h"
#include "editor/ui/layers.h"
#include "editor/ui/palette.h"
#include "editor/ui/status.h"

enum { BAR_HEIGHT = UI_ROW + 2 * UI_GAP, TOP_HEIGHT = 2 * BAR_HEIGHT - UI_GAP, PALETTE_WIDTH = 92, TABS_WIDTH = 148 };

// The second row is the chosen tool's, and starts above the scene, unless the first has run on into it.
static void draw_bars(command_scope *scope)
{
    editor_desk *desk = scope->desk;
    ui_flow flow = flow_begin(&desk->canvas, rect_of(0, 0, desk->canvas.width, TOP_HEIGHT), NULL);
    commands_draw_bar(scope, &flow, BAR_MAIN);
    commands_draw_bar(scope, &flow, BAR_VIEW);
    if (flow.y == flow.area.y) {
        flow_next_row(&flow);
        flow.x = PALETTE_WIDTH;
    }
    if (desk->tool->selects)
        commands_draw_bar(scope, &flow, BAR_SELECT);
    if (desk->tool->makes_stroke)
        commands_draw_bar(scope, &flow, BAR_SHAPE);
    if (desk->tool->builds)
        commands_draw_bar(scope, &flow, BAR_BUILD);
}

static void click_tab(ui_action call)
{
    desk_layout *layout = call.context;
    layout->tab = (panel_tab)call.argument;
    layout->tab_scroll = 0;
}

static void draw_tab_buttons(editor_desk *desk, const problem_list *problems, sl_rect bar)
{
    static const char *const NAMES[TAB_COUNT] = {
        [TAB_ITEM] = "Item",
        [TAB_LEVEL] = "Level",
        [TAB_LAYERS] = "Layers",
        [TAB_PROBLEMS] = "Problems",
    };
    ui_flow flow = flow_begin(&desk->canvas, bar, NULL);
    for (panel_tab tab = 0; tab < TAB_COUNT; tab++) {
        const ui_button desc = {
            .label = NAMES[tab],
            .is_on = desk->layout.tab == tab,
            .click = ui_action_of(click_tab, &desk->layout, (int)tab),
        };
        flow_button(&flow, desc);
    }
    if (problems->count > 0) // a dot on the corner of the last button
        ui_rect(&desk->canvas, rect_of(flow.x - 5, flow.y - 1, 4, 4), UI_RED);
}

static void draw_tabs(editor_desk *desk, problem_list *problems, sl_rect panel)
{
    draw_tab_buttons(desk, problems, rect_of(panel.x, panel.y, panel.width, BAR_HEIGHT));
    panel.y += BAR_HEIGHT;
    panel.height -= BAR_HEIGHT;
    ui_flow flow = flow_begin(&desk->canvas, panel, &desk->layout.tab_scroll);
    if (desk->layout.tab == TAB_ITEM)
        inspector_draw_item(desk, &flow);
    else if (desk->layout.tab == TAB_LEVEL)
        inspector_draw_level(desk, &flow);
    else if (desk->layout.tab == TAB_LAYERS)
        layers_draw(desk, &flow);
    else
        problem_list_draw(problems, &flow);
    flow_end(&flow);
}

// A small window keeps its middle for the scene.
void panels_draw(command_scope *scope, editor_viewport *viewport, problem_list *problems)
{
    editor_desk *desk = scope->desk;
    const int width = desk->canvas.width;
    const int height = desk->canvas.height - TOP_HEIGHT - STATUS_HEIGHT;
    const int left = sl_min(PALETTE_WIDTH, width / 4);
    const int right = width < 3 * TABS_WIDTH ? 0 : TABS_WIDTH;

    palette_draw(desk, scope->files, &viewport->swatches, rect_of(0, TOP_HEIGHT, left, height));
    if (right > 0)
        draw_tabs(desk, problems, rect_of(width - right, TOP_HEIGHT, right, height));
    draw_bars(scope);
    status_draw_line(desk, &viewport->hover, scope->files->home.file.text);
    status_draw_message(desk, rect_of(left, TOP_HEIGHT, width - left - right, height));
    if (desk->layout.shows_help)
        help_draw(desk);
}
