#include "editor/ui/problem_list.h"

#include "editor/model/file_links.h"
#include "editor/tools/camera.h"
#include "editor/tools/toolbox.h"
#include "platform/files.h"
#include "play/depth.h"

bool problem_list_has_any(const problem_list *list)
{
    return list->count > 0 || *list->project->fault.message;
}

bool problem_list_is_current(const problem_list *list)
{
    const level_draft *draft = list->desk->bench.draft;
    return list->revision == draft_revision(draft) && list->scene_revision == draft_scene_revision(draft);
}

static void find_notes(problem_list *list, const level_draft *draft)
{
    const plan *rules = draft_plan(draft);
    list->note_count = 0;
    sl_allowance allowance = depth_allowance();
    for (int index = 0; index < rules->actors.count && list->note_count < MOST_PROBLEMS; index++) {
        const actor_spec *spec = &rules->actors.items[index];
        if (depth_reach_of(&allowance, rules, draft_scene(draft), spec) != REACH_BY_CLICK_ONLY)
            continue;
        problem *note = &list->notes[list->note_count++];
        *note = (problem){.has_place = true, .place = spec->values[ACTOR_AT].point, .actor = index};
        snprintf(note->message, sizeof note->message, "%s at depth %g", spec->kind->name, note->place.z);
    }
}

void problem_list_update(problem_list *list)
{
    if (problem_list_is_current(list) || desk_is_dragging(list->desk))
        return;
    level_draft *draft = list->desk->bench.draft;
    list->count = draft_find_problems(draft, list->problems, MOST_PROBLEMS);
    list->missing_count = links_find_missing(draft, list->missing, MOST_PROBLEMS);
    find_notes(list, draft);
    list->revision = draft_revision(draft);
    list->scene_revision = draft_scene_revision(draft);
}

// A problem that has a place is with an actor, with the line that it warns of, or else with the start.
static void go_to(editor_desk *desk, const problem *found)
{
    workbench *bench = &desk->bench;
    line_id id = found->is_warning ? found->line : draft_start_line(bench->draft);
    if (found->actor >= 0)
        id = draft_plan(bench->draft)->actors.items[found->actor].line;
    selection_add(&bench->selection, thing_item(id));
    camera_go_to(bench, found->place);
    desk->tool = toolbox_select();
}

// One without a place is a missing start, which is listed first, or a missing exit.
static void take_up_missing(editor_desk *desk, int index)
{
    workbench *bench = &desk->bench;
    if (index == 0 && !draft_plan(bench->draft)->has_start) {
        brush_take_start(&bench->brush);
        desk_apply(desk, result_say("Click to place the start."));
    } else {
        brush_take_actor(&bench->brush, kind_named("exit"));
        desk_apply(desk, result_say("Click to place the exit."));
    }
    desk->tool = toolbox_build();
}

static void click_problem(ui_action call)
{
    const problem_list *list = call.context;
    const problem *clicked = &list->problems[call.argument];
    selection_clear(&list->desk->bench.selection);
    if (clicked->has_place)
        go_to(list->desk, clicked);
    else if (!clicked->is_warning)
        take_up_missing(list->desk, call.argument);
    workbench_tidy(&list->desk->bench);
}

static void click_note(ui_action call)
{
    const problem_list *list = call.context;
    selection_clear(&list->desk->bench.selection);
    go_to(list->desk, &list->notes[call.argument]);
    workbench_tidy(&list->desk->bench);
}

// The argument of these two is a line that names the missing file.
static void answer_relink(ui_action call)
{
    editor_desk *desk = call.context;
    const sl_path file = sl_path_absolute(dialog_text(&desk->dialog));
    if (sl_file_info_of(file.text).kind != SL_FILE_ORDINARY) {
        dialog_object(&desk->dialog, "There is no such file.");
        return;
    }
    links_relink(desk->bench.draft, call.argument, file.text);
    if (desk_commit(desk))
        desk_apply(desk, result_say("Relinked to %s", file.text));
    else
        dialog_object(&desk->dialog, draft_fault(desk->bench.draft));
}

// The search starts in the level's own folder.
static void click_relink(ui_action call)
{
    editor_desk *desk = call.context;
    const phrase written = links_written(desk->bench.draft, call.argument);
    const sl_path nearby = draft_resolve(desk->bench.draft, sl_path_name(written.text));
    const dialog_desc desc = {
        .answers[0] = dialog_answer_of("Relink", answer_relink, desk, call.argument),
        .input = INPUT_FILE,
        .text = nearby.text,
    };
    dialog_ask(&desk->dialog, desc, "Where is %s now?", written.text);
}

static void draw_relink_button(editor_desk *desk, ui_flow *flow, line_id id)
{
    const phrase written = links_written(desk->bench.draft, id);
    const phrase label = phrase_format("Relink %s", sl_path_name(written.text));
    const ui_button relink = {
        .label = label.text,
        .hint = "Choose the file that takes the missing one's place",
        .click = ui_action_of(click_relink, desk, id),
    };
    flow_next_row(flow);
    flow_button(flow, relink);
}

static void click_game_fault(ui_action call)
{
    desk_layout *layout = call.context;
    layout->tab = TAB_GAME;
    layout->tab_scroll = 0;
}

void problem_list_draw(problem_list *list, ui_flow *flow)
{
    const char *game_fault = list->project->fault.message;
    if (*game_fault) {
        flow_link(flow, UI_RED, game_fault, ui_action_of(click_game_fault, &list->desk->layout, 0));
        flow->y += UI_GAP;
    }
    for (int index = 0; index < list->missing_count; index++)
        draw_relink_button(list->desk, flow, list->missing[index]);
    if (!problem_list_has_any(list))
        flow_text(flow, UI_DIM, "None: the level has a start and an exit, and its links hold.");
    for (int index = 0; index < sl_min(list->count, MOST_PROBLEMS); index++) {
        flow_link(flow, UI_RED, list->problems[index].message, ui_action_of(click_problem, list, index));
        flow->y += UI_GAP;
    }
    if (list->note_count > 0)
        flow_text(flow, UI_ACCENT, "The player cannot walk to these, and can take them only by a click:");
    for (int index = 0; index < list->note_count; index++)
        flow_link(flow, UI_TEXT, list->notes[index].message, ui_action_of(click_note, list, index));
}
