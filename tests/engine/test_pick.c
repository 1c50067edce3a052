#include "support/jumble.h"

static const sl_camera_desc FRONT = {64, 64, .eye = {.on = {0.5, 0.5, 9}}, .target = {.on = {0.5, 0.5, 0}}, .fov = 20};

static void for_every_view(unsigned extras, int seeds, void (*check)(const jumble *, const sl_camera *))
{
    for (int seed = 0; seed < seeds; seed++) {
        jumble *j = jumble_create(seed + 4 * (int)extras, extras);
        for (int view = 0; view < JUMBLE_VIEWS; view++) {
            const sl_camera camera = camera_of(jumble_view(j, view));
            check(j, &camera);
        }
        jumble_destroy(j);
    }
}

static int hits;

static void check_objects(const jumble *j, const sl_camera *camera)
{
    hits += assert_picks_what_is_drawn(j->scene, camera);
}

TEST(every_pixel_picks_the_object_drawn)
{
    for_every_view(0, 4, check_objects);
    for_every_view(WITH_ALL, 4, check_objects);
    assert_true(hits > 300000);
}

// Trusts nothing but the ordinary picture: each object has a tile and a colour of its own.
TEST(every_pixel_picks_the_colour_in_the_picture)
{
    jumble *j = jumble_create(2, WITH_TURNS | WITH_MESHES);
    sl_scene *scene = sl_scene_create(NULL);
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.shading = SL_SHADING_NONE});
    for (int at = 0; at < COUNT(j->sheet); at++)
        j->sheet[at] |= 0xFFFFFF;
    for (int at = 0, side = JUMBLE_SIDE; at < side * side * side + JUMBLE_BOXES + JUMBLE_SPRITES; at++) {
        const int box = at - JUMBLE_SPRITES, n = abs(box - JUMBLE_BOXES), x = n % side, y = n / side % side,
                  z = n / side / side;
        sl_sprite sprite = j->sprites[at % JUMBLE_SPRITES];
        sl_solid solid = j->boxes[abs(box) % JUMBLE_BOXES];
        const sl_tile old = box < 0 ? sprite.tile : box < JUMBLE_BOXES ? solid.tile : j->cells[x][y][z];
        const sl_cell cell = {.x = j->origin.x + x, .y = j->origin.y + y, .z = j->origin.z + z};
        char name[16];
        snprintf(name, sizeof name, "%d", at);
        sl_tile_desc desc = j->tiles[old];
        desc.name = name;
        desc.color = 0xFF000000 | (sl_color)(at + 1);
        solid.tile = sprite.tile = sl_scene_add_tile(scene, &desc, NULL);
        assert_true(box < 0              ? sl_scene_set_sprite(scene, at, sprite, NULL)
                    : box < JUMBLE_BOXES ? sl_scene_set_box(scene, box, solid, NULL)
                                         : sl_scene_fill(scene, cell, cell, old ? solid.tile : 0, NULL));
    }
    for (int view = 0; view < JUMBLE_VIEWS; view++) {
        const sl_camera camera = camera_of(jumble_view(j, view));
        sl_image picture = draw(scene, &camera, NULL, NULL);
        for (int at = 0; at < camera.width * camera.height; at++)
            assert_int_equal(sl_pick(scene, &camera, at % camera.width, at / camera.width).object.tile,
                             picture.pixels[at] & 0xFFFFFF);
        sl_image_free(&picture);
    }
    sl_scene_destroy(scene);
    jumble_destroy(j);
}

static void check_mesh_hit(const jumble *j, const sl_hit *hit)
{
    const sl_vertex *v = j->triangles[hit->triangle].corners;
    sl_vec3 p[3];
    for (int n = 0; n < 3; n++) {
        const sl_vec4 at = sl_mat4_apply(&j->meshes[hit->object.index].transform,
                                         sl_vec(v[n].position[0], v[n].position[1], v[n].position[2]));
        p[n] = sl_sub(sl_vec(at.x, at.y, at.z), hit->point);
    }
    // The three parts add up to the whole only for a point on the triangle.
    const double whole = sl_length(sl_cross(sl_sub(p[1], p[0]), sl_sub(p[2], p[0])));
    const sl_vec3 shares = sl_scale(
        sl_vec(sl_length(sl_cross(p[1], p[2])), sl_length(sl_cross(p[2], p[0])), sl_length(sl_cross(p[0], p[1]))),
        1 / whole);
    assert_near(shares.x + shares.y + shares.z, 1, 1e-6);
    assert_near(hit->u, sl_dot(shares, sl_vec(v[0].u, v[1].u, v[2].u)), 1e-5);
    assert_near(hit->v, sl_dot(shares, sl_vec(v[0].v, v[1].v, v[2].v)), 1e-5);
}

static void check_hits(const jumble *j, const sl_camera *camera)
{
    for (int at = 0; at < camera->width * camera->height; at += 3) {
        const int x = at % camera->width, y = at / camera->width;
        const sl_hit hit = sl_pick(j->scene, camera, x, y);
        sl_vec3 seen;
        if (hit.object.kind == SL_NOTHING)
            continue;
        assert_true(sl_camera_project(camera, hit.point, &seen));
        assert_near(seen.x, x + 0.5, 0.05);
        assert_near(seen.y, y + 0.5, 0.05);
        assert_near(hit.distance, sl_length(sl_sub(hit.point, sl_camera_ray(camera, x, y).origin)), 1e-9);
        assert_int_equal(hit.face != SL_FACE_NONE, hit.object.kind == SL_BLOCK || hit.object.kind == SL_BOX);
        if (hit.object.kind == SL_MESH)
            check_mesh_hit(j, &hit);
        if (hit.object.kind != SL_BLOCK)
            continue;
        assert_int_equal(hit.object.tile, sl_scene_block(j->scene, hit.object.cell));
        for (int axis = 0; axis < 3; axis++) {
            const bool normal = axis == (int)(hit.face - 1) / 2;
            assert_near(hit.point.on[axis] - hit.object.cell.on[axis], normal ? hit.face % 2 : 0.5,
                        normal ? 0 : 0.5 + 1e-9);
        }
    }
}

TEST(a_hit_lies_on_its_face_and_under_its_pixel)
{
    for_every_view(WITH_ALL, 4, check_hits);
}

static int verdicts[SL_LOST_AS_UNPICKABLE + 1];

static void check_candidates(const jumble *j, const sl_camera *camera)
{
    for (int at = 0; at < camera->width * camera->height; at += 17) {
        static sl_candidate list[1024];
        const int x = at % camera->width, y = at / camera->width,
                  count = sl_pick_all(j->scene, camera, x, y, list, COUNT(list));
        sl_object winner = {0};
        for (int n = 0; n < count; n++) {
            assert_true(n == 0 || list[n - 1].depth <= list[n].depth);
            assert_true(list[n].verdict != SL_WON || winner.kind == SL_NOTHING);
            winner = list[n].verdict == SL_WON ? list[n].hit.object : winner;
            verdicts[list[n].verdict]++;
        }
        assert_true(is_same_object(winner, sl_pick(j->scene, camera, x, y).object));
    }
}

TEST(the_list_of_candidates_has_the_pick_as_its_winner)
{
    for_every_view(WITH_ALL, 2, check_candidates);
    for (int verdict = 0; verdict < COUNT(verdicts); verdict++)
        assert_true(verdicts[verdict] > 0);
}

static bool is_listed(const sl_object *list, int count, sl_object object)
{
    while (count > 0 && !is_same_object(list[count - 1], object))
        count--;
    return count > 0;
}

static void check_rectangle(const jumble *j, const sl_camera *camera)
{
    static sl_object picked[4096];
    const sl_rect rect = {random_below(camera->width) - 20, random_below(camera->height) - 20, 21 + random_below(70),
                          21 + random_below(70)};
    sl_renderer *renderer = sl_renderer_create(&(sl_renderer_desc){.simd = (sl_simd)random_below(3)}, NULL);
    sl_object *visible, *all;
    const int count = sl_pick_rect(renderer, j->scene, camera, rect, SL_REACH_VISIBLE, &visible);
    const int all_count = sl_pick_rect(renderer, j->scene, camera, rect, SL_REACH_THROUGH, &all);
    int picked_count = 0;
    for (int at = 0; at < rect.width * rect.height; at++) {
        const sl_object object = sl_pick(j->scene, camera, rect.x + at % rect.width, rect.y + at / rect.width).object;
        if (object.kind != SL_NOTHING && !is_listed(picked, picked_count, object)) {
            picked[picked_count++] = object;
            assert_true(is_listed(visible, count, object) && is_listed(all, all_count, object));
        }
    }
    assert_int_equal(count, picked_count);
    free(visible);
    free(all);
    sl_renderer_destroy(renderer);
}

TEST(a_rectangle_holds_exactly_what_its_pixels_pick)
{
    for_every_view(WITH_ALL, 4, check_rectangle);
}

TEST(a_rectangle_can_reach_buried_things)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\nfill a -9,-9,-4 9,9,0\nblock a 0,0,20\n"
                                "sprite a at=0.5,0.5,-2 size=1,1\nsprite a at=5,5,-2 size=1,1\n");
    const sl_camera camera = camera_of(FRONT);
    sl_renderer *renderer = sl_renderer_create(NULL, NULL);
    sl_object *found;
    assert_int_equal(sl_pick_rect(renderer, scene, &camera, (sl_rect){30, 30, 4, 4}, SL_REACH_THROUGH, &found), 5 + 1);
    free(found);
    assert_int_equal(sl_pick_rect(renderer, scene, &camera, (sl_rect){70, 30, 4, 4}, SL_REACH_THROUGH, &found), 0);
    free(found);
    sl_renderer_destroy(renderer);
    sl_scene_destroy(scene);
}

TEST(in_one_plane_sprites_beat_boxes_beat_blocks_and_later_beats_earlier)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\n"
                                "sprite a at=0,0.5,1 size=9,9\nsprite a at=0.3,0.1,1 size=7,8\n"
                                "box a min=-3,-3,0.5 max=3,3,1\nbox a min=-2,-2.5,0 max=4,4,1\nfill a -3,-3,0 3,3,0\n");
    static const sl_object winners[] = {{SL_SPRITE, .index = 1},
                                        {SL_SPRITE, .index = 0},
                                        {SL_BOX, .index = 1},
                                        {SL_BOX, .index = 0},
                                        {.kind = SL_BLOCK}};
    for (int round = 0; round < COUNT(winners); round++) {
        for (int trial = 0; trial < 2000; trial++) {
            const sl_vec3 eye = random_point(sl_vec(-200, -200, 3), sl_vec(200, 200, 90));
            const sl_camera camera =
                camera_of((sl_camera_desc){101, 101, eye, sl_vec(0.5, 0.5, 1), .ortho = trial % 2 * 9});
            const sl_object hit = sl_pick(scene, &camera, 50, 50).object;
            assert_int_equal(hit.kind, winners[round].kind);
            assert_int_equal(hit.index, winners[round].index);
        }
        assert_true(round < 2 ? sl_scene_set_sprite(scene, winners[round].index, (sl_sprite){0}, NULL)
                              : sl_scene_set_box(scene, winners[round].index, (sl_solid){0}, NULL));
    }
    sl_scene_destroy(scene);
}

TEST(alpha_128_is_the_least_that_is_picked_opacity_included)
{
    static const struct {
        sl_color alpha;
        double opacity;
        bool translucent, picked;
    } cases[] = {{0, 1, false, false},   {127, 1, false, false},  {128, 1, false, true},    {255, 1, false, true},
                 {127, 1, true, false},  {128, 1, true, true},    {255, 0.49, true, false}, {255, 0.5, true, true},
                 {160, 0.8, true, true}, {159, 0.8, true, false}, {255, 0, true, false}};
    const sl_camera camera = camera_of(FRONT);
    for (int at = 0; at < COUNT(cases); at++) {
        sl_scene *scene = load_text("sightline-level 1\ntile wall\nblock wall 0,0,-5\n");
        sl_color texel = cases[at].alpha << 24;
        const sl_tile tile =
            sl_scene_add_tile(scene,
                              &(sl_tile_desc){"pane", .image = {&texel, 1, 1, 1}, .translucent = cases[at].translucent,
                                              .opacity = cases[at].opacity},
                              NULL);
        for (int index = 0; index < 3; index++)
            assert_true(
                sl_scene_set_sprite(scene, index, (sl_sprite){tile, .centre = sl_vec(0.5, 0.5, -index), 1, 1}, NULL));
        assert_int_equal(sl_pick(scene, &camera, 32, 32).object.kind, cases[at].picked ? SL_SPRITE : SL_BLOCK);
        sl_scene_destroy(scene);
    }
}

TEST(what_is_unpickable_is_drawn_but_picks_pass_through)
{
    write_text("flat.obj", "v -9 -9 0\nv 9 -9 0\nv 0 9 0\nf 1 2 3\n");
    sl_scene *scene =
        load_text("sightline-level 1\nshading none\ntile a color=#102030\ntile far\nblock far 0,0,-9\n"
                  "block a 0,0,0 pick=no\nbox a min=0,0,2 max=1,1,3 pick=no\nmesh a file=flat.obj pick=no\n"
                  "sprite a at=0.5,0.5,4 size=1,1 pick=no\n");
    const sl_camera camera = camera_of(FRONT);
    sl_image picture = draw(scene, &camera, NULL, NULL);
    assert_int_equal(sl_image_row(picture, 32)[32], 0xFF102030);
    assert_int_equal(sl_pick(scene, &camera, 32, 32).object.cell.z, -9);
    sl_image_free(&picture);
    sl_scene_destroy(scene);
}

TEST(a_pick_is_right_straight_after_an_edit_and_finds_nothing_outside_the_frame)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\nfill a -9,-9,-1 9,9,0\n");
    const sl_camera camera = camera_of(FRONT);
    assert_int_equal(sl_pick(scene, &camera, 32, 32).object.cell.z, 0);
    assert_true(sl_scene_fill(scene, (sl_cell){0}, (sl_cell){0}, 0, NULL));
    assert_int_equal(sl_pick(scene, &camera, 32, 32).object.cell.z, -1);
    static const int outside[][2] = {{-1, 0}, {0, -1}, {64, 0}, {0, 64}, {INT32_MAX, INT32_MIN}};
    for (int at = 0; at < COUNT(outside); at++)
        assert_int_equal(sl_pick(scene, &camera, outside[at][0], outside[at][1]).object.kind, SL_NOTHING);
    sl_scene_destroy(scene);
}

RUN_TESTS(T(every_pixel_picks_the_object_drawn), T(every_pixel_picks_the_colour_in_the_picture),
          T(a_hit_lies_on_its_face_and_under_its_pixel), T(the_list_of_candidates_has_the_pick_as_its_winner),
          T(a_rectangle_holds_exactly_what_its_pixels_pick), T(a_rectangle_can_reach_buried_things),
          T(in_one_plane_sprites_beat_boxes_beat_blocks_and_later_beats_earlier),
          T(alpha_128_is_the_least_that_is_picked_opacity_included),
          T(what_is_unpickable_is_drawn_but_picks_pass_through),
          T(a_pick_is_right_straight_after_an_edit_and_finds_nothing_outside_the_frame))
