// The objects in a rectangle. The kernel runs over its bins by the picker's rules, and adds each that it finds to a
// set.
#include "pick/allowance.h"
#include "render/renderer.h"

// A beam goes on behind the eye, where its sides do not always close it.
static bool is_wholly_behind_eye(const sl_camera *camera, sl_cell cell)
{
    const sl_vec3 centre = sl_add(sl_cell_box(cell).min, sl_vec(0.5, 0.5, 0.5));
    const double depth = sl_dot(sl_sub(camera->eye, centre), camera->back);
    return depth <= -0.5;
}

static void find_blocks_in_chunk(const sl_frame *frame, const sl_beam *beam, int32_t chunk_index)
{
    const sl_camera *camera = &frame->view.camera;
    const sl_chunk *chunk = &frame->scene->grid.chunks.items[chunk_index];
    uint64_t cells[SL_CHUNK_SIDE];
    for (int z = 0; z < SL_CHUNK_SIDE; z++)
        cells[z] = chunk->filled[z] & ~chunk->unpickable[z];
    sl_beam_meet_cells(beam, chunk->origin, (float)camera->frustum.far_depth, cells);

    for (int z = 0; z < SL_CHUNK_SIDE; z++)
        for (uint64_t left = cells[z]; left; left = sl_without_lowest_bit(left)) {
            const int cell_index = z * SL_SLAB_CELLS + sl_lowest_bit(left);
            const int32_t number = sl_item(SL_BLOCK, chunk_index * SL_CHUNK_CELLS + cell_index);
            if (!is_wholly_behind_eye(camera, sl_chunk_cell(chunk, cell_index)))
                sl_object_set_add(frame->found, (uint32_t)number);
        }
}

// Buried blocks have no surfaces for the kernel to find, so when a pick reaches through, the beam decides for all
// blocks.
static void find_blocks(const sl_frame *frame)
{
    const sl_beam beam = sl_beam_over(&frame->view.camera, frame->area);
    for (int32_t index = 0; index < frame->scene->grid.chunks.count; index++)
        find_blocks_in_chunk(frame, &beam, index);
}

// The sums are in doubles, so that no rectangle overflows them.
static sl_rect part_in_frame(const sl_camera *camera, sl_rect rect)
{
    const int left = sl_max(rect.x, 0);
    const int top = sl_max(rect.y, 0);
    const double right = fmin((double)rect.x + rect.width, camera->width);
    const double bottom = fmin((double)rect.y + rect.height, camera->height);
    return (sl_rect){
        .x = left,
        .y = top,
        .width = (int)fmax(right - left, 0),
        .height = (int)fmax(bottom - top, 0),
    };
}

int sl_pick_rect_within(sl_allowance *allowance, sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera,
                        sl_rect rect, sl_reach reach, sl_object **objects)
{
    if (objects)
        *objects = NULL;
    if (!renderer || !scene || !camera || !objects)
        return 0;
    sl_object_set found;
    if (!sl_object_set_create(&found, scene))
        return -1;
    sl_frame frame = {
        .scene = scene,
        .view = sl_view_of(camera),
        .area = part_in_frame(camera, rect),
        .options = {.interrupted = allowance->interrupted, .interrupted_context = allowance->interrupted_context},
        .found = &found,
        .reach = reach,
    };
    sl_renderer_take(renderer);
    const bool is_whole = sl_run_bins(renderer, &frame);
    sl_renderer_release(renderer);
    allowance->has_run_out |= !is_whole;
    if (is_whole && reach == SL_REACH_THROUGH && sl_bin_count(frame.area) > 0)
        find_blocks(&frame);
    const int count = is_whole ? sl_object_set_list(&found, scene, objects) : -1;
    sl_object_set_free(&found);
    return count;
}

int sl_pick_rect(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_rect rect, sl_reach reach,
                 sl_object **objects)
{
    return sl_pick_rect_within(&(sl_allowance){0}, renderer, scene, camera, rect, reach, objects);
}
