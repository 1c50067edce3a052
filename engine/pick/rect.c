// The objects in a rectangle. The kernel runs over its bins by the picker's rules, and sets a bit for each.
#include "render/beam.h"
#include "render/frame.h"

static sl_rect within_frame(sl_rect rect, const sl_camera *camera)
{
    const int left = sl_max(rect.x, 0),
              right = (int)sl_clamp((double)rect.x + rect.width, left, sl_max(camera->width, left));
    const int top = sl_max(rect.y, 0),
              bottom = (int)sl_clamp((double)rect.y + rect.height, top, sl_max(camera->height, top));
    return (sl_rect){left, top, right - left, bottom - top};
}

// Buried blocks have no faces for the kernel to find, so the beam alone decides for all blocks.
static void find_blocks(const sl_frame *frame)
{
    const sl_camera *camera = &frame->view.camera;
    const sl_beam beam = sl_beam_over(camera, frame->area);
    const sl_grid *grid = &frame->scene->grid;
    for (int32_t index = 0; index < grid->chunks.count; index++) {
        const sl_chunk *chunk = &grid->chunks.items[index];
        uint64_t cells[SL_CHUNK_SIDE];
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            cells[z] = chunk->filled[z] & ~chunk->unpickable[z];
        sl_beam_meet_cells(&beam, chunk->origin, (float)camera->frustum.far_depth, cells);
        for (int z = 0; z < SL_CHUNK_SIDE; z++)
            for (uint64_t left = cells[z]; left; left &= left - 1) {
                const int cell = z * 64 + __builtin_ctzll(left);
                const sl_vec3 centre = sl_add(sl_cell_box(sl_chunk_cell(chunk, cell)).min, sl_vec(0.5, 0.5, 0.5));
                const uint32_t number = 1 + (uint32_t)sl_item(SL_BLOCK, index * SL_CHUNK_CELLS + cell);
                atomic_uint *word = &frame->found[number / 32];
                if (sl_dot(sl_sub(camera->eye, centre), camera->back) > -0.5) // not wholly behind the eye
                    atomic_store_explicit(word, atomic_load_explicit(word, memory_order_relaxed) | 1U << number % 32,
                                          memory_order_relaxed);
            }
    }
}

static sl_object numbered(const sl_scene *scene, uint32_t number)
{
    const int32_t index = sl_item_index((int32_t)number - 1);
    const sl_kind kind = sl_item_kind((int32_t)number - 1);
    if (kind == SL_BLOCK) {
        const sl_chunk *chunk = &scene->grid.chunks.items[index / SL_CHUNK_CELLS];
        return (sl_object){kind, chunk->tiles[index % SL_CHUNK_CELLS], .cell = sl_chunk_cell(chunk, index)};
    }
    const sl_tile tile = kind == SL_BOX      ? sl_scene_box(scene, index).tile
                         : kind == SL_SPRITE ? sl_scene_sprite(scene, index).tile
                                             : sl_scene_mesh(scene, index).tile;
    return (sl_object){kind, tile, .index = index};
}

static int list(const sl_frame *frame, size_t words, sl_object **objects)
{
    frame->found[0] &= ~1U; // the sky
    int count = 0;
    for (size_t word = 0; word < words; word++)
        count += __builtin_popcount(frame->found[word]);
    sl_object *next = *objects = malloc((size_t)(count + 1) * sizeof **objects);
    for (size_t word = 0; word < words && next; word++)
        for (uint32_t left = frame->found[word]; left; left &= left - 1)
            *next++ = numbered(frame->scene, (uint32_t)word * 32 + (uint32_t)__builtin_ctz(left));
    return next ? count : -1;
}

int sl_pick_rect(sl_renderer *renderer, const sl_scene *scene, const sl_camera *camera, sl_rect rect, sl_reach reach,
                 sl_object **objects)
{
    const sl_scene_counts n = sl_scene_count(scene);
    const int most = sl_max(sl_max(scene->grid.chunks.count * SL_CHUNK_CELLS, n.boxes), sl_max(n.sprites, n.meshes));
    const size_t words = (size_t)sl_item(SL_MESH, most) / 32 + 1;
    sl_frame frame = {.area = within_frame(rect, camera),
                      .scene = scene,
                      .view = sl_view_of(camera),
                      .found = calloc(words, sizeof(atomic_uint)),
                      .reach = reach};
    *objects = NULL;
    if (!frame.found)
        return -1;
    sl_run_bins(renderer, &frame);
    if (reach == SL_REACH_THROUGH && frame.bins.count > 0)
        find_blocks(&frame);
    const int count = list(&frame, words, objects);
    free(frame.found);
    return count;
}
