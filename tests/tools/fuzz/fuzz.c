// A libFuzzer target for each kind of file that we parse; FUZZ_FILE names the kind. It works in the current folder.
#include "import/import.h"
#include "play/replay.h"
#include "screen/preferences.h"
#include "screen/settings.h"

#include <sightline/mesh.h>
#include <sightline/render.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void put(const char *path, const uint8_t *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
}

// Whatever loads must also draw, and pick what it draws.
static void draw_and_pick(const sl_scene *scene)
{
    enum { SIDE = 12 };
    static sl_renderer *renderer;
    sl_color pixels[SIDE * SIDE];
    sl_camera camera;
    renderer = renderer ? renderer : sl_renderer_create(&(sl_renderer_desc){.threads = 1}, NULL);
    sl_camera_make(&camera, &(sl_camera_desc){SIDE, SIDE, .eye = sl_vec(2, 3, 5)}, NULL);
    for (sl_show show = SL_SHOW_PICTURE; show <= SL_SHOW_OBJECTS; show++)
        sl_render(renderer, scene, &camera, (sl_image){pixels, SIDE, SIDE, SIDE}, &(sl_render_options){.show = show});
    for (int at = 0; at < SIDE * SIDE; at++)
        if (pixels[at] != sl_object_color(scene, sl_pick(scene, &camera, at % SIDE, at / SIDE).object))
            abort();
}

static void load_level(const char *path)
{
    level_file level;
    sl_error error;
    if (import_load(&level, path, &(import_choices){0}, &error))
        draw_and_pick(level.scene);
    level_free(&level);
}

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerInitialize(int *count, char ***arguments) // NOLINT(readability-non-const-parameter)
{
    (void)count, (void)arguments;
    static sl_color texels[32 * 16];
    char folder[PATH_BYTES];
    for (int at = 0; at < 32 * 16; at++)
        texels[at] = (sl_color)at * 0x9E3779B9U;
    const char level[] = "sightline-level 1\ntile a\nmesh a file=input.obj\n";
    put("mesh.level", (const uint8_t *)level, sizeof level - 1);
    if (!getcwd(folder, sizeof folder) || setenv("XDG_DATA_HOME", folder, 1) ||
        !sl_image_save((sl_image){texels, 32, 16, 32}, "a.png", NULL))
        abort();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char path[PATH_BYTES] = "input." FUZZ_FILE;
    sl_error error;
    const bool is_settings = strcmp(FUZZ_FILE, "settings") == 0, is_progress = strcmp(FUZZ_FILE, "progress") == 0;
    if ((is_settings || is_progress) && !preference_path(path, FUZZ_FILE, &error))
        abort();
    put(path, bytes, size);
    if (is_settings || is_progress) {
        static progress won;
        if (!(is_settings ? settings_load(&(settings){0}, &error) : progress_load(&won, &error))) {
            char aside[PATH_BYTES + 16];
            snprintf(aside, sizeof aside, "%s.damaged-1", path);
            remove(aside);
        }
    } else if (strcmp(FUZZ_FILE, "replay") == 0) {
        replay loaded;
        replay_load(&loaded, path, &error);
        replay_free(&loaded);
    } else {
        load_level(strcmp(FUZZ_FILE, "obj") == 0 ? "mesh.level" : path);
    }
    return 0;
}
