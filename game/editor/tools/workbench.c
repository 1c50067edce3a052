#include "editor/tools/workbench.h"

#include "editor/model/stamps.h"
#include "play/player.h"

enum { FIRST_BOX_DEPTH = 3 };
static const double FINE_PITCH = 0.0625;

workbench workbench_make(const stage *on)
{
    return (workbench){.stage = on, .settings = {.box_depth = FIRST_BOX_DEPTH, .snap = 1}};
}

void workbench_free(workbench *bench)
{
    selection_clear(&bench->selection);
    draft_close(bench->draft);
    bench->draft = NULL;
}

// Much as the game first shows the level. One without a start is shown whole.
static sl_camera_desc first_view(const level_draft *draft)
{
    const plan *rules = draft_plan(draft);
    const sl_vec3 target = sl_vec(rules->start.x + 5, rules->start.y + 3, 0.5);
    const sl_vec3 eye = sl_add(target, sl_vec(0, 5.5, 22));
    sl_camera_desc view = {.eye = eye, .target = target, .fov = TUNING.camera_fov};
    sl_box bounds;
    if (!rules->has_start && sl_scene_bounds(draft_scene(draft), &bounds))
        viewpoint_frame(&view, bounds);
    return view;
}

void workbench_adopt(workbench *bench, level_draft *draft)
{
    if (bench->draft)
        draft_continue_revisions(draft, bench->draft);
    draft_close(bench->draft);
    bench->draft = draft;
    selection_clear(&bench->selection);
    brush_take_tile(&bench->brush, draft_first_tile(draft));
    bench->pattern = (tile_pattern){0};
    bench->settings.work_layer = cell_of(0, 0, PLAYER_LAYER);
    bench->chosen_group = 0;
    bench->linking = 0;
    bench->view = first_view(draft);
    bench->has_first_view = true;
}

tool_result workbench_commit(workbench *bench)
{
    stamps_follow_step(bench->draft);
    if (draft_commit(bench->draft)) {
        brush_tidy(&bench->brush, bench->draft);
        return result_none();
    }
    workbench_tidy(bench);
    return result_fault("Not done: %s", draft_fault(bench->draft));
}

void workbench_tidy(workbench *bench)
{
    const level_line tile = draft_line(bench->draft, bench->brush.tile);
    if (tile.gone || tile.kind != LINE_TILE)
        bench->brush.tile = draft_first_tile(bench->draft);
    for (int index = 0; index < pattern_size(&bench->pattern); index++)
        if (draft_line(bench->draft, bench->pattern.tiles[index]).gone)
            bench->pattern.tiles[index] = 0;
    brush_tidy(&bench->brush, bench->draft);
    selection_prune(&bench->selection, bench->draft);
    bench->linking = 0;
}

bool workbench_holds_pattern(const workbench *bench)
{
    return brush_holds_tile(bench->brush) && pattern_size(&bench->pattern) > 1 &&
           pattern_has(&bench->pattern, bench->brush.tile);
}

const sl_camera *workbench_camera(const workbench *bench)
{
    return &bench->stage->camera;
}

sl_hit workbench_pick(const workbench *bench, frame_pixel pixel)
{
    sl_allowance own = stage_allowance(bench->stage);
    sl_allowance *allowance = bench->allowance ? bench->allowance : &own;
    return sl_pick_within(allowance, draft_scene(bench->draft), workbench_camera(bench), pixel.x, pixel.y);
}

bool workbench_holds(const workbench *bench, unsigned modifiers)
{
    return (bench->pointer.modifiers & modifiers) != 0;
}

bool workbench_is_plane_only(const workbench *bench)
{
    return bench->settings.plane_only || workbench_holds(bench, SL_SHIFT);
}

double workbench_near_side(const workbench *bench, sl_axis axis, int layer)
{
    return viewpoint_side(workbench_camera(bench), axis) > 0 ? layer + 1 : layer;
}

double workbench_pitch(const workbench *bench)
{
    return bench->settings.snap > 0 ? bench->settings.snap : FINE_PITCH;
}
