// The example that is the whole idea in plain C, held against the engine: the same picture, and the same picks.
#include "support/channels.h"
#include "support/jumble.h"

// Its functions are static, and it has names that the tests' support uses too.
#define main whole_idea_main
#define draw whole_idea_draw
#include "examples/whole_idea.c" // NOLINT(bugprone-suspicious-include)
#undef draw
#undef main

static sl_vec3 to_engine(vec3 vector)
{
    return sl_vec(vector.x, vector.y, vector.z);
}

static sl_scene *scene_of_boxes(void)
{
    sl_scene *scene = sl_scene_create(NULL);
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.sky = SKY});
    for (int index = 0; index < BOX_COUNT; index++) {
        const char name[] = {(char)('a' + index), '\0'};
        const sl_tile_desc tile = {.name = name, .color = BOXES[index].color};
        const sl_solid box = {
            .tile = sl_scene_add_tile(scene, &tile, NULL),
            .box = {.min = to_engine(BOXES[index].min), .max = to_engine(BOXES[index].max)},
        };
        assert_true(sl_scene_set_box(scene, index, box, NULL));
    }
    return scene;
}

static sl_camera engine_camera(const camera *view)
{
    return camera_of((sl_camera_desc){.width = WIDTH, .height = HEIGHT, .eye = to_engine(view->eye)});
}

static void check_picture(const sl_scene *scene, const camera *view)
{
    static unsigned colors[WIDTH * HEIGHT];
    whole_idea_draw(view, colors);
    const sl_camera same_view = engine_camera(view);
    sl_image picture = draw(scene, &same_view, NULL, NULL);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(colors[y * WIDTH + x], sl_image_row(picture, y)[x] & RGB_MASK);
    sl_image_free(&picture);
}

// Returns the box, or -1.
static int check_pick(const sl_scene *scene, const camera *view, const sl_camera *same_view, int x, int y)
{
    vec3 point = {0};
    const int box = pick(view, x, y, &point);
    const sl_hit hit = sl_pick(scene, same_view, x, y);
    assert_int_equal(box, hit.object.kind == SL_BOX ? hit.object.index : -1);
    if (box >= 0) // where snapping has moved an edge, the engine keeps the point on the box and the example does not
        assert_near(sl_length(sl_sub(hit.point, to_engine(point))), 0, 1e-3);
    return box;
}

TEST(it_draws_the_engines_picture_from_all_around)
{
    sl_scene *scene = scene_of_boxes();
    seed_random(1);
    for (int round = 0; round < 4; round++) {
        const double turn = round * 1.57 + random_between(0, 1);
        const double tilt = round == 3 ? -0.5 : random_between(0.2, 1.2);
        const camera view = orbit(turn, tilt, random_between(7, 12));
        check_picture(scene, &view);
    }
    sl_scene_destroy(scene);
}

TEST(it_picks_as_the_engine_does_on_every_pixel)
{
    sl_scene *scene = scene_of_boxes();
    const camera view = orbit(0.6, 0.4, 8);
    const sl_camera same_view = engine_camera(&view);
    check_picture(scene, &view);
    int pixels_of_box[BOX_COUNT] = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            const int box = check_pick(scene, &view, &same_view, x, y);
            if (box >= 0)
                pixels_of_box[box]++;
        }
    for (int box = 0; box < BOX_COUNT; box++)
        assert_true(pixels_of_box[box] > 1000);
    sl_scene_destroy(scene);
}

RUN_TESTS(T(it_draws_the_engines_picture_from_all_around), T(it_picks_as_the_engine_does_on_every_pixel))
