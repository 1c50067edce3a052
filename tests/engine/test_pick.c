// What you see is what you click: picks against the picture and against each other, in every view of several jumbles.
#include "support/channels.h"
#include "support/jumble.h"

typedef void view_check(void *context, const jumble *mix, const sl_camera *camera);

static void for_every_view(unsigned extras, int seeds, view_check *check, void *context)
{
    // Each choice of extras has four seeds of its own, one for each origin.
    const int first_seed = 4 * (int)extras;
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        jumble *mix = jumble_create(seed, extras);
        for (int view = 0; view < JUMBLE_VIEWS; view++) {
            const sl_camera camera = camera_of(jumble_view(mix, view));
            check(context, mix, &camera);
        }
        jumble_destroy(mix);
    }
}

// Against the view of objects

static void check_objects(void *context, const jumble *mix, const sl_camera *camera)
{
    int *hits = context;
    *hits += assert_picks_what_is_drawn(mix->scene, camera);
}

TEST(every_pixel_picks_the_object_drawn)
{
    int hits = 0;
    for_every_view(WITH_NO_EXTRAS, 4, check_objects, &hits);
    for_every_view(WITH_ALL, 4, check_objects, &hits);
    assert_true(hits > 300000);
}

// Against the ordinary picture

// Adds a tile like one of the jumble's, but whose colour is its own number.
static sl_tile add_numbered_tile(sl_scene *scene, const jumble *mix, sl_tile like)
{
    const int number = sl_scene_count(scene).tiles + 1;
    char name[16];
    snprintf(name, sizeof name, "%d", number);
    sl_tile_desc desc = mix->tiles[like];
    desc.name = name;
    desc.color = FULL_ALPHA | (sl_color)number;
    return sl_scene_add_tile(scene, &desc, NULL);
}

static void copy_block(sl_scene *scene, const jumble *mix, int x, int y, int z)
{
    if (!mix->cells[x][y][z])
        return;
    const sl_cell cell = jumble_cell(mix, x, y, z);
    const sl_tile tile = add_numbered_tile(scene, mix, mix->cells[x][y][z]);
    assert_true(sl_scene_fill(scene, cell, cell, tile, NULL));
}

// The jumble's sprites, boxes and blocks, each with a numbered tile of its own.
static sl_scene *numbered_copy_of(const jumble *mix)
{
    sl_scene *scene = sl_scene_create(NULL);
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.shading = SL_SHADING_NONE});
    for (int index = 0; index < JUMBLE_SPRITES; index++) {
        sl_sprite sprite = mix->sprites[index];
        sprite.tile = add_numbered_tile(scene, mix, sprite.tile);
        assert_true(sl_scene_set_sprite(scene, index, sprite, NULL));
    }
    for (int index = 0; index < JUMBLE_BOXES; index++) {
        sl_solid box = mix->boxes[index];
        box.tile = add_numbered_tile(scene, mix, box.tile);
        assert_true(sl_scene_set_box(scene, index, box, NULL));
    }
    for (int z = 0; z < JUMBLE_SIDE; z++)
        for (int y = 0; y < JUMBLE_SIDE; y++)
            for (int x = 0; x < JUMBLE_SIDE; x++)
                copy_block(scene, mix, x, y, z);
    return scene;
}

static void assert_colors_are_picked_tiles(const sl_scene *scene, const sl_camera *camera)
{
    sl_image picture = draw(scene, camera, NULL, NULL);
    for (int y = 0; y < camera->height; y++) {
        for (int x = 0; x < camera->width; x++) {
            const sl_tile picked = sl_pick(scene, camera, x, y).object.tile;
            assert_int_equal(picked, sl_image_row(picture, y)[x] & RGB_MASK);
        }
    }
    sl_image_free(&picture);
}

// This trusts nothing but the ordinary picture, in which each object has a colour of its own.
TEST(every_pixel_picks_the_colour_in_the_picture)
{
    jumble *mix = jumble_create(2, WITH_TURNS | WITH_MESHES);
    // White texels keep their holes, and show exactly the tile's colour.
    for (int texel = 0; texel < SL_LENGTH(mix->sheet); texel++)
        mix->sheet[texel] |= RGB_MASK;
    sl_scene *scene = numbered_copy_of(mix);
    for (int view = 0; view < JUMBLE_VIEWS; view++) {
        const sl_camera camera = camera_of(jumble_view(mix, view));
        assert_colors_are_picked_tiles(scene, &camera);
    }
    sl_scene_destroy(scene);
    jumble_destroy(mix);
}

// Where a hit is

static sl_vec3 position_in_world(const sl_mesh *mesh, const sl_vertex *vertex)
{
    const sl_vec3 in_shape = sl_vec(vertex->position[0], vertex->position[1], vertex->position[2]);
    const sl_vec4 in_world = sl_mat4_apply(&mesh->transform, in_shape);
    return sl_vec(in_world.x, in_world.y, in_world.z);
}

static double triangle_area(sl_vec3 a, sl_vec3 b, sl_vec3 c)
{
    return sl_length(sl_cross(sl_sub(b, a), sl_sub(c, a))) / 2;
}

static void check_mesh_hit(const jumble *mix, const sl_hit *hit)
{
    const sl_mesh *mesh = &mix->meshes[hit->object.index];
    const sl_vertex *corners = mix->triangles[hit->triangle].corners;
    const sl_vec3 a = position_in_world(mesh, &corners[0]);
    const sl_vec3 b = position_in_world(mesh, &corners[1]);
    const sl_vec3 c = position_in_world(mesh, &corners[2]);

    // The point cuts the triangle in three. The parts add up to the whole only if the point is on it.
    const double whole = triangle_area(a, b, c);
    const sl_vec3 weights = {
        .x = triangle_area(hit->point, b, c) / whole,
        .y = triangle_area(hit->point, c, a) / whole,
        .z = triangle_area(hit->point, a, b) / whole,
    };
    assert_near(weights.x + weights.y + weights.z, 1, 1e-6);

    const sl_vec3 corner_us = sl_vec(corners[0].u, corners[1].u, corners[2].u);
    const sl_vec3 corner_vs = sl_vec(corners[0].v, corners[1].v, corners[2].v);
    assert_near(hit->u, sl_dot(weights, corner_us), 1e-5);
    assert_near(hit->v, sl_dot(weights, corner_vs), 1e-5);
}

static void check_block_hit(const jumble *mix, const sl_hit *hit)
{
    // The middle of each face, from the low corner of its cell.
    static const sl_vec3 middles[] = {
        [SL_FACE_PLUS_X] = {.x = 1.0, .y = 0.5, .z = 0.5},  // right
        [SL_FACE_MINUS_X] = {.x = 0.0, .y = 0.5, .z = 0.5}, // left
        [SL_FACE_PLUS_Y] = {.x = 0.5, .y = 1.0, .z = 0.5},  // top
        [SL_FACE_MINUS_Y] = {.x = 0.5, .y = 0.0, .z = 0.5}, // bottom
        [SL_FACE_PLUS_Z] = {.x = 0.5, .y = 0.5, .z = 1.0},  // front
        [SL_FACE_MINUS_Z] = {.x = 0.5, .y = 0.5, .z = 0.0}, // back
    };
    assert_int_equal(hit->object.tile, sl_scene_block(mix->scene, hit->object.cell));
    for (int axis = 0; axis < 3; axis++) {
        const double in_cell = hit->point.on[axis] - hit->object.cell.on[axis];
        const double middle = middles[hit->face].on[axis];
        const bool is_along_face = middle == 0.5;
        assert_near(in_cell, middle, is_along_face ? 0.5 + 1e-9 : 0);
    }
}

static void check_hit(const jumble *mix, const sl_camera *camera, int x, int y)
{
    const sl_hit hit = sl_pick(mix->scene, camera, x, y);
    const sl_kind kind = hit.object.kind;
    if (kind == SL_NOTHING)
        return;

    sl_vec3 in_frame;
    assert_true(sl_camera_project(camera, hit.point, &in_frame));
    assert_near(in_frame.x, x + 0.5, 0.05);
    assert_near(in_frame.y, y + 0.5, 0.05);
    const sl_ray ray = sl_camera_ray(camera, x, y);
    assert_near(hit.distance, sl_length(sl_sub(hit.point, ray.origin)), 1e-9);

    if (kind == SL_BLOCK || kind == SL_BOX)
        assert_int_not_equal(hit.face, SL_FACE_NONE);
    if (kind == SL_SPRITE || kind == SL_MESH)
        assert_int_equal(hit.face, SL_FACE_NONE);
    if (kind == SL_MESH)
        check_mesh_hit(mix, &hit);
    if (kind == SL_BLOCK)
        check_block_hit(mix, &hit);
}

static void check_every_third_hit(void *context, const jumble *mix, const sl_camera *camera)
{
    (void)context;
    for (int pixel = 0; pixel < camera->width * camera->height; pixel += 3)
        check_hit(mix, camera, pixel % camera->width, pixel / camera->width);
}

TEST(a_hit_lies_on_its_face_and_under_its_pixel)
{
    for_every_view(WITH_ALL, 4, check_every_third_hit, NULL);
}

// The list of candidates

enum { VERDICT_COUNT = SL_LOST_AS_UNPICKABLE + 1 };

static void check_candidates(const sl_scene *scene, const sl_camera *camera, int x, int y, int *verdict_counts)
{
    static sl_candidate candidates[1024];
    const int count = sl_pick_all(scene, camera, x, y, candidates, SL_LENGTH(candidates));
    sl_object winner = {.kind = SL_NOTHING};
    for (int place = 0; place < count; place++) {
        const sl_candidate *candidate = &candidates[place];
        if (place > 0)
            assert_true(candidates[place - 1].depth <= candidate->depth);
        if (candidate->verdict == SL_WON) {
            assert_int_equal(winner.kind, SL_NOTHING); // there is only one
            winner = candidate->hit.object;
        }
        verdict_counts[candidate->verdict]++;
    }
    assert_true(is_same_object(winner, sl_pick(scene, camera, x, y).object));
}

static void check_some_candidates(void *context, const jumble *mix, const sl_camera *camera)
{
    int *verdict_counts = context;
    for (int pixel = 0; pixel < camera->width * camera->height; pixel += 17)
        check_candidates(mix->scene, camera, pixel % camera->width, pixel / camera->width, verdict_counts);
}

TEST(the_list_of_candidates_has_the_pick_as_its_winner)
{
    int verdict_counts[VERDICT_COUNT] = {0};
    for_every_view(WITH_ALL, 2, check_some_candidates, verdict_counts);
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        assert_true(verdict_counts[verdict] > 0);
}

// Rectangles

typedef SL_ARRAY(sl_object) object_list;

static bool is_listed(const object_list *list, sl_object object)
{
    for (int place = 0; place < list->count; place++)
        if (is_same_object(list->items[place], object))
            return true;
    return false;
}

// It always meets the frame, and often hangs over an edge.
static sl_rect random_rect_over(const sl_camera *camera)
{
    sl_rect rect;
    rect.x = random_below(camera->width) - 20;
    rect.y = random_below(camera->height) - 20;
    rect.width = 21 + random_below(70);
    rect.height = 21 + random_below(70);
    return rect;
}

static sl_renderer *create_random_renderer(void)
{
    static const sl_simd on_every_processor[] = {SL_SIMD_AUTO, SL_SIMD_SCALAR, SL_SIMD_BASELINE};
    const int choice = random_below(SL_LENGTH(on_every_processor));
    return sl_renderer_create(&(sl_renderer_desc){.simd = on_every_processor[choice]}, NULL);
}

static object_list pick_pixel_by_pixel(const sl_scene *scene, const sl_camera *camera, sl_rect rect)
{
    object_list picked = {0};
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const sl_object object = sl_pick(scene, camera, x, y).object;
            if (object.kind != SL_NOTHING && !is_listed(&picked, object))
                assert_true(SL_PUSH(picked, object, NULL));
        }
    }
    return picked;
}

static void check_rectangle(void *context, const jumble *mix, const sl_camera *camera)
{
    (void)context;
    const sl_rect rect = random_rect_over(camera);
    sl_renderer *renderer = create_random_renderer();
    object_list visible = {0};
    object_list through = {0};
    visible.count = sl_pick_rect(renderer, mix->scene, camera, rect, SL_REACH_VISIBLE, &visible.items);
    through.count = sl_pick_rect(renderer, mix->scene, camera, rect, SL_REACH_THROUGH, &through.items);

    object_list picked = pick_pixel_by_pixel(mix->scene, camera, rect);
    for (int place = 0; place < picked.count; place++) {
        assert_true(is_listed(&visible, picked.items[place]));
        assert_true(is_listed(&through, picked.items[place]));
    }
    assert_int_equal(visible.count, picked.count);

    SL_ARRAY_FREE(picked);
    SL_ARRAY_FREE(through);
    SL_ARRAY_FREE(visible);
    sl_renderer_destroy(renderer);
}

TEST(a_rectangle_holds_exactly_what_its_pixels_pick)
{
    for_every_view(WITH_ALL, 4, check_rectangle, NULL);
}

RUN_TESTS(T(every_pixel_picks_the_object_drawn), T(every_pixel_picks_the_colour_in_the_picture),
          T(a_hit_lies_on_its_face_and_under_its_pixel), T(the_list_of_candidates_has_the_pick_as_its_winner),
          T(a_rectangle_holds_exactly_what_its_pixels_pick))
