#include "editor/ui/viewport.h"

#include "editor/ui/ghost.h"
#include "play/player.h"

static bool wants_ghost(const editor_viewport *viewport, const editor_desk *desk)
{
    if (!desk->stage->overlay || !desk->tool->builds || !viewport->hover.has_cell)
        return false;
    // A press must be about to build.
    return !desk_is_dragging(desk) && !desk->bench.pointer.space_held && !desk->bench.linking;
}

static sl_box bounds_of_pattern(const tile_pattern *pattern, sl_cell origin)
{
    const sl_cell far = cell_of(origin.x + pattern->columns - 1, origin.y + pattern->rows - 1, origin.z);
    return region_box(region_between(origin, far));
}

static void find_hover(editor_viewport *viewport, const editor_desk *desk)
{
    const workbench *bench = &desk->bench;
    viewport->hover = (pointer_target){0};
    if (desk_points_at_scene(desk) && !desk->dialog.is_open && !stage_is_interrupted(desk->stage))
        viewport->hover = tool_aim(desk->tool, bench, bench->pointer.at);
    viewport->has_ghost = wants_ghost(viewport, desk);
    if (viewport->has_ghost && workbench_holds_pattern(bench))
        viewport->ghost_bounds = bounds_of_pattern(&bench->pattern, viewport->hover.cell);
    else if (viewport->has_ghost)
        viewport->ghost_bounds = brush_bounds(bench->brush, bench->draft, viewport->hover.cell);
}

// Fog is moved back with the eye, or a level seen from afar would vanish.
static sl_atmosphere working_air(const editor_viewport *viewport, const editor_desk *desk, sl_atmosphere air)
{
    if (desk->stage->overlay) {
        const sl_camera_desc *view = &desk->bench.view;
        const double distance = sl_length(sl_sub(view->eye, view->target));
        const double farther_than_in_play = fmax(distance - TUNING.camera_distance, 0);
        air.fog_start += farther_than_in_play;
        air.fog_end += farther_than_in_play;
    }
    if (viewport->has_shading)
        air.shading = viewport->shading;
    return air;
}

// What the pointer is on is not marked in a drag, nor if a press would build on the work plane instead.
static sl_hit hit_to_mark(const editor_viewport *viewport, const editor_desk *desk)
{
    const pointer_target *hover = &viewport->hover;
    const bool is_elsewhere = sl_length(sl_sub(hover->hit.point, hover->point)) > 0;
    if (desk_is_dragging(desk) || (viewport->has_ghost && is_elsewhere))
        return (sl_hit){0};
    return hover->hit;
}

static sl_color color_of_mark(const editor_desk *desk)
{
    if (desk->bench.linking)
        return UI_CYAN;
    return desk->tool->destroys ? UI_RED : OVERLAY_WHITE;
}

// Each tile is drawn flat over the frame, on the front of the cell that it would fill.
static void draw_pattern(editor_viewport *viewport, const editor_desk *desk)
{
    const workbench *bench = &desk->bench;
    const tile_pattern *pattern = &bench->pattern;
    for (int index = 0; index < pattern_size(pattern); index++) {
        const sl_tile look = draft_scene_tile(bench->draft, pattern->tiles[index]);
        sl_cell cell = viewport->hover.cell;
        cell.x += index % pattern->columns;
        cell.y += pattern->rows - 1 - index / pattern->columns;
        sl_box front = cell_box(cell);
        front.min.z = front.max.z;
        sl_rect pixels;
        if (!look || !viewpoint_project_box(workbench_camera(bench), front, &pixels))
            continue;
        const sl_image picture = swatch_of(&viewport->swatches, bench, look);
        sl_draw_image(desk->stage->frame, pixels, picture, rect_of(0, 0, picture.width, picture.height));
    }
}

// Without the overlay, the picture stays the one that `render` gives.
double viewport_tick(editor_viewport *viewport, editor_desk *desk, double now)
{
    animation_clock *clock = &viewport->animation;
    if (desk->stage->overlay && animation_tick(clock, desk->bench.draft, now))
        desk->is_outdated = true;
    return clock->period > 0 ? clock->shown + clock->period / 2 - now : HUGE_VAL;
}

void viewport_draw(editor_viewport *viewport, editor_desk *desk)
{
    level_draft *draft = desk->bench.draft;
    sl_scene *scene = draft_scene(draft);
    const figure_choice figures = desk->stage->overlay ? FIGURES_ALL : FIGURES_ACTORS_ONLY;
    if (!draft_pose_figures(draft, figures, &desk->message))
        desk->message_is_fault = true;
    sl_scene_set_time(scene, viewport->animation.shown);
    stage_aim(desk->stage, desk->bench.view);
    find_hover(viewport, desk);
    const sl_hit marked = hit_to_mark(viewport, desk);
    viewport->hover.hit.face = marked.face;

    brush_ghost ghost = {0};
    if (viewport->has_ghost && !workbench_holds_pattern(&desk->bench))
        ghost_place(&ghost, &viewport->swatches, &desk->bench, viewport->ghost_bounds);
    const sl_atmosphere air = sl_scene_atmosphere(scene);
    sl_scene_set_atmosphere(scene, working_air(viewport, desk, air));
    stage_draw(desk->stage, scene, &marked, color_of_mark(desk));
    sl_scene_set_atmosphere(scene, air);
    ghost_remove(&ghost, scene);
    if (viewport->has_ghost && workbench_holds_pattern(&desk->bench))
        draw_pattern(viewport, desk);
}

void viewport_free(editor_viewport *viewport)
{
    swatches_free(&viewport->swatches);
}
