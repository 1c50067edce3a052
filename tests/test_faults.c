// Memory and the disk failing at every point. The linker sends the engine's calls through the functions below.
#include "support/jumble.h"

#include <sightline/file.h>

#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

// The call that brings this to 0 fails, or kills the process.
static int allocations_left = -1, disk_calls_left = -1;
static bool killing;

static bool allocation_fails(void)
{
    errno = ENOMEM;
    return allocations_left > 0 && --allocations_left == 0;
}

static bool disk_fails(void)
{
    const bool fails = disk_calls_left > 0 && --disk_calls_left == 0;
    if (fails && killing)
        raise(SIGKILL);
    errno = ENOSPC;
    return fails;
}

#define WRAP(type, name, parameters, arguments, fails, failure) \
    type __real_##name parameters; \
    type __wrap_##name parameters; \
    type __wrap_##name parameters \
    { \
        return fails() ? (failure) : __real_##name arguments; \
    }

WRAP(void *, malloc, (size_t size), (size), allocation_fails, NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), allocation_fails, NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), allocation_fails, NULL)
WRAP(char *, strdup, (const char *text), (text), allocation_fails, NULL)
WRAP(ssize_t, write, (int file, const void *bytes, size_t size), (file, bytes, size < 3 ? size : 3), disk_fails, -1)
WRAP(int, fsync, (int file), (file), disk_fails, -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), disk_fails, -1)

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
          T(a_failed_save_keeps_the_old_file_and_leaves_nothing_behind),
          T(a_kill_at_any_point_of_a_save_leaves_a_whole_file))
