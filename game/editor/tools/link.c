#include "editor/tools/link.h"

// An actor that has no name is given one, after its kind.
static phrase name_actor(level_draft *draft, line_id id)
{
    const sl_field field = sl_keyed("name");
    phrase name = draft_value(draft, id, field);
    if (*name.text == '\0')
        name = draft_unused_name(draft, LINE_ACTOR, field, draft_name(draft, id).text);
    draft_set_value(draft, id, field, name.text);
    return name;
}

// A click on anything but another actor takes the link away.
static tool_result link_to_target(workbench *bench, tool_drag *drag)
{
    const line_id target = drag->began.item.id;
    phrase name = phrase_of("");
    if (draft_kind(bench->draft, target) == LINE_ACTOR && target != bench->linking)
        name = name_actor(bench->draft, target);
    draft_set_value(bench->draft, bench->linking, sl_keyed("opens"), name.text);
    bench->linking = 0;

    tool_result result = workbench_commit(bench);
    if (!result.is_fault)
        result = result_say("It opens %s.", *name.text ? name.text : "nothing");
    result.ends_drag = true;
    return result;
}

const editor_tool LINK_TOOL = {.press = link_to_target};

static tool_result drag_rail(workbench *bench, tool_drag *drag)
{
    if (pixel_distance(drag->start, bench->pointer.at) == 0)
        return result_none();
    level_draft *draft = bench->draft;
    const line_id id = drag->began.item.id;
    const sl_vec3 from = box_centre(draft_thing_bounds(draft, id));
    sl_vec3 to;
    if (!viewpoint_meet(workbench_camera(bench), bench->pointer.at, SL_AXIS_Z, from.z, &to))
        return result_none();
    const double pitch = workbench_pitch(bench);
    sl_vec3 way = sl_sub(to, from);
    way.x = round(way.x / pitch) * pitch;
    way.y = round(way.y / pitch) * pitch;

    draft_revert(draft);
    sl_string text = line_copy(draft_text(draft, id));
    line_put_numbers(&text, "move", 2, way.on);
    draft_set_line(draft, id, &text);
    if (!draft_settle(draft))
        draft_revert(draft);
    return result_none();
}

const editor_tool RAIL_TOOL = {.move = drag_rail};
