// The objects in a rectangle. The kernel runs over its bins by the picker's rules, and sets a bit for each.
#include "render/frame.h"

// Buried blocks have no faces for the kernel to find, so the beam alone decides for all blocks.
static void find_blocks(const sl_frame *frame)
{
    const sl_camera *camera = &frame->view.camera;
    const sl_beam beam = sl_beam_over(camera, frame->area, NULL);
    for (int32_t index = 0; index < frame->scene->grid.chunks.count; index++) {
        const sl_chunk *chunk = &frame->scene->grid.chunks.items[index];
        uint64_t cells[SL_CHUNK_SIDE];
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            cells[z] = chunk->filled[z] & ~chunk->unpickable[z];
        sl_beam_meet_cells(&beam, chunk->origin, (float)camera->frustum.far_depth, cells);
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            for (uint64_t left = cells[z]; left; left &= left - 1) {
                const int32_t cell = index * SL_CHUNK_CELLS + z * 64 + __builtin_ctzll(left);
                const sl_vec3 centre = sl_add(sl_cell_box(sl_chunk_cell(chunk, cell)).min, sl_vec(0.5, 0.5, 0.5));
                if (sl_dot(sl_sub(camera->eye, centre), camera->back) > -0.5) // not wholly behind the eye
                    sl_set_found(frame, (uint32_t)cell * SL_KIND_COUNT + SL_BLOCK);
            }
    }
}

static sl_object numbered(const sl_scene *scene, int32_t number)
{
    const int32_t index = sl_item_index(number);
    const sl_kind kind = (sl_kind)(sl_item_kind(number));
    if (kind == SL_BLOCK) {
        const sl_chunk *chunk = &scene->grid.chunks.items[index / SL_CHUNK_CELLS];
        return (sl_object){kind, chunk->tiles[index % SL_CHUNK_CELLS], sl_chunk_cell(chunk, index)};
    }
    const sl_tile tile = kind == SL_BOX      ? sl_scene_box(scene, index).tile
                         : kind == SL_SPRITE ? sl_scene_sprite(scene, index).tile
                                             : sl_scene_mesh(scene, index).tile;
    return (sl_object){kind, tile, .index = index};
}

int sl_pick_rect(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_rect rect, sl_reach reach,
                 sl_object **objects)
{
    const int left = sl_max(rect.x, 0), right = (int)fmax(fmin((double)rect.x + rect.width, camera->width), left);
    const int top = sl_max(rect.y, 0), bottom = (int)fmax(fmin((double)rect.y + rect.height, camera->height), top);
    const int most =
        scene->grid.chunks.count * SL_CHUNK_CELLS + scene->boxes.count + scene->sprites.count + scene->meshes.count;
    int words = most * SL_KIND_COUNT / 32 + 1, count = 0;
    sl_frame frame = {.area = {left, top, right - left, bottom - top}, scene, sl_view_of(camera), .reach = reach};
    *objects = NULL;
    if (!(frame.found = calloc((size_t)words, sizeof *frame.found)))
        return -1;
    sl_run_bins(renderer, &frame);
    if (reach == SL_REACH_THROUGH && frame.bins.count > 0)
        find_blocks(&frame);
    frame.found[0] &= ~1U; // the sky
    for (int word = 0; word < words; word++)
        count += __builtin_popcount(frame.found[word]);
    sl_object *next = *objects = malloc((size_t)(count + 1) * sizeof **objects);
    for (int word = 0; word < words && next; word++)
        for (uint32_t bits = frame.found[word]; bits; bits &= bits - 1)
            *next++ = numbered(scene, word * 32 + __builtin_ctz(bits));
    free(frame.found);
    return next ? count : -1;
}
