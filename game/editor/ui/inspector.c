#include "editor/ui/inspector.h"

#include "editor/model/thing.h"
#include "editor/ui/fields.h"

enum { LABEL_WIDTH = 46, COLOR_WIDTH = 20, COLOR_MARGIN = 2 };

// Clicks and answers -------------------------------------------------------------------------------------------------

// Each action's argument is the number of its field.
static void answer_with_text(ui_action call)
{
    editor_desk *desk = call.context;
    inspector_field field;
    if (fields_find(&desk->bench, call.argument, &field))
        field_set(&desk->bench, &field, dialog_text(&desk->dialog));
    if (!desk_commit(desk))
        dialog_object(&desk->dialog, draft_fault(desk->bench.draft));
}

static void answer_with_brush(ui_action call)
{
    editor_desk *desk = call.context;
    text_box_set(&desk->dialog.typed, draft_name(desk->bench.draft, desk->bench.brush.tile).text);
    answer_with_text(call);
}

static void ask_for_value(editor_desk *desk, int number, const inspector_field *field)
{
    const phrase value = field_value(&desk->bench, field);
    dialog_desc desc = {
        .answers[0] = dialog_answer_of("OK", answer_with_text, desk, number),
        .input = field->type == FIELD_COLOR ? INPUT_COLOR : INPUT_TEXT,
        .text = value.text,
    };
    if (field->type == FIELD_TILE)
        desc.answers[1] = dialog_answer_of("Use the palette's tile", answer_with_brush, desk, number);
    dialog_ask(&desk->dialog, desc, "%s: %s", field->label, field->help);
}

static void click_field(ui_action call)
{
    editor_desk *desk = call.context;
    workbench *bench = &desk->bench;
    inspector_field field;
    if (!fields_find(bench, call.argument, &field))
        return;
    if (field.type == FIELD_CHOICE) {
        field_take_next_choice(bench, &field);
        desk_commit(desk);
    } else if (field.type == FIELD_LINK) {
        bench->linking = bench->linking ? 0 : field.id;
    } else {
        ask_for_value(desk, call.argument, &field);
    }
}

// Drawing ------------------------------------------------------------------------------------------------------------

// At the right end of a button whose value is #RRGGBB.
static void draw_color(const ui_canvas *canvas, sl_rect place, const char *value)
{
    sl_rect patch = rect_inset(place, COLOR_MARGIN, COLOR_MARGIN);
    patch.x += patch.width - COLOR_WIDTH;
    patch.width = COLOR_WIDTH;
    ui_rect(canvas, patch, ui_opaque((uint32_t)strtoul(value + 1, NULL, 16)));
}

// The whole row takes the click.
static void draw_field(editor_desk *desk, ui_flow *flow, int number, const inspector_field *field)
{
    ui_canvas *canvas = flow->canvas;
    sl_rect label, place;
    flow_next_row(flow);
    if (!flow_place(flow, LABEL_WIDTH, UI_ROW, &label) || !flow_place(flow, REST_OF_ROW, UI_ROW, &place))
        return;
    const phrase value = field_value(&desk->bench, field);
    const bool awaits_target = field->type == FIELD_LINK && desk->bench.linking;
    const ui_button desc = {
        .label = awaits_target ? "click the target" : value.text,
        .hint = field->help,
        .is_on = awaits_target,
        .click = ui_action_of(click_field, desk, number),
    };
    const sl_rect row = rect_of(label.x, label.y, flow->area.width, UI_ROW);
    ui_text(canvas, label, UI_DIM, field->label);
    ui_draw_button(canvas, place, desc);
    ui_claim(canvas, row, field->label, field->help, desc.click);
    if (field->type == FIELD_COLOR && *value.text)
        draw_color(canvas, place, value.text);
}

static void draw_fields(editor_desk *desk, ui_flow *flow, int first)
{
    inspector_field field;
    for (int number = first; fields_find(&desk->bench, number, &field); number++)
        draw_field(desk, flow, number, &field);
}

// The kind of the selected actor or, with nothing selected, of the brush's. NULL if there is no such actor.
static const actor_kind *kind_to_explain(const workbench *bench, level_line subject)
{
    if (subject.kind == LINE_ACTOR)
        return thing_actor_kind(subject.text);
    return selection_size(&bench->selection) == 0 ? bench->brush.actor : NULL;
}

void inspector_draw_item(editor_desk *desk, ui_flow *flow)
{
    const workbench *bench = &desk->bench;
    const int blocks = selection_block_count(&bench->selection);
    const int things = selection_thing_count(&bench->selection);
    if (blocks > 0 || things > 1)
        flow_text(flow, UI_TEXT, phrase_format("Blocks: %d    Others: %d", blocks, things).text);

    const level_line subject = draft_line(bench->draft, fields_subject(bench));
    const actor_kind *kind = kind_to_explain(bench, subject);
    if (kind) {
        flow_text(flow, UI_ACCENT, kind->name);
    } else if (!subject.gone) {
        const phrase title = phrase_format("%s %s", line_keyword(subject.text).text, line_name(subject.text).text);
        flow_text(flow, UI_ACCENT, title.text);
    }
    draw_fields(desk, flow, FIRST_SUBJECT_FIELD);
    if (kind)
        flow_text(flow, UI_DIM, kind->help);
}

void inspector_draw_level(editor_desk *desk, ui_flow *flow)
{
    draw_fields(desk, flow, FIRST_LEVEL_FIELD);
}
