// Where picking goes wrong elsewhere, each with an answer that was worked out apart from the engine.
#include "support/pictures.h"

#include "base/string.h"

// It shows the square from 0,0 to 6,6, with ten pixels to a cell.
enum { FLAT_SIZE = 60 };
static const sl_camera_desc FLAT = {
    .width = FLAT_SIZE,
    .height = FLAT_SIZE,
    .eye = {.x = 3, .y = 3, .z = 9},
    .target = {.x = 3, .y = 3, .z = 0},
    .ortho = 6,
};

static const double NEAR_DEPTH = 0.125;
static const double FAR_DEPTH = 1024;

// It is "" for the sky.
static const char *picked_tile(const sl_scene *scene, const sl_camera *camera, int x, int y)
{
    return sl_scene_tile_name(scene, sl_pick(scene, camera, x, y).object.tile);
}

// Holes

TEST(a_pick_goes_through_three_holes_in_a_row_and_through_a_colour_key)
{
    sl_color front[] = {0xFF000001, 0x00000001, 0x7F000001, 0x00000001, 0x00000001, 0x00000001};
    sl_color middle[] = {0xFF000002, 0x80000002, 0x7F000002, 0x7F000002, 0x00000002, 0x00000002};
    sl_color back[] = {0xFF000003, 0xFF000003, 0xFF000003, 0xFFFF00FF, 0xFFFF00FE, 0xFFFF00FF};
    save_texels("a.png", front, 6, 1);
    save_texels("b.png", middle, 6, 1);
    save_texels("c.png", back, 6, 1);
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile a image=a.png\n"
                                "tile b image=b.png\n"
                                "tile d\n"
                                "tile c image=c.png key=#ff00ff\n"
                                "sprite a at=3,3,4 size=6,6\n"
                                "box b min=0,0,2 max=6,6,3\n"
                                "sprite c at=3,3,1 size=6,6\n"
                                "fill d 0,0,-1 4,5,-1\n");
    const sl_camera camera = camera_of(FLAT);
    static const char *const expected_by_column[] = {"a", "b", "c", "d", "c", ""};
    for (int x = 0; x < FLAT_SIZE; x++)
        assert_string_equal(picked_tile(scene, &camera, x, 30), expected_by_column[x / 10]);
    assert_picks_what_is_drawn(scene, &camera);
    sl_scene_destroy(scene);
}

// The wrong texel

// Two frames of 3 by 3 texels, which no turn or mirror maps onto themselves, in a sheet that is otherwise opaque.
enum { SHEET_WIDTH = 9, SHEET_HEIGHT = 5, FRAME_SIDE = 3, FRAME_COUNT = 2 };
static const char SHEET[] = "#########"
                            "###.#..##"
                            "##..#.#.#"
                            "#..##.###"
                            "#########";

typedef struct orientation {
    bool mirrored;
    int quarter_turns;
} orientation;

static void save_sheet(void)
{
    sl_color texels[SHEET_WIDTH * SHEET_HEIGHT];
    for (int texel = 0; texel < SL_LENGTH(texels); texel++)
        texels[texel] = SHEET[texel] == '#' ? 0xFFFFFFFF : 0;
    save_texels("sheet.png", texels, SHEET_WIDTH, SHEET_HEIGHT);
}

// `x` and `y` count texels from the top left as shown.
static bool is_solid(int frame, orientation shown, int x, int y)
{
    const int last = FRAME_SIDE - 1;
    for (int turn = 0; turn < shown.quarter_turns; turn++) {
        // This undoes a quarter turn anticlockwise.
        const int x_before = last - y;
        y = x;
        x = x_before;
    }
    if (shown.mirrored)
        x = last - x;
    const int frame_left = 1 + (FRAME_SIDE + 1) * frame;
    const int frame_top = 1;
    return SHEET[(frame_top + y) * SHEET_WIDTH + frame_left + x] == '#';
}

// The animated tile `turned` has the orientation that the keys give, and `plain` has none.
static sl_scene *load_with_tiles(const char *keys, const char *statement)
{
    sl_string level = {0};
    sl_string_format(&level,
                     "sightline-level 1\n"
                     "tile a image=sheet.png rect=1,1,3,3\n"
                     "tile b image=sheet.png rect=5,1,3,3\n"
                     "tile c image=sheet.png rect=1,1,3,3 %s\n"
                     "tile d image=sheet.png rect=5,1,3,3 %s\n"
                     "tile plain frames=a,b seconds=1\n"
                     "tile turned frames=c,d seconds=1\n"
                     "%s\n",
                     keys, keys, statement);
    sl_scene *scene = load_text(sl_string_text(&level));
    sl_string_free(&level);
    return scene;
}

static void assert_solid_texels_are_picked(const sl_scene *scene, int frame, orientation shown)
{
    const sl_camera camera = camera_of(FLAT);
    const int pixels_per_texel = FLAT_SIZE / FRAME_SIDE;
    for (int y = 0; y < FLAT_SIZE; y++) {
        for (int x = 0; x < FLAT_SIZE; x++) {
            const bool is_picked = strcmp(picked_tile(scene, &camera, x, y), "") != 0;
            assert_int_equal(is_picked, is_solid(frame, shown, x / pixels_per_texel, y / pixels_per_texel));
        }
    }
    assert_picks_what_is_drawn(scene, &camera);
}

// Either the tile or the sprite can carry the orientation.
static void check_orientation(orientation shown)
{
    char keys[64];
    snprintf(keys, sizeof keys, "mirrored=%s turn=%d", shown.mirrored ? "yes" : "no", shown.quarter_turns * 90);
    char turned_sprite[128];
    snprintf(turned_sprite, sizeof turned_sprite, "sprite plain at=3,3,0 size=6,6 %s", keys);
    const char *const statements[] = {"sprite turned at=3,3,0 size=6,6", "box turned min=0,0,0 max=6,6,1",
                                      turned_sprite};

    for (int number = 0; number < SL_LENGTH(statements); number++) {
        sl_scene *scene = load_with_tiles(keys, statements[number]);
        for (int frame = 0; frame < FRAME_COUNT; frame++) {
            sl_scene_set_time(scene, frame + 0.5);
            assert_solid_texels_are_picked(scene, frame, shown);
        }
        sl_scene_destroy(scene);
    }
}

TEST(the_right_texel_is_picked_in_all_eight_orientations_and_every_frame)
{
    save_sheet();
    for (int turns = 0; turns < 4; turns++) {
        check_orientation((orientation){.mirrored = false, .quarter_turns = turns});
        check_orientation((orientation){.mirrored = true, .quarter_turns = turns});
    }
}

// Far places

enum { BLOCK_VIEW_SIZE = 48 };

// `arm` runs from the middle of the block to the eye.
static sl_camera camera_on_block(sl_cell cell, sl_vec3 arm)
{
    const sl_vec3 middle = sl_vec(cell.x + 0.5, cell.y + 0.5, cell.z + 0.5);
    return camera_of((sl_camera_desc){
        .width = BLOCK_VIEW_SIZE,
        .height = BLOCK_VIEW_SIZE,
        .eye = sl_add(middle, arm),
        .target = middle,
    });
}

static void assert_picks_as_origin_does(const sl_scene *scene, sl_cell cell, sl_vec3 arm)
{
    const sl_camera far_away = camera_on_block(cell, arm);
    const sl_camera at_origin = camera_on_block((sl_cell){0}, arm);
    assert_true(assert_picks_what_is_drawn(scene, &far_away) > 200);
    const sl_cell picked = sl_pick(scene, &far_away, BLOCK_VIEW_SIZE / 2, BLOCK_VIEW_SIZE / 2).object.cell;
    assert_memory_equal(&cell, &picked, sizeof cell);
    for (int y = 0; y < BLOCK_VIEW_SIZE; y++)
        for (int x = 0; x < BLOCK_VIEW_SIZE; x++)
            assert_int_equal(sl_pick(scene, &far_away, x, y).face, sl_pick(scene, &at_origin, x, y).face);
}

TEST(every_corner_of_the_world_picks_as_the_origin_does)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile a\n");
    const sl_tile tile = sl_scene_find_tile(scene, "a");
    const sl_cell origin = {0};
    assert_true(sl_scene_fill(scene, origin, origin, tile, NULL));
    // A corner's number has a bit for each axis.
    for (int corner = 0; corner < 8; corner++) {
        sl_cell cell = {.x = SL_CELL_MAX, .y = SL_CELL_MAX, .z = SL_CELL_MAX};
        sl_vec3 outward = sl_vec(1.5, 1.75, 2);
        for (int axis = 0; axis < 3; axis++) {
            const bool is_at_low_end = (corner & 1 << axis) == 0;
            if (is_at_low_end) {
                cell.on[axis] = SL_CELL_MIN;
                outward.on[axis] = -outward.on[axis];
            }
        }
        assert_true(sl_scene_fill(scene, cell, cell, tile, NULL));
        assert_picks_as_origin_does(scene, cell, sl_scale(outward, -1));
        assert_picks_as_origin_does(scene, cell, outward);
    }
    sl_scene_destroy(scene);
}

// The eye in a block

static void assert_sees_only_the_wall(const sl_scene *scene, sl_vec3 eye)
{
    enum { SIZE = 21 };
    const sl_vec3 ahead = sl_add(eye, sl_vec(0, 0, -1));
    const sl_camera_desc desc = {.width = SIZE, .height = SIZE, .eye = eye, .target = ahead, .fov = 90};
    const sl_camera camera = camera_of(desc);
    assert_int_equal(assert_picks_what_is_drawn(scene, &camera), SIZE * SIZE);
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            assert_string_equal(picked_tile(scene, &camera, x, y), "wall");
}

TEST(from_inside_a_block_or_on_its_face_edge_or_corner_the_eye_sees_past_it)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile own\n"
                                "tile wall\n"
                                "block own 0,0,0\n"
                                "fill wall -9,-9,-3 9,9,-3\n");
    static const double places[] = {0, 0.5, 1};
    for (int z = 0; z < SL_LENGTH(places); z++)
        for (int y = 0; y < SL_LENGTH(places); y++)
            for (int x = 0; x < SL_LENGTH(places); x++)
                assert_sees_only_the_wall(scene, sl_vec(places[x], places[y], places[z]));
    sl_scene_destroy(scene);
}

// The near and far planes

// Looking along the floor, the depth of a row is the eye's height over the slope of the row's rays.
static void check_floor_from(const sl_scene *scene, double height)
{
    enum { SIZE = 40, HORIZON = SIZE / 2 };
    const sl_vec3 eye = sl_vec(0, height, 0);
    const sl_vec3 ahead = sl_vec(0, height, -1);
    const sl_camera_desc desc = {.width = SIZE, .height = SIZE, .eye = eye, .target = ahead, .fov = 90};
    const sl_camera camera = camera_of(desc);
    // Some rows of the floor are seen, and some are cut off.
    assert_in_range(assert_picks_what_is_drawn(scene, &camera), SIZE, SIZE * (HORIZON - 1));
    for (int y = HORIZON; y < SIZE; y++) {
        const double slope = (y + 0.5 - HORIZON) / HORIZON;
        const double depth = height / slope;
        const bool is_between_planes = depth >= NEAR_DEPTH && depth <= FAR_DEPTH;
        assert_string_equal(picked_tile(scene, &camera, 7, y), is_between_planes ? "a" : "");
    }
}

// The floor runs from behind the eye to beyond the far plane.
TEST(only_what_lies_between_the_near_and_far_planes_is_picked)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile a\n"
                                "box a min=-3000,-1,-3000 max=3000,0,9\n");
    check_floor_from(scene, 0.05);
    check_floor_from(scene, 300);
    sl_scene_destroy(scene);
}

// Rays along an edge

// The middle pixel's ray runs along the edge that four blocks share, and the middle row and column along faces.
static void assert_names_block_below_and_right(const sl_scene *scene, sl_camera_desc desc)
{
    const sl_camera camera = camera_of(desc);
    assert_int_equal(assert_picks_what_is_drawn(scene, &camera), desc.width * desc.height);
    const sl_hit hit = sl_pick(scene, &camera, desc.width / 2, desc.height / 2);
    assert_near(hit.distance, 6 - NEAR_DEPTH, 1e-9);

    const sl_vec3 right_down_and_in = sl_sub(sl_sub(camera.right, camera.up), camera.back);
    const sl_vec3 middle_of_block = sl_add(hit.point, sl_scale(right_down_and_in, 0.5));
    for (int axis = 0; axis < 3; axis++)
        assert_int_equal(hit.object.cell.on[axis], (int)floor(middle_of_block.on[axis]));
}

// It looks at a corner of the grid from six units outside each side of the cube, with both kinds of camera.
static void check_rays_toward(const sl_scene *scene, sl_vec3 corner)
{
    static const double eye_places[] = {-18, 10};
    for (int axis = 0; axis < 3; axis++) {
        for (int end = 0; end < SL_LENGTH(eye_places); end++) {
            sl_camera_desc desc = {.width = 21, .height = 21, .eye = corner, .target = corner, .fov = 30};
            desc.eye.on[axis] = eye_places[end];
            assert_names_block_below_and_right(scene, desc);
            desc.ortho = 3;
            assert_names_block_below_and_right(scene, desc);
        }
    }
}

TEST(a_ray_along_an_axis_and_a_shared_edge_names_the_block_below_and_to_the_right)
{
    sl_scene *scene = load_text("sightline-level 1\n"
                                "tile a\n"
                                "fill a -12,-12,-12 3,3,3\n");
    check_rays_toward(scene, sl_vec(0, 0, 0));
    check_rays_toward(scene, sl_vec(-4, -4, -4));
    check_rays_toward(scene, sl_vec(-8, -8, -8)); // this one is between chunks too
    sl_scene_destroy(scene);
}

RUN_TESTS(T(a_pick_goes_through_three_holes_in_a_row_and_through_a_colour_key),
          T(the_right_texel_is_picked_in_all_eight_orientations_and_every_frame),
          T(every_corner_of_the_world_picks_as_the_origin_does),
          T(from_inside_a_block_or_on_its_face_edge_or_corner_the_eye_sees_past_it),
          T(only_what_lies_between_the_near_and_far_planes_is_picked),
          T(a_ray_along_an_axis_and_a_shared_edge_names_the_block_below_and_to_the_right))
