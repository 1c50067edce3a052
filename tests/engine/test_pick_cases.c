// Where picking goes wrong elsewhere, each with an answer that was worked out apart from the engine.
#include "support/hands.h"
#include "support/jumble.h"

#include "play/follow.h"
#include "play/orders.h"
#include "play/pose.h"

// Ten pixels to a cell, on the square from 0,0 to 6,6.
static const sl_camera_desc FLAT = {60, 60, .eye = {.on = {3, 3, 9}}, .target = {.on = {3, 3, 0}}, .ortho = 6};

static void save(const char *path, sl_color *texels, int width, int height)
{
    assert_true(sl_image_save((sl_image){texels, width, height, width}, path, NULL));
}

static const char *picked(const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_scene_tile_name(scene, sl_pick(scene, camera, x, y).object.tile);
}

TEST(a_pick_goes_through_three_holes_in_a_row_and_through_a_colour_key)
{
    save("a.png", (sl_color[]){0xFF000001, 0x00000001, 0x7F000001, 0x00000001, 0x00000001, 0x00000001}, 6, 1);
    save("b.png", (sl_color[]){0xFF000002, 0x80000002, 0x7F000002, 0x7F000002, 0x00000002, 0x00000002}, 6, 1);
    save("c.png", (sl_color[]){0xFF000003, 0xFF000003, 0xFF000003, 0xFFFF00FF, 0xFFFF00FE, 0xFFFF00FF}, 6, 1);
    sl_scene *scene = load_text("sightline-level 1\ntile a image=a.png\ntile b image=b.png\ntile d\n"
                                "tile c image=c.png key=#ff00ff\nsprite a at=3,3,4 size=6,6\n"
                                "box b min=0,0,2 max=6,6,3\nsprite c at=3,3,1 size=6,6\nfill d 0,0,-1 4,5,-1\n");
    const sl_camera camera = camera_of(FLAT);
    static const char *const expected[] = {"a", "b", "c", "d", "c", ""};
    for (int x = 0; x < 60; x++)
        assert_string_equal(picked(scene, &camera, x, 30), expected[x / 10]);
    assert_picks_what_is_drawn(scene, &camera);
    sl_scene_destroy(scene);
}

// Two frames, which no turn or mirror maps onto themselves, in a sheet that is otherwise opaque.
static const char SHEET[] = "#########"
                            "###.#..##"
                            "##..#.#.#"
                            "#..##.###"
                            "#########";

// `x` and `y` count texels from the top left as shown.
static bool is_solid(int frame, bool mirrored, int turns, int x, int y)
{
    for (; turns > 0; turns--) { // undoes a quarter turn anticlockwise
        const int was_x = 2 - y;
        y = x;
        x = was_x;
    }
    return SHEET[(1 + y) * 9 + 1 + 4 * frame + (mirrored ? 2 - x : x)] == '#';
}

TEST(the_right_texel_is_picked_in_all_eight_orientations_and_every_frame)
{
    static const char *const things[] = {"sprite turned at=3,3,0 size=6,6", "box turned min=0,0,0 max=6,6,1",
                                         "sprite plain at=3,3,0 size=6,6"};
    sl_color texels[9 * 5];
    for (int at = 0; at < COUNT(texels); at++)
        texels[at] = SHEET[at] == '#' ? 0xFFFFFFFF : 0;
    save("sheet.png", texels, 9, 5);
    const sl_camera camera = camera_of(FLAT);
    for (int at = 0; at < 8 * COUNT(things); at++) {
        char way[64], text[1024];
        snprintf(way, sizeof way, "mirrored=%s turn=%d", at & 4 ? "yes" : "no", at % 4 * 90);
        snprintf(text, sizeof text,
                 "sightline-level 1\ntile a image=sheet.png rect=1,1,3,3\ntile b image=sheet.png rect=5,1,3,3\n"
                 "tile c image=sheet.png rect=1,1,3,3 %s\ntile d image=sheet.png rect=5,1,3,3 %s\n"
                 "tile plain frames=a,b seconds=1\ntile turned frames=c,d seconds=1\n%s %s\n",
                 way, way, things[at / 8], at / 8 == 2 ? way : "");
        sl_scene *scene = load_text(text);
        for (int frame = 0; frame < 2; frame++) {
            sl_scene_set_time(scene, frame + 0.5);
            for (int y = 0; y < 60; y++)
                for (int x = 0; x < 60; x++)
                    assert_int_equal(*picked(scene, &camera, x, y) != 0,
                                     is_solid(frame, at & 4, at % 4, x / 20, y / 20));
            assert_picks_what_is_drawn(scene, &camera);
        }
        sl_scene_destroy(scene);
    }
}

// A recorded click poses the world again, so that too must come to what was drawn.
TEST(picks_hold_through_shake_interpolation_a_changing_field_of_view_and_a_blinking_player)
{
    level_file loaded;
    write_text("play.level", "sightline-level 1\ntile a\nfill a -9,-1,0 99,-1,0\nstart at=0,0\n"
                             "actor platform at=4,2,0.5 move=5,2\nactor coin at=6,3,0.5\n");
    assert_true(level_load(&loaded, "play.level", NULL));
    world *w = world_create(loaded.scene, &loaded.plan, &loaded.plan.start, NULL);
    w->camera.shaking = w->player.mercy = 40;
    for (int tick = 0; tick < 24; tick++) {
        world_step(w, 1U << BUTTON_RIGHT);
        const int between = random_below(POSE_STEPS), x = random_below(160), y = 40 + random_below(30);
        const sl_hit again = world_gesture(w, &(gesture){ORDER_CLICK, between, 160, 90, x, y, false}).hit;
        sl_camera_desc desc = follow_camera(w, between, 160, 90);
        sl_camera camera = camera_of(desc);
        sl_vec3 chest;
        assert_true((tick == 0 || sl_length(w->camera.shake) > 0) && w->player.mercy > 0);
        assert_true(is_same_object(again.object, sl_pick(w->scene, &camera, x, y).object));
        desc.fov -= tick;
        camera = camera_of(desc);
        assert_picks_what_is_drawn(w->scene, &camera);
        assert_true(sl_camera_project(
            &camera, sl_add(pose_between(w->player.body.was, w->player.body.at, between), sl_vec(0, 0.7, 0)), &chest));
        assert_contains(picked(w->scene, &camera, (int)chest.x, (int)chest.y), "hero");
    }
    world_destroy(w);
    level_free(&loaded);
}

TEST(every_corner_of_the_world_picks_as_the_origin_does)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\n");
    for (int corner = 0; corner < 8; corner++) {
        sl_cell cell;
        sl_vec3 middle, outward;
        for (int axis = 0; axis < 3; axis++) {
            cell.on[axis] = corner >> axis & 1 ? SL_CELL_MAX : SL_CELL_MIN;
            middle.on[axis] = cell.on[axis] + 0.5;
            outward.on[axis] = (corner >> axis & 1 ? 1 : -1) * (1.5 + axis / 4.0);
        }
        assert_true(sl_scene_fill(scene, cell, cell, 1, NULL) &&
                    sl_scene_fill(scene, (sl_cell){0}, (sl_cell){0}, 1, NULL));
        for (int way = -1; way <= 1; way += 2) {
            const sl_vec3 arm = sl_scale(outward, way), home = sl_vec(0.5, 0.5, 0.5);
            const sl_camera far = camera_of((sl_camera_desc){48, 48, sl_add(middle, arm), middle});
            const sl_camera near = camera_of((sl_camera_desc){48, 48, sl_add(home, arm), home});
            assert_true(assert_picks_what_is_drawn(scene, &far) > 200);
            assert_memory_equal(&cell, (sl_cell[]){sl_pick(scene, &far, 24, 24).object.cell}, sizeof cell);
            for (int at = 0; at < 48 * 48; at++)
                assert_int_equal(sl_pick(scene, &far, at % 48, at / 48).face,
                                 sl_pick(scene, &near, at % 48, at / 48).face);
        }
    }
    sl_scene_destroy(scene);
}

TEST(from_inside_a_block_or_on_its_face_edge_or_corner_the_eye_sees_past_it)
{
    sl_scene *scene = load_text("sightline-level 1\ntile own\ntile wall\nblock own 0,0,0\nfill wall -9,-9,-3 9,9,-3\n");
    for (int at = 0; at < 27; at++) {
        const sl_vec3 eye = sl_vec(at % 3 / 2.0, (int)(at / 3) % 3 / 2.0, (int)(at / 9) / 2.0);
        const sl_camera camera = camera_of((sl_camera_desc){21, 21, eye, sl_add(eye, sl_vec(0, 0, -1)), .fov = 90});
        assert_int_equal(assert_picks_what_is_drawn(scene, &camera), 21 * 21);
        for (int pixel = 0; pixel < 21 * 21; pixel++)
            assert_string_equal(picked(scene, &camera, pixel % 21, pixel / 21), "wall");
    }
    sl_scene_destroy(scene);
}

// A floor from behind the eye to beyond the far plane. Looking along it, a row's depth is height / slope.
TEST(only_what_lies_between_the_near_and_far_planes_is_picked)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\nbox a min=-3000,-1,-3000 max=3000,0,9\n");
    static const double heights[] = {0.05, 300};
    for (int at = 0; at < COUNT(heights); at++) {
        const sl_camera camera =
            camera_of((sl_camera_desc){40, 40, sl_vec(0, heights[at], 0), sl_vec(0, heights[at], -1), .fov = 90});
        assert_in_range(assert_picks_what_is_drawn(scene, &camera), 40, 40 * 19);
        for (int y = 20; y < 40; y++) {
            const double depth = heights[at] / ((y - 19.5) / 20);
            assert_string_equal(picked(scene, &camera, 7, y), depth >= 0.125 && depth <= 1024 ? "a" : "");
        }
    }
    sl_scene_destroy(scene);
}

// The middle pixel's ray runs along the edge that four blocks share, and the middle row and column along faces.
TEST(a_ray_along_an_axis_and_a_shared_edge_names_the_block_below_and_to_the_right)
{
    sl_scene *scene = load_text("sightline-level 1\ntile a\nfill a -12,-12,-12 3,3,3\n");
    for (int at = 0; at < 6 * 2 * 3; at++) {
        const int axis = at % 3, way = at / 3 % 2 ? 1 : -1, whole = -(at / 12 * 4); // -8 is between chunks too
        sl_vec3 target = sl_vec(whole, whole, whole), eye = target;
        eye.on[axis] = way > 0 ? 10 : -18;
        const sl_camera camera = camera_of((sl_camera_desc){21, 21, eye, target, .fov = 30, .ortho = at / 6 % 2 * 3});
        const sl_hit hit = sl_pick(scene, &camera, 10, 10);
        const sl_vec3 inside = sl_add(hit.point, sl_scale(sl_sub(sl_sub(camera.right, camera.up), camera.back), 0.5));
        assert_int_equal(assert_picks_what_is_drawn(scene, &camera), 21 * 21);
        assert_near(hit.distance, 6 - 0.125, 1e-9);
        for (int along = 0; along < 3; along++)
            assert_int_equal(hit.object.cell.on[along], (int)floor(inside.on[along]));
    }
    sl_scene_destroy(scene);
}

static void assert_editor_picks(const char *tile)
{
    const sl_event at = pointer_on(SL_EVENT_MOVE, sl_vec(5.5, 3.5, 1));
    send_event(at);
    assert_string_equal(sl_scene_tile_name(hands.e->draft->view.scene, hands.e->hover.hit.object.tile), tile);
}

TEST(the_winner_of_a_tie_survives_undo_saving_and_loading)
{
    static const char *const winners[] = {"second", "first", "box", "block"};
    write_text("ties.level", "sightline-level 1\ntile first\ntile second\ntile box\ntile block\nstart at=0,0\n"
                             "sprite first at=5.5,3.5,1 size=3,3\nsprite second at=5.5,3.5,1 size=2,2\n"
                             "box box min=4,2,0 max=7,5,1\nblock block 5,3,0\n");
    open_editor("ties.level");
    for (int at = 0; at < COUNT(winners); at++) {
        assert_editor_picks(winners[at]);
        click_on(sl_vec(5.5, 3.5, 1));
        press_keys("Left Right Delete Ctrl+Z");
        assert_editor_picks(winners[at]);
        press_keys("Ctrl+S");
        open_editor("ties.level");
        assert_editor_picks(winners[at]);
        click_on(sl_vec(5.5, 3.5, 1));
        press_keys("Delete Ctrl+S");
        open_editor("ties.level");
    }
    assert_editor_picks("");
}

RUN_TESTS(T(a_pick_goes_through_three_holes_in_a_row_and_through_a_colour_key),
          T(the_right_texel_is_picked_in_all_eight_orientations_and_every_frame),
          T(picks_hold_through_shake_interpolation_a_changing_field_of_view_and_a_blinking_player),
          T(every_corner_of_the_world_picks_as_the_origin_does),
          T(from_inside_a_block_or_on_its_face_edge_or_corner_the_eye_sees_past_it),
          T(only_what_lies_between_the_near_and_far_planes_is_picked),
          T(a_ray_along_an_axis_and_a_shared_edge_names_the_block_below_and_to_the_right),
          T(the_winner_of_a_tie_survives_undo_saving_and_loading))
