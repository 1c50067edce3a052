#include "support/jumble.h"

#define CAMERA "--size=9x9 --eye=0.5,0.5,9 --target 0.5,0.5,0"

static void write_level(void)
{
    write_text(
        "a.level",
        "sightline-level 1\ntile \"a\"\"\\\" color=#ff8000\ntile b\nblock \"a\"\"\\\" 0,0,0\nfill b 0,0,-2 1,0,-2\n"
        "box b min=5,5,5 max=6,6,6\nsprite b at=0.5,3.5,3 size=1,1\n");
}

TEST(pick_prints_the_ray_and_the_hit_as_json)
{
    write_level();
    const char *expected =
        "{\"x\":4,\"y\":4,\"ray\":{\"origin\":[0.5,0.5,8.875],\"direction\":[0,0,-1]},\"hit\":{\"kind\":\"block\","
        "\"tile\":\"a\\\"\\\\\",\"cell\":[0,0,0],\"face\":\"+z\",\"point\":[0.5,0.5,1],\"distance\":7.875}}\n";
    assert_string_equal(run_program("pick a.level " CAMERA " 4,4")->out, expected);
    assert_string_equal(run_program("pick a.level 4,4 --ray inverse " CAMERA)->out, expected);
    write_text("pixels", "\xEF\xBB\xBF"
                         "0,8\r\n\r\n4, 0");
    const outcome *result = run_program("pick a.level " CAMERA " <pixels");
    assert_contains(result->out, "\"hit\":null}\n{\"x\":4,\"y\":0,");
    assert_contains(result->out, "{\"kind\":\"sprite\",\"tile\":\"b\",\"index\":0,\"point\":[");
    write_text("pixels", "1,1\n9,0\n");
    result = run_program("pick a.level " CAMERA " <pixels");
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "stdin:2: pixel 9,0 is outside the frame");
}

TEST(pick_explains_each_candidate)
{
    write_level();
    const char *out = run_program("pick a.level " CAMERA " 4,4 --explain")->out;
    assert_contains(out, "\"candidates\":[{\"verdict\":\"won\",\"depth\":8,\"hit\":{\"kind\":\"block\"");
    assert_contains(out,
                    "{\"verdict\":\"depth\",\"depth\":10,\"hit\":{\"kind\":\"block\",\"tile\":\"b\",\"cell\":[0,0,-2]");
    assert_contains(out,
                    "{\"verdict\":\"edge\",\"depth\":10,\"hit\":{\"kind\":\"block\",\"tile\":\"b\",\"cell\":[1,0,-2]");
}

static void assert_file_shows(const char *path, sl_vec3 eye, sl_shading shading, sl_show show)
{
    sl_scene *scene = sl_level_load("a.level", NULL);
    sl_scene_set_atmosphere(scene, (sl_atmosphere){.shading = shading});
    const sl_camera camera = camera_of((sl_camera_desc){70, 50, eye, sl_vec(0, 1, 0), .fov = 50});
    sl_image wanted = draw(scene, &camera, NULL, &(sl_render_options){.show = show}), saved;
    assert_true(sl_image_load(&saved, path, NULL));
    assert_same_image(wanted, saved);
    sl_image_free(&wanted);
    sl_image_free(&saved);
    sl_scene_destroy(scene);
}

TEST(render_saves_what_the_library_draws)
{
    static const char *const views[] = {"picture", "objects", "wireframe", "depth", "overdraw", "bins"};
    write_level();
    for (int show = 0; show < COUNT(views); show++) {
        assert_int_equal(
            run_program(
                "render a.level -o a.png --size 70x50 --eye=-3,4,9 --target=0,1,0 --fov=50 --shading=none --view=%s",
                views[show])
                ->status,
            0);
        assert_file_shows("a.png", sl_vec(-3, 4, 9), SL_SHADING_NONE, (sl_show)show);
    }
}

TEST(without_a_camera_the_level_is_in_view)
{
    write_text("far.level", "sightline-level 1\ntile a\nfill a 30000,-500,7 30009,-491,16\n");
    assert_contains(run_program("pick far.level 640,360")->out, "\"kind\":\"block\"");
    assert_contains(run_program("pick far.level 640,0")->out, "\"hit\":null");
}

TEST(bench_times_a_frame_for_each_camera_and_saves_the_last)
{
    write_level();
    write_text("cameras", "0,0,9 0,0,0 60\r\n-3, 4, 9  0,1,0 50\r\n");
    const outcome *result =
        run_program("bench a.level --cameras=cameras --size=70x50 --simd=baseline --json -o last.png");
    const char *comma = strchr(result->out, ',');
    assert_contains(result->out, "{\"frame_ms\":[");
    assert_ptr_equal(strstr(result->out, "],\"pick_ns\":") + 1, strchr(comma + 1, ','));
    assert_contains(result->out, "\"simd\":\"baseline\"}");
    assert_file_shows("last.png", sl_vec(-3, 4, 9), SL_SHADING_FACES, SL_SHOW_PICTURE);
}

TEST(check_counts_and_warns)
{
    write_level();
    const outcome *result = run_program("check a.level --json");
    assert_int_equal(result->status, 0);
    assert_string_equal(result->out, "{\"tiles\":2,\"blocks\":3,\"boxes\":1,\"sprites\":1}\n");
    assert_contains(result->err, "start");
}

TEST(mistakes_get_their_status_and_cause)
{
    static const struct {
        const char *arguments;
        int status;
        const char *cause;
    } cases[] = {
        {"paint", 2, "unknown command 'paint'"},
        {"check", 2, "it needs LEVEL"},
        {"check a.level b.level", 2, "unexpected argument 'b.level'"},
        {"render a.level", 2, "it needs -o"},
        {"render a.level -o", 2, "needs a value"},
        {"render a.level -o a.png --sise=1x1", 2, "unknown flag '--sise'"},
        {"render a.level -o a.png --size=8193x1", 2, "--size cannot be '8193x1'"},
        {"render a.level -o a.png --fov=180", 2, "--fov cannot be"},
        {"render a.level -o a.png --threads=0", 2, "--threads cannot be"},
        {"render a.level -o a.png --simd=mmx", 2, "auto|scalar|baseline|avx2|avx512"},
        {"render a.level -o a.png --frustum=1,1,0,1", 2, "--frustum cannot be"},
        {"render a.level -o a.png --eye=1,2,3 --target=1,2,3", 2, "same point"},
        {"play a.level --eye=1,2,3", 2, "does not take --eye"},
        {"pick a.level 1.5,2", 2, "two whole numbers"},
        {"render a.level -o ./a.level", 2, "will not write over the level"},
        {"bench cameras -o cameras", 2, "will not write over the level"},
        {"play b.level --record=a.level", 2, "will not write over the level"},
        {"check none.level", 1, "none.level: No such file"},
        {"check cameras", 1, "cameras:1: the first statement must be"},
        {"render a.level -o no/a.png", 1, "no/a.png: cannot write"},
        {"render a.level -o /dev/full", 1, "No space left"},
        {"check a.level >/dev/full", 1, "cannot write the output"},
        {"bench a.level --cameras=cameras", 1, "cameras:2: a camera is"},
        {"view a.level", 1, "sightline render"},
        {"", 1, "sightline render"},
    };
    write_level();
    write_text("cameras", "0,0,9 0,0,0 60\n0,0,9 60\n");
    for (int at = 0; at < COUNT(cases); at++) {
        const outcome *result = run_program("%s", cases[at].arguments);
        assert_contains(result->err, cases[at].cause);
        assert_int_equal(result->status, cases[at].status);
    }
}

TEST(every_command_has_help)
{
    static const char *const commands[] = {"",     "play",  "edit",  "view",   "render",
                                           "pick", "check", "bench", "replay", "import"};
    for (int at = 0; at < COUNT(commands); at++) {
        const outcome *result = run_program("%s --help", commands[at]);
        assert_int_equal(result->status, 0);
        assert_contains(result->out, "usage: sightline ");
        assert_contains(result->out, commands[at]);
    }
}

RUN_TESTS(T(pick_prints_the_ray_and_the_hit_as_json), T(pick_explains_each_candidate),
          T(render_saves_what_the_library_draws), T(without_a_camera_the_level_is_in_view),
          T(bench_times_a_frame_for_each_camera_and_saves_the_last), T(check_counts_and_warns),
          T(mistakes_get_their_status_and_cause), T(every_command_has_help))
