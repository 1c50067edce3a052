#include "editor/tools/behind.h"

#include "editor/tools/badges.h"

enum { MOST_FACES = 1024 };

typedef struct item_on_ray {
    level_item item;
    double distance;
    bool is_solid_there; // the ray meets more of it than a hole
} item_on_ray;

// Each item is in it once, the nearest first.
typedef SL_ARRAY(item_on_ray) ray_items;

static item_on_ray *find_item(const ray_items *found, level_item item)
{
    for (int index = 0; index < found->count; index++)
        if (item_is(found->items[index].item, item))
            return &found->items[index];
    return NULL;
}

static void note_face(ray_items *found, const level_draft *draft, const sl_candidate *face)
{
    const item_on_ray next = {
        .item = draft_item(draft, face->hit.object),
        .distance = face->hit.distance,
        .is_solid_there = face->verdict != SL_LOST_BY_HOLE,
    };
    if (face->verdict == SL_LOST_BY_EDGE || !item_exists(next.item))
        return;
    item_on_ray *known = find_item(found, next.item);
    if (!known)
        (void)SL_PUSH(*found, next, NULL);
    else if (next.is_solid_there)
        known->is_solid_there = true;
}

static void note_faces(ray_items *found, const workbench *bench, frame_pixel pixel)
{
    sl_candidate *faces = sl_allocate(MOST_FACES * sizeof *faces, NULL);
    if (!faces)
        return;
    const sl_scene *scene = draft_scene(bench->draft);
    sl_allowance allowance = stage_allowance(bench->stage);
    const int count =
        sl_pick_all_within(&allowance, scene, workbench_camera(bench), pixel.x, pixel.y, faces, MOST_FACES);
    for (int index = 0; index < count; index++)
        note_face(found, bench->draft, &faces[index]);
    free(faces);
}

// They lie over the scene.
static void note_badges(ray_items *found, const workbench *bench, frame_pixel pixel)
{
    badge_list badges = badges_find(bench);
    for (int index = badges.count - 1; index >= 0; index--) {
        const level_item item = badge_item_in(bench, &badges.items[index], rect_of(pixel.x, pixel.y, 1, 1));
        const item_on_ray next = {.item = item, .is_solid_there = true};
        if (item_exists(item))
            (void)SL_PUSH(*found, next, NULL);
    }
    SL_ARRAY_FREE(badges);
}

// It goes in by its distance, but never before the first.
static void note_buried_block(ray_items *found, sl_cell cell, double distance)
{
    const item_on_ray next = {.item = block_item(cell), .distance = distance, .is_solid_there = true};
    if (find_item(found, next.item) || !SL_PUSH(*found, next, NULL))
        return;
    int index = found->count - 1;
    while (index > 1 && found->items[index - 1].distance > distance) {
        found->items[index] = found->items[index - 1];
        index--;
    }
    found->items[index] = next;
}

// A block behind another has no face there to be picked by, so the ray is followed from cell to cell.
static void note_buried_blocks(ray_items *found, const workbench *bench, frame_pixel pixel)
{
    if (found->count == 0)
        return;
    const sl_camera *camera = workbench_camera(bench);
    const sl_ray ray = sl_camera_ray(camera, pixel.x, pixel.y);
    double leave = 0;
    while (leave < camera->frustum.far_depth) {
        const double distance = leave + 1e-6;
        const sl_cell cell = cell_at(sl_add(ray.origin, sl_scale(ray.direction, distance)));
        double enter;
        const bool is_in_cell = sl_ray_box(ray, cell_box(cell), &enter, &leave) && leave >= distance;
        if (!is_in_cell)
            leave = distance + 0.25; // the ray is outside the world, or grazes an edge
        else if (enter > found->items[0].distance && draft_block(bench->draft, cell))
            note_buried_block(found, cell, enter);
    }
}

static void keep_selectable(ray_items *found, const level_draft *draft)
{
    int kept = 0;
    for (int index = 0; index < found->count; index++) {
        const item_on_ray next = found->items[index];
        if (next.is_solid_there && draft_item_is_free(draft, next.item))
            found->items[kept++] = next;
    }
    found->count = kept;
}

next_behind behind_find_next(const workbench *bench, frame_pixel pixel)
{
    ray_items found = {0};
    note_badges(&found, bench, pixel);
    note_faces(&found, bench, pixel);
    note_buried_blocks(&found, bench, pixel);
    keep_selectable(&found, bench->draft);

    int chosen = 0;
    for (int index = 0; index < found.count; index++)
        if (selection_has(&bench->selection, found.items[index].item))
            chosen = (index + 1) % found.count;
    next_behind next = {.position = chosen + 1, .count = found.count};
    if (found.count > 0)
        next.item = found.items[chosen].item;
    SL_ARRAY_FREE(found);
    return next;
}
