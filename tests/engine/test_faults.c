// Memory and the disk failing at every point.
#include "support/faults.h"
#include "support/jumble.h"

#include "import/import.h"
#include "play/replay.h"

#include <sightline/file.h>

#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(a_failed_allocation_while_loading_is_an_error_and_never_a_wrong_scene)
{
    assert_true(sl_image_save((sl_image){(sl_color[]){1, 2, 3, 0xFFFFFFFF}, 2, 2, 2}, "a.png", NULL));
    write_text("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nvt 1 0\nusemtl m\nf 1/1 2/1 3/1\n");
    write_text("a.mtl", "newmtl m\nmap_Kd a.png\n");
    const sl_camera camera = camera_of((sl_camera_desc){32, 32, .eye = sl_vec(3, 4, 9)});
    sl_scene *scene = load_text("sightline-level 1\ntile a image=a.png mipmap=yes\ntile b frames=a seconds=1\ntile "
                                "c\nfill c -40,-1,-40 40,-1,0\n"
                                "box b min=0,0,0 max=1,1,1\nsprite a at=2,2,2 size=1,1\nmesh c file=a.obj at=-2,0,0\n");
    sl_image whole = draw(scene, &camera, NULL, NULL);
    sl_scene_destroy(scene);
    int refusals = 0;
    for (int nth = 1, reached = true; reached; nth++) {
        sl_error error = {""};
        allocations_left = nth;
        scene = sl_level_load("test.level", &error);
        reached = allocations_left == 0;
        allocations_left = -1;
        refusals += !scene;
        assert_true(scene || error.message[0]);
        if (scene) {
            sl_image picture = draw(scene, &camera, NULL, NULL);
            assert_same_image(picture, whole);
            sl_image_free(&picture);
        }
        sl_scene_destroy(scene);
    }
    assert_true(refusals > 40);
    sl_image_free(&whole);
}

static bool load_for_play(sl_error *error)
{
    level_file level;
    replay r = {0};
    world *w = level_load(&level, "play.level", error)
                   ? world_create(level.scene, &level.plan, &level.plan.start, error)
                   : NULL;
    const bool loaded = w && replay_load(&r, "play.replay", error);
    replay_free(&r);
    world_destroy(w);
    level_free(&level);
    return loaded;
}

static bool load_map(sl_error *error)
{
    level_file level;
    const bool loaded = import_load(&level, "map.tmx", &(import_choices){0}, error);
    level_free(&level);
    return loaded;
}

TEST(a_failed_allocation_is_an_error_in_the_game_and_the_importer_too)
{
    static bool (*const loaders[])(sl_error *) = {load_for_play, load_map};
    write_text("play.level",
               "sightline-level 1\ntile a\nphysics a ladder\nfill a 0,0,0 9,0,0\nstart at=0,1\nactor coin at=3,2,0\n");
    write_text("play.replay", "sightline-replay 1\nkeys 1 left\n");
    write_text("map.tmx",
               "<map width='2' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' tilewidth='1' "
               "tileheight='1'><image source='a.png'/></tileset><layer><data encoding='csv'>4,4</data></layer></map>");
    for (int at = 0; at < COUNT(loaders) - !IMPORTER; at++) {
        int refusals = 0;
        for (int nth = 1, reached = true; reached; nth++) {
            sl_error error = {""};
            allocations_left = nth;
            const bool loaded = loaders[at](&error);
            reached = allocations_left == 0;
            allocations_left = -1;
            assert_true(loaded || (reached && error.message[0]));
            refusals += !loaded;
        }
        assert_true(refusals > 10);
    }
}

// Root may write anywhere, so the saving is done as nobody.
TEST(a_read_only_folder_or_file_is_refused_and_left_whole)
{
    assert_int_equal(mkdir("shut", 0777) | mkdir("open", 0777), 0);
    write_text("shut/a", "the old");
    write_text("open/a", "the old");
    assert_int_equal(chmod("shut/a", 0666) | chmod("shut", 0555) | chmod("open/a", 0444) | chmod("open", 0777) |
                         chmod(".", 0755),
                     0);
    if (fork() == 0) {
        sl_error error;
        _exit((geteuid() == 0 && setuid(65534) != 0) || !sl_file_write("open/b", "new", 3, NULL) ||
              sl_file_write("open/a", "new", 3, NULL) || sl_file_write("shut/a", "new", 3, &error) ||
              strcmp(error.message, "shut/a: cannot write: Permission denied") != 0);
    }
    int status;
    wait(&status);
    assert_int_equal(status | chmod("shut", 0777), 0);
    assert_string_equal(read_text("shut/a"), "the old");
    assert_string_equal(read_text("open/a"), "the old");
}

TEST(render_reports_a_disk_that_fills_and_keeps_the_old_picture)
{
    struct rlimit was;
    write_text("old.png", "the old");
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &was) | setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, was.rlim_max}), 0);
    const outcome *result = run_program("render '" SOURCE_DIR "/data/levels/garden.level' --size=99x99 -o old.png");
    setrlimit(RLIMIT_FSIZE, &was);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "old.png: cannot write: File too large");
    assert_string_equal(read_text("old.png"), "the old");
}

TEST(a_failed_save_keeps_the_old_file_and_leaves_nothing_behind)
{
    int failures = 0;
    for (int nth = 1, reached = true; reached; nth++) {
        sl_error error;
        glob_t found;
        write_text("saved", "the old");
        disk_calls_left = nth;
        const bool saved = sl_file_write("saved", "the new text", 12, &error);
        reached = disk_calls_left == 0;
        disk_calls_left = -1;
        assert_string_equal(read_text("saved"), saved ? "the new text" : "the old");
        assert_int_equal(glob("saved?*", 0, NULL, &found), GLOB_NOMATCH);
        if (!saved)
            assert_contains(error.message, "saved: cannot write: No space left");
        failures += !saved;
    }
    assert_int_equal(failures, 6); // four writes, the sync and the rename
}

TEST(a_kill_at_any_point_of_a_save_leaves_a_whole_file)
{
    for (int nth = 1, status = 1; status != 0; nth++) {
        write_text("killed", "the old");
        if (fork() == 0) {
            killing = true;
            disk_calls_left = nth;
            _exit(!sl_file_write("killed", "the new text", 12, NULL));
        }
        wait(&status);
        assert_true(status == 0 || WIFSIGNALED(status));
        assert_string_equal(read_text("killed"), nth <= 6 ? "the old" : "the new text");
    }
}

RUN_TESTS(T(a_failed_allocation_while_loading_is_an_error_and_never_a_wrong_scene),
          T(a_failed_allocation_is_an_error_in_the_game_and_the_importer_too),
          T(a_read_only_folder_or_file_is_refused_and_left_whole),
          T(render_reports_a_disk_that_fills_and_keeps_the_old_picture),
          T(a_failed_save_keeps_the_old_file_and_leaves_nothing_behind),
          T(a_kill_at_any_point_of_a_save_leaves_a_whole_file))
